//! Runs a method that repairs from many random boards.

use serde::{Deserialize, Serialize};

use super::{algorithm::Limit, setup::Setup, solver::Solver};
use crate::puzzle::effort::Effort;

/// As many as there are thousandths, so the starts that are done are also the progress.
pub(crate) const STARTS: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) solved: u32,
    pub(crate) unsolved: u32,
    /// In all the runs of each kind.
    pub(crate) steps_when_solved: u64,
    pub(crate) steps_when_unsolved: u64,
}

impl Tally {
    pub(crate) fn runs(self) -> u32 {
        self.solved + self.unsolved
    }
}

/// The runs of the setup's seed and of the seeds after it.
pub(crate) struct Starts {
    setup: Setup,
    solver: Solver,
    pub(crate) tally: Tally,
}

impl Starts {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, solver: Solver::new(setup), tally: Tally::default() }
    }

    /// Does one slice, and says whether all the runs are done.
    pub(crate) fn work(&mut self) -> bool {
        let mut effort = Effort::slice();
        while self.tally.runs() < STARTS && self.solver.run(Limit::NONE, &mut effort) {
            let cost = self.solver.cost();
            if cost.solutions > 0 {
                self.tally.solved += 1;
                self.tally.steps_when_solved += cost.steps;
            } else {
                self.tally.unsolved += 1;
                self.tally.steps_when_unsolved += cost.steps;
            }
            self.setup.seed = self.setup.seed.wrapping_add(1);
            self.solver = Solver::new(self.setup);
        }
        self.tally.runs() == STARTS
    }
}
