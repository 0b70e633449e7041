//! The table of methods, and how any of them is run.

use serde::{Deserialize, Serialize};

use super::{
    algorithm::{Algorithm, Cost, Limit},
    backtracking::Backtracking,
    brute_force::BruteForce,
    forward_checking::ForwardChecking,
    min_conflicts::MinConflicts,
};
use crate::{
    puzzle::board::{Error, Placement},
    puzzle::effort::Effort,
    puzzle::search::Search,
    puzzle::solutions::PartialSolution,
    puzzle::timeline::{Moment, Stats, Status},
    words::keyword::Keyword,
};

/// Makes [`Method`] and [`Solver`]. A method's name is also that of its type, and its comment is its line in `--help`.
macro_rules! methods {
    ($(#[doc = $help:literal] $name:ident = $word:literal,)+) => {
        /// A way to look for solutions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        pub enum Method { $(#[doc = $help] $name,)+ }

        impl Keyword for Method {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$name),)+];
        }

        /// A method at some step of its run.
        #[derive(Clone, Debug)]
        pub(crate) enum Solver { $($name($name),)+ }

        impl Solver {
            /// If any pins attack each other, it starts with none.
            pub(crate) fn new(method: Method, pins: &Placement, seed: u64) -> Self {
                let pins = PartialSolution::of(pins).unwrap_or(PartialSolution::empty(pins.size()));
                match method { $(Method::$name => Self::$name($name::new(pins, seed)),)+ }
            }

            fn algorithm(&self) -> &dyn Algorithm {
                match self { $(Self::$name(algorithm) => algorithm,)+ }
            }

            fn leap(&mut self, limit: Limit) -> u64 {
                match self { $(Self::$name(algorithm) => algorithm.leap(limit),)+ }
            }
        }
    };
}

methods! {
    /// Goes through every board that has one queen a row; those that fail alike are passed over in one go
    BruteForce = "brute-force",
    /// Fills the rows from the top, and takes a queen back at each dead end
    Backtracking = "backtracking",
    /// Fills the row with the fewest safe squares first
    ForwardChecking = "forward-checking",
    /// Repairs a random board, and prints one solution
    MinConflicts = "min-conflicts",
}

impl Method {
    /// Whether it finds every solution. Otherwise it finds one at most, may give up, and follows the seed.
    pub fn is_exhaustive(self) -> bool {
        self != Self::MinConflicts
    }

    /// The solutions that contain the pins, as this method finds them.
    pub fn solutions(self, pins: &Placement, seed: u64) -> Result<impl Iterator<Item = Placement> + use<>, Error> {
        Search::with_pins(pins)?;
        let mut solver = Solver::new(self, pins, seed);
        Ok(std::iter::from_fn(move || solver.next_solution()))
    }
}

impl Solver {
    pub(crate) fn cost(&self) -> Cost {
        self.algorithm().cost()
    }

    pub(crate) fn status(&self) -> Status {
        self.algorithm().status()
    }

    /// A check counts as a square tried.
    pub(super) fn stats(&self) -> Stats {
        let Cost { checks, placed, .. } = self.cost();
        Stats { tried: checks, placed, removed: 0, solutions: (self.status() == Status::Solved).into() }
    }

    pub(super) fn moment(&self) -> Moment {
        let (step, status, stats) = (self.cost().steps, self.status(), self.stats());
        Moment { step, status, stats, is_solution: status == Status::Solved, ..self.algorithm().moment() }
    }

    /// Runs to a solution, to its end, or as far as `limit` allows. Returns false if the effort ran out first.
    pub(crate) fn run(&mut self, limit: Limit, effort: &mut Effort) -> bool {
        while let Some(work) = self.leap_within(limit) {
            effort.spend(work);
            if effort.is_spent() {
                return false;
            }
        }
        true
    }

    /// Returns the work done, or `None` if it has ended or its next step lies past the limit.
    pub(super) fn leap_within(&mut self, limit: Limit) -> Option<u64> {
        if self.status() != Status::Searching {
            return None;
        }
        let before = self.clone();
        let work = self.leap(limit);
        if !limit.admits(self.cost()) {
            *self = before;
            return None;
        }
        Some(work)
    }

    fn next_solution(&mut self) -> Option<Placement> {
        while matches!(self.status(), Status::Searching | Status::Solved) {
            let before = self.cost();
            self.leap(Limit::NONE);
            if self.status() == Status::Solved {
                // With every row pinned, backtracking's one step is both its solution and its end.
                // Brute force's counts saturate, and then no longer show that it has moved.
                let has_moved = self.cost() != before || before.steps == u64::MAX;
                return has_moved.then(|| self.moment().queens());
            }
        }
        None
    }
}
