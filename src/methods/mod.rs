//! Four ways to solve the puzzle, step by step, behind one interface.
//!
//! Their work is counted in **checks**: a check asks whether, or how often, one square is attacked.
//! Every square that a method looks at is a check, so no look-ahead is free.

mod backtracking;
mod brute_force;
mod forward_checking;
mod min_conflicts;
mod repair;
#[cfg(test)]
mod tests;

pub(crate) use brute_force::BruteForce;
pub(crate) use forward_checking::{ForwardChecking, Move};
pub(crate) use min_conflicts::{MinConflicts, Repair};
pub use repair::{is_solution, repair};
use serde::{Deserialize, Serialize};

use crate::{
    board::{Error, Placement},
    search::{Effort, Search},
    solutions::PartialSolution,
};

/// A run in the page is stopped after this many checks. Backtracking needs 1.7 billion at n = 30.
pub(crate) const BUDGET: u64 = 2_000_000_000;

/// A way to look for solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Method {
    /// Goes through every board that has one queen a row; those that fail alike are passed over in one go
    BruteForce,
    /// Fills the rows from the top, and takes a queen back at each dead end
    Backtracking,
    /// Fills the row with the fewest safe squares first
    ForwardChecking,
    /// Repairs a random board, and prints one solution
    MinConflicts,
}

/// What a method has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Work {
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
    const NONE: Self = Self {
        steps: u64::MAX,
        checks: u64::MAX,
    };
    pub(crate) const BUDGET: Self = Self {
        checks: BUDGET,
        ..Self::NONE
    };

    fn admits(self, work: Work) -> bool {
        work.steps <= self.steps && work.checks <= self.checks
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Status {
    Searching,
    /// The last step found a solution.
    Solved,
    /// Everything has been tried.
    Exhausted,
    /// It has stopped trying, which proves nothing.
    GaveUp,
}

/// What every method can do.
trait Stepwise {
    fn work(&self) -> Work;

    fn status(&self) -> Status;

    fn queens(&self) -> Placement;

    /// Takes one step, or several within `limit` if none of them finds a solution.
    /// Returns the effort that took.
    fn leap(&mut self, limit: Limit) -> u64;
}

/// A method at some step of its run.
#[derive(Clone, Debug)]
pub(crate) enum Solver {
    BruteForce(BruteForce),
    Backtracking(Search),
    ForwardChecking(ForwardChecking),
    MinConflicts(MinConflicts),
}

impl Solver {
    /// If any pins attack each other, it starts with none.
    pub(crate) fn new(method: Method, pins: &Placement, seed: u64) -> Self {
        let start = PartialSolution::of(pins).unwrap_or(PartialSolution::empty(pins.size()));
        match method {
            Method::BruteForce => Self::BruteForce(BruteForce::new(start)),
            Method::Backtracking => {
                Self::Backtracking(Search::with_pins(pins).unwrap_or(Search::new(pins.size())))
            }
            Method::ForwardChecking => Self::ForwardChecking(ForwardChecking::new(start)),
            Method::MinConflicts => Self::MinConflicts(MinConflicts::new(start, seed)),
        }
    }

    pub(crate) fn work(&self) -> Work {
        self.stepwise().work()
    }

    pub(crate) fn status(&self) -> Status {
        self.stepwise().status()
    }

    pub(crate) fn queens(&self) -> Placement {
        self.stepwise().queens()
    }

    /// Runs to a solution, to its end, or as far as `limit` allows. Returns false if the effort ran out first.
    pub(crate) fn run(&mut self, limit: Limit, effort: &mut Effort) -> bool {
        while self.status() == Status::Searching {
            if effort.is_spent() {
                return false;
            }
            let before = self.clone();
            effort.spend(self.leap(limit));
            if !limit.admits(self.work()) {
                *self = before;
                break;
            }
        }
        true
    }

    fn stepwise(&self) -> &dyn Stepwise {
        match self {
            Self::BruteForce(method) => method,
            Self::Backtracking(method) => method,
            Self::ForwardChecking(method) => method,
            Self::MinConflicts(method) => method,
        }
    }

    fn leap(&mut self, limit: Limit) -> u64 {
        match self {
            Self::BruteForce(method) => method.leap(limit),
            Self::Backtracking(method) => Stepwise::leap(method, limit),
            Self::ForwardChecking(method) => method.leap(limit),
            Self::MinConflicts(method) => method.leap(limit),
        }
    }
}

impl Method {
    /// The solutions that contain the pins, as this method finds them. Min-conflicts finds one at most.
    pub fn solutions(
        self,
        pins: &Placement,
        seed: u64,
    ) -> Result<impl Iterator<Item = Placement> + use<>, Error> {
        Search::with_pins(pins)?;
        let mut solver = Solver::new(self, pins, seed);
        let solutions = std::iter::from_fn(move || {
            while matches!(solver.status(), Status::Searching | Status::Solved) {
                let before = solver.work();
                solver.leap(Limit::NONE);
                // With every row pinned, backtracking's one step is both its solution and its end.
                // Brute force's counts saturate, and then no longer show that it has moved.
                if solver.status() == Status::Solved {
                    return (solver.work() != before || before.steps == u64::MAX)
                        .then(|| solver.queens());
                }
            }
            None
        });
        Ok(solutions)
    }
}
