//! How any method is run and played.

use super::{
    algorithm::{Algorithm, Cost, Limit},
    annealing::Annealing,
    backtracking::Backtracking,
    brute_force::BruteForce,
    forward_checking::ForwardChecking,
    hill_climbing::HillClimbing,
    method::Method,
    min_conflicts::MinConflicts,
    setup::Setup,
};
use crate::{
    puzzle::board::{Order, Placement},
    puzzle::effort::Effort,
    puzzle::search::Search,
    puzzle::timeline::{Branch, Moment, Path, Stats, Status, Stop, Timeline},
};

/// Ties each [`Method`] to the type of the same name.
macro_rules! running {
    ($($name:ident),+) => {
        #[derive(Clone, Debug)]
        enum Running { $($name($name),)+ }

        impl Running {
            fn new(setup: &Setup) -> Self {
                match setup.method { $(Method::$name => Self::$name($name::new(setup)),)+ }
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

running!(BruteForce, Backtracking, ForwardChecking, HillClimbing, Annealing, MinConflicts);

impl Setup {
    /// The solutions, as the method finds them.
    pub fn solutions(self) -> impl Iterator<Item = Placement> {
        let mut solver = Solver::new(self);
        let mut found = 0;
        std::iter::from_fn(move || {
            found += 1;
            solver.solution(found)
        })
    }

    /// At step 0. Our own search is quicker than its wrapper, and can step back.
    pub(crate) fn timeline(self) -> Box<dyn Timeline> {
        match Search::in_order(&self.pins, self.order) {
            Ok(search) if self.method == Method::Backtracking => Box::new(search),
            _ => Box::new(Solver::new(self)),
        }
    }
}

/// A method at some step of its run.
#[derive(Clone, Debug)]
pub(crate) struct Solver {
    running: Running,
    order: Order,
}

impl Solver {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { running: Running::new(&setup.in_rows()), order: setup.order }
    }

    pub(crate) fn cost(&self) -> Cost {
        self.running.algorithm().cost()
    }

    /// For a run that wants only one solution.
    pub(crate) fn outcome(&self) -> Status {
        if self.cost().solutions > 0 { Status::Solved } else { self.running.algorithm().status() }
    }

    /// Its moment, if such a run ends here.
    pub(crate) fn last_moment(&self) -> Moment {
        let status = match self.outcome() {
            Status::Searching => Status::Stopped,
            status => status,
        };
        Moment { status, ..self.moment() }
    }

    /// Runs to its first solution, to its end, or as far as `limit` allows. Returns false if the effort ran out first.
    pub(crate) fn run(&mut self, limit: Limit, effort: &mut Effort) -> bool {
        while let Some(work) = self.leap_within(limit) {
            effort.spend(work);
            if effort.is_spent() {
                return false;
            }
        }
        true
    }

    /// Returns the work done, or `None` if it has an outcome or its next step lies past the limit.
    pub(super) fn leap_within(&mut self, limit: Limit) -> Option<u64> {
        if self.outcome() != Status::Searching || !limit.admits(self.cost()) {
            return None;
        }
        let before = self.running.clone();
        let work = self.running.leap(limit);
        if !limit.admits(self.cost()) {
            self.running = before;
            return None;
        }
        Some(work)
    }

    /// Goes on to the solution with this number. Brute force's count of steps may saturate on the way.
    fn solution(&mut self, number: u64) -> Option<Placement> {
        while self.cost().solutions < number {
            if self.is_finished() {
                return None;
            }
            self.running.leap(Limit::NONE);
        }
        Some(self.moment().queens())
    }
}

impl Timeline for Solver {
    fn position(&self) -> u64 {
        self.cost().steps
    }

    /// A check counts as a square tried.
    fn stats(&self) -> Stats {
        let Cost { checks, placed, removed, solutions, .. } = self.cost();
        Stats { tried: checks, placed, removed, solutions }
    }

    fn is_finished(&self) -> bool {
        self.running.algorithm().status() != Status::Searching
    }

    fn moment(&self) -> Moment {
        let algorithm = self.running.algorithm();
        let (step, status, stats) = (self.position(), algorithm.status(), self.stats());
        let moment = Moment { step, status, stats, path: self.path(), ..algorithm.moment() };
        match self.order {
            Order::Rows => moment,
            Order::Columns => moment.transposed(),
        }
    }

    fn leap(&mut self, stop: &Stop) -> u64 {
        // A limit cannot say where a move or a path is, so the way to those is a step at a time.
        let steps = if stop.moves < u64::MAX || stop.path.is_some() { self.position() + 1 } else { stop.step };
        self.running.leap(Limit { steps, ..Limit::NONE })
    }

    fn is_short(&self) -> bool {
        self.running.algorithm().is_short()
    }

    fn path(&self) -> Path {
        self.running.algorithm().path()
    }

    fn branch(&self, turns: &[u8]) -> Option<Branch> {
        let branch = self.running.algorithm().branch(turns)?;
        Some(if self.order == Order::Rows { branch } else { branch.transposed() })
    }

    fn has_usual_order(&self) -> bool {
        self.running.algorithm().has_usual_order()
    }
}
