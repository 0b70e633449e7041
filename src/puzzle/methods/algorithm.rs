use serde::{Deserialize, Serialize};

use crate::{
    puzzle::timeline::{Branch, Moment, Path, Status},
    words::keyword::keywords,
};

/// A run in a race is stopped after this many checks. Backtracking needs 1.7 billion at n = 30.
pub(crate) const BUDGET: u64 = 2_000_000_000;

/// What a method's file provides. It always fills rows: the solver turns the board for column order.
pub(super) trait Algorithm {
    fn cost(&self) -> Cost;

    fn status(&self) -> Status;

    /// Takes one step, or several within `limit` of which only the last may find a solution.
    /// Returns roughly how many queens it looked at, which only decides when a slice ends.
    fn leap(&mut self, limit: Limit) -> u64;

    /// The board and the last step. The solver fills in the counters, the status and the path.
    fn moment(&self) -> Moment;

    /// This and the next three are as in a [`Timeline`](crate::puzzle::timeline::Timeline).
    fn is_short(&self) -> bool {
        true
    }

    fn path(&self) -> Path {
        Path::START
    }

    fn branch(&self, _turns: &[u8]) -> Option<Branch> {
        None
    }

    fn has_usual_order(&self) -> bool {
        true
    }
}

/// What a method has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cost {
    pub(crate) steps: u64,
    pub(crate) checks: u64,
    /// A queen that is moved is placed again.
    pub(crate) placed: u64,
    pub(crate) removed: u64,
    pub(crate) solutions: u64,
}

keywords! {
    /// What methods are compared by.
    enum Measure {
        Placed = "placed",
        Checks = "checks",
    }
}

impl Measure {
    pub(crate) fn of(self, cost: Cost) -> u64 {
        match self {
            Self::Placed => cost.placed,
            Self::Checks => cost.checks,
        }
    }

    /// At most this much of it, within the budget.
    pub(crate) fn limit(self, most: u64) -> Limit {
        match self {
            Self::Placed => Limit { placed: most, ..Limit::BUDGET },
            Self::Checks => Limit { checks: most.min(BUDGET), ..Limit::NONE },
        }
    }
}

/// How far a method may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    pub(crate) steps: u64,
    pub(crate) checks: u64,
    pub(crate) placed: u64,
}

impl Limit {
    pub(super) const NONE: Self = Self { steps: u64::MAX, checks: u64::MAX, placed: u64::MAX };
    pub(crate) const BUDGET: Self = Self { checks: BUDGET, ..Self::NONE };

    #[inline(always)]
    pub(super) fn admits(self, cost: Cost) -> bool {
        cost.steps <= self.steps && cost.checks <= self.checks && cost.placed <= self.placed
    }
}
