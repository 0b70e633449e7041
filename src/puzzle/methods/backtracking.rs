//! The search that the rest of the app shows. Each square tried is one check.

use super::algorithm::{Algorithm, Cost, Limit};
use crate::puzzle::{
    search::Search,
    solutions::PartialSolution,
    timeline::{Moment, Status, Timeline},
};

#[derive(Clone, Debug)]
pub(crate) struct Backtracking(Search);

impl Backtracking {
    pub(super) fn new(pins: PartialSolution, _seed: u64) -> Self {
        Self(Search::with_pins(&pins.queens()).unwrap_or(Search::new(pins.size)))
    }
}

fn cost_of(search: &Search) -> Cost {
    let stats = search.stats();
    Cost { steps: stats.steps(), checks: stats.tried, placed: stats.placed }
}

impl Algorithm for Backtracking {
    fn cost(&self) -> Cost {
        cost_of(&self.0)
    }

    fn status(&self) -> Status {
        if self.0.is_at_solution() {
            Status::Solved
        } else if self.0.is_finished() {
            Status::Exhausted
        } else {
            Status::Searching
        }
    }

    fn leap(&mut self, limit: Limit) -> u64 {
        let found = self.0.stats().solutions;
        self.0.leap_if(|landed| landed.stats().solutions == found && limit.admits(cost_of(landed)))
    }

    fn moment(&self) -> Moment {
        self.0.moment()
    }
}
