//! The search that the rest of the app shows. Each square tried is one check.

use super::{About, Algorithm, Cost, Limit, Status};
use crate::{
    figure::drawing::Picture,
    figure::narration::{Narrator, Sentence},
    puzzle::board::Placement,
    puzzle::search::Search,
    puzzle::solutions::PartialSolution,
};

impl Algorithm for Search {
    const ABOUT: About = About {
        title: msg!("Backtracking"),
        help: "Fills the rows from the top, and takes a queen back at each dead end",
        description: msg!(
            "Add one queen at a time, and take her back at a dead end. An early mistake can take millions of steps to show."
        ),
        is_random: false,
        is_exhaustive: true,
    };

    fn start(pins: PartialSolution, _: u64) -> Self {
        Self::with_pins(&pins.queens()).unwrap_or(Self::new(pins.size))
    }

    fn picture(&self) -> Picture {
        Picture::of(self)
    }

    fn tell_last_step(&self, narrator: Narrator) -> Option<Sentence> {
        self.last_step().map(|_| narrator.moment(self))
    }

    fn cost(&self) -> Cost {
        let stats = self.stats();
        Cost { steps: stats.steps(), checks: stats.tried, placed: stats.placed }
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
        self.leap(|landed| landed.stats().solutions == found && limit.admits(landed.cost()))
    }
}
