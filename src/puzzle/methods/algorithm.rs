use serde::{Deserialize, Serialize};

use crate::puzzle::timeline::{Moment, Status};

/// A run in the page is stopped after this many checks. Backtracking needs 1.7 billion at n = 30.
pub(crate) const BUDGET: u64 = 2_000_000_000;

/// What a method's file provides.
pub(super) trait Algorithm {
    fn cost(&self) -> Cost;

    fn status(&self) -> Status;

    /// Takes one step, or several within `limit` if none of them finds a solution.
    /// Returns roughly how many queens it looked at, which only decides when a slice ends.
    fn leap(&mut self, limit: Limit) -> u64;

    /// The board and the last step. The solver fills in the counters and the status.
    fn moment(&self) -> Moment;
}

/// What a method has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cost {
    pub(crate) steps: u64,
    pub(crate) checks: u64,
    /// Queens placed, by the methods that place them one at a time.
    pub(crate) placed: u64,
}

/// How far a method may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    pub(crate) steps: u64,
    pub(crate) checks: u64,
}

impl Limit {
    pub(super) const NONE: Self = Self { steps: u64::MAX, checks: u64::MAX };
    pub(crate) const BUDGET: Self = Self { checks: BUDGET, ..Self::NONE };

    pub(super) fn admits(self, cost: Cost) -> bool {
        cost.steps <= self.steps && cost.checks <= self.checks
    }
}
