//! The methods on one clock, or one of them alone, up to the first solution of each.

use super::{
    algorithm::{BUDGET, Limit},
    solver::{Method, Solver},
};
use crate::{
    puzzle::board::{Placement, Size},
    puzzle::timeline::{Moment, Stats, Status, Stop, Timeline},
    words::keyword::Keyword,
};

/// A leap gives each method about this many checks, or one method alone an eighth as many steps.
const CHECKS_A_LEAP: u64 = 1 << 16;

/// What one step of a race gives each method: as much as one move of min-conflicts takes.
pub(crate) fn checks_a_step(size: Size) -> u64 {
    2 * u64::from(size.get())
}

#[derive(Clone)]
pub(crate) struct Race {
    solvers: Vec<Solver>,
    /// `None` for one method alone, whose own steps are the race's.
    checks_a_step: Option<u64>,
    step: u64,
}

impl Race {
    pub(crate) fn new(alone: Option<Method>, size: Size, seed: u64) -> Self {
        let solver = |method| Solver::new(method, &Placement::empty(size), seed);
        match alone {
            Some(method) => Self { solvers: vec![solver(method)], checks_a_step: None, step: 0 },
            None => {
                Self { solvers: Method::all().map(solver).collect(), checks_a_step: Some(checks_a_step(size)), step: 0 }
            }
        }
    }

    /// Returns the work done.
    fn advance_to(&mut self, step: u64) -> u64 {
        let limit = match self.checks_a_step {
            Some(checks) => Limit { checks: (step * checks).min(BUDGET), ..Limit::BUDGET },
            None => Limit { steps: step, ..Limit::BUDGET },
        };
        self.step = step;
        self.solvers.iter_mut().map(|solver| std::iter::from_fn(|| solver.leap_within(limit)).sum::<u64>()).sum()
    }

    /// The step at which a method ended, if it has.
    fn end_of(&self, solver: &Solver) -> Option<u64> {
        let end = match (self.checks_a_step, solver.status()) {
            (Some(checks), Status::Searching) => BUDGET.div_ceil(checks),
            (Some(checks), _) => solver.cost().checks.div_ceil(checks),
            (None, Status::Solved) => solver.cost().steps,
            // Alone, it takes one more step to say that it has failed.
            (None, _) => solver.cost().steps + 1,
        };
        (end <= self.step).then_some(end)
    }

    fn lane(&self, solver: &Solver) -> Moment {
        let status = match solver.status() {
            _ if self.end_of(solver).is_none() => Status::Searching,
            Status::Searching => Status::Stopped,
            status => status,
        };
        Moment { status, ..solver.moment() }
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

    /// In a race, the board is backtracking's.
    fn moment(&self) -> Moment {
        let lanes = Vec::from_iter(self.solvers.iter().map(|solver| self.lane(solver)));
        let shown = lanes.get(Method::Backtracking as usize).unwrap_or(&lanes[0]).clone();
        Moment {
            step: self.step,
            is_solution: self.solvers.len() == 1 && shown.is_solution,
            status: if self.is_finished() { shown.status } else { Status::Searching },
            stats: self.stats(),
            path: self.path(),
            lanes,
            ..shown
        }
    }

    fn leap(&mut self, stop: &Stop) -> u64 {
        let stride = if stop.moves < u64::MAX { 1 } else { CHECKS_A_LEAP / self.checks_a_step.unwrap_or(8) };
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
