//! The search that the rest of the app shows. Each square tried is one check.

use super::{Limit, Status, Stepwise, Work};
use crate::{board::Placement, search::Search};

impl Stepwise for Search {
    fn work(&self) -> Work {
        let stats = self.stats();
        Work {
            steps: stats.steps(),
            checks: stats.tried,
            placed: stats.placed,
        }
    }

    fn status(&self) -> Status {
        match self.is_finished() {
            _ if self.is_at_solution() => Status::Solved,
            true => Status::Exhausted,
            false => Status::Searching,
        }
    }

    fn queens(&self) -> Placement {
        self.queens()
    }

    fn leap(&mut self, limit: Limit) -> u64 {
        let found = self.stats().solutions;
        self.leap(|landed| landed.stats().solutions == found && limit.admits(landed.work()))
    }
}
