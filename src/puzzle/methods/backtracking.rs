//! The search that the rest of the app shows. Each square tried is one check.

use super::{
    algorithm::{Algorithm, Cost, Limit},
    setup::Setup,
};
use crate::puzzle::{
    search::Search,
    timeline::{Moment, Path, Stats, Status, Timeline},
};

#[derive(Clone, Debug)]
pub(super) struct Backtracking(Search);

impl Backtracking {
    pub(super) fn new(setup: &Setup) -> Self {
        Self(Search::with_pins(&setup.pins).unwrap_or(Search::new(setup.pins.size())))
    }
}

fn cost_of(search: &Search) -> Cost {
    let stats @ Stats { tried, placed, removed, solutions } = search.stats();
    Cost { steps: stats.steps(), checks: tried, placed, removed, solutions }
}

impl Algorithm for Backtracking {
    fn cost(&self) -> Cost {
        cost_of(&self.0)
    }

    fn status(&self) -> Status {
        if self.0.is_finished() { Status::Exhausted } else { Status::Searching }
    }

    fn leap(&mut self, limit: Limit) -> u64 {
        let found = self.0.stats().solutions;
        self.0.leap_if(|landed| landed.stats().solutions == found && limit.admits(cost_of(landed)))
    }

    fn moment(&self) -> Moment {
        self.0.moment()
    }

    fn is_short(&self) -> bool {
        self.0.is_short()
    }

    fn path(&self) -> Path {
        self.0.path()
    }
}
