//! The methods on one clock, up to the first solution of each.

use serde::{Deserialize, Serialize};

use super::{
    algorithm::{BUDGET, Measure},
    method::Method,
    setup::{Pick, Setup},
    solver::Solver,
};
use crate::{
    puzzle::board::Size,
    puzzle::timeline::{Moment, Stats, Status, Stop, Timeline},
};

/// A leap gives each method about this many checks.
const CHECKS_A_LEAP: u64 = 1 << 15;

/// What one step of a race gives each method: as much as one move of min-conflicts takes.
pub(crate) fn checks_a_step(size: Size) -> u64 {
    2 * u64::from(size.get())
}

/// A method as it races. Forward checking runs twice, once for each way to pick a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Runner {
    pub(crate) method: Method,
    pub(crate) pick: Pick,
}

impl Runner {
    pub(crate) const BACKTRACKING: Self = Self::of(Method::Backtracking, Pick::Fewest);
    pub(crate) const FEWEST_FIRST: Self = Self::of(Method::ForwardChecking, Pick::Fewest);
    pub(crate) const ALL: [Self; 7] = [
        Self::BACKTRACKING,
        Self::of(Method::ForwardChecking, Pick::InOrder),
        Self::FEWEST_FIRST,
        Self::of(Method::BruteForce, Pick::Fewest),
        Self::of(Method::HillClimbing, Pick::Fewest),
        Self::of(Method::Annealing, Pick::Fewest),
        Self::of(Method::MinConflicts, Pick::Fewest),
    ];

    pub(crate) const fn of(method: Method, pick: Pick) -> Self {
        Self { method, pick: if matches!(method, Method::ForwardChecking) { pick } else { Pick::Fewest } }
    }

    pub(crate) fn solver(self, size: Size, seed: u64) -> Solver {
        Solver::new(Setup { pick: self.pick, seed, ..Setup::new(self.method, size) })
    }
}

#[derive(Clone)]
pub(crate) struct Race {
    /// One for each runner.
    solvers: Vec<Solver>,
    checks_a_step: u64,
    step: u64,
}

impl Race {
    pub(crate) fn new(size: Size, seed: u64) -> Self {
        let solvers = Runner::ALL.iter().map(|runner| runner.solver(size, seed)).collect();
        Self { solvers, checks_a_step: checks_a_step(size), step: 0 }
    }

    /// Returns the work done.
    fn advance_to(&mut self, step: u64) -> u64 {
        let limit = Measure::Checks.limit(step * self.checks_a_step);
        self.step = step;
        self.solvers.iter_mut().map(|solver| std::iter::from_fn(|| solver.leap_within(limit)).sum::<u64>()).sum()
    }

    /// The step at which a method ended, if it has.
    fn end_of(&self, solver: &Solver) -> Option<u64> {
        let checks = if solver.outcome() == Status::Searching { BUDGET } else { solver.cost().checks };
        Some(checks.div_ceil(self.checks_a_step)).filter(|&end| end <= self.step)
    }

    fn lane(&self, solver: &Solver) -> Moment {
        match self.end_of(solver) {
            Some(_) => solver.last_moment(),
            None => Moment { status: Status::Searching, ..solver.moment() },
        }
    }
}

impl Timeline for Race {
    fn position(&self) -> u64 {
        self.step
    }

    fn stats(&self) -> Stats {
        self.solvers.iter().map(Solver::stats).fold(Stats::default(), Stats::plus)
    }

    fn is_finished(&self) -> bool {
        self.solvers.iter().all(|solver| self.end_of(solver).is_some())
    }

    /// The board is that of the first runner, backtracking.
    fn moment(&self) -> Moment {
        let lanes = Vec::from_iter(self.solvers.iter().map(|solver| self.lane(solver)));
        let shown = lanes[0].clone();
        Moment {
            step: self.step,
            is_solution: false,
            status: if self.is_finished() { shown.status } else { Status::Searching },
            stats: self.stats(),
            path: self.path(),
            lanes,
            ..shown
        }
    }

    fn leap(&mut self, stop: &Stop) -> u64 {
        let stride = if stop.moves < u64::MAX { 1 } else { CHECKS_A_LEAP / self.checks_a_step };
        let before = self.clone();
        let work = self.advance_to(stop.step.min(self.step + stride));
        // It lands on each step at which a method ends.
        let ends = self.solvers.iter().filter_map(|solver| self.end_of(solver));
        if let Some(end) = ends.filter(|&end| before.step < end && end < self.step).min() {
            *self = before;
            self.advance_to(end);
        }
        work + 1
    }
}
