//! Ways to solve the puzzle, step by step. Each is a file that implements [`Algorithm`], and a line in the table below.
//!
//! Their cost is counted in **checks**: a check asks whether, or how often, one square is attacked.
//! Every square that a method looks at is a check, so no look-ahead is free.

mod backtracking;
mod brute_force;
mod forward_checking;
mod min_conflicts;
mod repair;
#[cfg(test)]
mod tests;

pub use repair::{is_solution, repair};
use serde::{Deserialize, Serialize};

use crate::{
    figure::drawing::Picture,
    figure::narration::{Narrator, Sentence},
    puzzle::board::{Error, Placement},
    puzzle::effort::Effort,
    puzzle::search::Search,
    puzzle::solutions::PartialSolution,
    words::{Lang, keyword::Keyword},
};

/// A run in the page is stopped after this many checks. Backtracking needs 1.7 billion at n = 30.
pub(crate) const BUDGET: u64 = 2_000_000_000;

/// Makes [`Method`] and [`Solver`] from the table.
macro_rules! methods {
    ($($name:ident = $word:literal: $algorithm:ty,)+) => {
        /// A way to look for solutions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Method { $(#[doc = $word] $name,)+ }

        impl Keyword for Method {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$name),)+];
        }

        impl Method {
            const ALL: &[Self] = &[$(Self::$name),+];

            pub(crate) fn about(self) -> About {
                match self { $(Self::$name => <$algorithm>::ABOUT,)+ }
            }
        }

        /// A method at some step of its run.
        #[derive(Clone, Debug)]
        pub(crate) enum Solver { $($name($algorithm),)+ }

        impl Solver {
            fn start(method: Method, pins: PartialSolution, seed: u64) -> Self {
                match method { $(Method::$name => Self::$name(<$algorithm>::start(pins, seed)),)+ }
            }

            pub(crate) fn method(&self) -> Method {
                match self { $(Self::$name(_) => Method::$name,)+ }
            }

            pub(crate) fn cost(&self) -> Cost {
                match self { $(Self::$name(it) => it.cost(),)+ }
            }

            pub(crate) fn status(&self) -> Status {
                match self { $(Self::$name(it) => it.status(),)+ }
            }

            pub(crate) fn queens(&self) -> Placement {
                match self { $(Self::$name(it) => it.queens(),)+ }
            }

            pub(crate) fn picture(&self) -> Picture {
                match self { $(Self::$name(it) => it.picture(),)+ }
            }

            pub(crate) fn last_step(&self, narrator: Narrator) -> Option<Sentence> {
                match self { $(Self::$name(it) => it.tell_last_step(narrator),)+ }
            }

            fn leap(&mut self, limit: Limit) -> u64 {
                match self { $(Self::$name(it) => Algorithm::leap(it, limit),)+ }
            }
        }
    };
}

methods! {
    BruteForce = "brute-force": brute_force::BruteForce,
    Backtracking = "backtracking": Search,
    ForwardChecking = "forward-checking": forward_checking::ForwardChecking,
    MinConflicts = "min-conflicts": min_conflicts::MinConflicts,
}

/// What the page and the command say about a method.
pub(crate) struct About {
    pub(crate) title: &'static str,
    /// Its line in `nqueens solve --help`.
    pub(crate) help: &'static str,
    /// Its idea and its weakness, for Compare.
    pub(crate) description: &'static str,
    /// Whether the seed changes its run.
    pub(crate) is_random: bool,
    /// Whether it tries everything, and so finds every solution.
    pub(crate) is_exhaustive: bool,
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
    const NONE: Self = Self { steps: u64::MAX, checks: u64::MAX };
    pub(crate) const BUDGET: Self = Self { checks: BUDGET, ..Self::NONE };

    fn admits(self, cost: Cost) -> bool {
        cost.steps <= self.steps && cost.checks <= self.checks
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

/// What a method's file provides.
trait Algorithm {
    const ABOUT: About;

    fn start(pins: PartialSolution, seed: u64) -> Self;

    fn cost(&self) -> Cost;

    fn status(&self) -> Status;

    fn queens(&self) -> Placement;

    /// Takes one step, or several within `limit` if none of them finds a solution.
    /// Returns roughly how many queens it looked at, which only decides when a slice ends.
    fn leap(&mut self, limit: Limit) -> u64;

    /// The board, marked with the last step.
    fn picture(&self) -> Picture;

    /// `None` before the first step. Compare tells the end of a run itself.
    fn tell_last_step(&self, narrator: Narrator) -> Option<Sentence>;
}

impl Solver {
    /// If any pins attack each other, it starts with none.
    pub(crate) fn new(method: Method, pins: &Placement, seed: u64) -> Self {
        let pins = PartialSolution::of(pins).unwrap_or(PartialSolution::empty(pins.size()));
        Self::start(method, pins, seed)
    }

    /// Runs to a solution, to its end, or as far as `limit` allows. Returns false if the effort ran out first.
    pub(crate) fn run(&mut self, limit: Limit, effort: &mut Effort) -> bool {
        while self.status() == Status::Searching {
            if effort.is_spent() {
                return false;
            }
            let before = self.clone();
            effort.spend(self.leap(limit));
            if !limit.admits(self.cost()) {
                *self = before;
                break;
            }
        }
        true
    }
}

impl Method {
    /// Whether it finds every solution. Otherwise it finds one at most, and may give up.
    pub fn is_exhaustive(self) -> bool {
        self.about().is_exhaustive
    }

    /// What the `method` setting can be, each with its title.
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        lang.translated(self.about().title)
    }

    pub(crate) fn description(self, lang: Lang) -> &'static str {
        lang.translated(self.about().description)
    }

    pub(crate) fn choices(lang: Lang) -> Vec<(&'static str, Option<Self>)> {
        let methods = Self::all().map(|method| (method.title(lang), Some(method)));
        [(tr!(lang, "Race"), None)].into_iter().chain(methods).collect()
    }

    /// The solutions that contain the pins, as this method finds them. Min-conflicts finds one at most.
    pub fn solutions(self, pins: &Placement, seed: u64) -> Result<impl Iterator<Item = Placement> + use<>, Error> {
        Search::with_pins(pins)?;
        let mut solver = Solver::new(self, pins, seed);
        let solutions = std::iter::from_fn(move || {
            while matches!(solver.status(), Status::Searching | Status::Solved) {
                let before = solver.cost();
                solver.leap(Limit::NONE);
                // With every row pinned, backtracking's one step is both its solution and its end.
                // Brute force's counts saturate, and then no longer show that it has moved.
                if solver.status() == Status::Solved {
                    return (solver.cost() != before || before.steps == u64::MAX).then(|| solver.queens());
                }
            }
            None
        });
        Ok(solutions)
    }
}

#[cfg(feature = "cli")]
impl clap::ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(self.word()).help(self.about().help))
    }
}
