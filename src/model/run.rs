//! One search as the page holds it: the moment shown, and the slow work around it.

use std::ops::Range;

use super::shelf::Shelf;
use crate::{
    board::Placement,
    search::{Effort, Goal, Search, Step, Timeline},
};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    search: Search,
    timeline: Timeline,
    shelf: Shelf,
    /// Where a jump is headed, while it takes more than one slice of work.
    destination: Option<Goal>,
}

impl Run {
    /// `start` is a search at step 0.
    pub(super) fn new(start: Search) -> Self {
        Self {
            timeline: Timeline::new(&start),
            shelf: Shelf::new(&start),
            search: start,
            destination: None,
        }
    }

    /// Turns to another search. The list of solutions stays scrolled as it was.
    pub(super) fn replace(&mut self, start: Search) {
        let in_view = self.shelf.in_view();
        *self = Self::new(start);
        self.shelf.show(in_view);
    }

    pub(crate) fn search(&self) -> &Search {
        &self.search
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(crate) fn destination(&self) -> Option<Goal> {
        self.destination
    }

    /// The step shown, or the one that a jump is headed for.
    pub(crate) fn step_wanted(&self) -> u64 {
        match self.destination {
            Some(Goal::Step(step)) => step,
            _ => self.search.position(),
        }
    }

    /// The solutions in view that have been fetched, each with its index from 0.
    pub(crate) fn shelved(&self) -> &[(u64, Placement)] {
        self.shelf.boards()
    }

    /// The number of the solution that is on the board at this very step.
    pub(crate) fn solution_shown(&self) -> Option<u64> {
        let is_solution = matches!(self.search.last_step(), Some(Step::Solution { .. }));
        is_solution.then(|| self.search.stats().solutions)
    }

    /// The number of the last solution before this step, or 0.
    pub(crate) fn previous_solution(&self) -> u64 {
        self.search.stats().solutions - u64::from(self.solution_shown().is_some())
    }

    pub(super) fn jump(&mut self, goal: Goal) {
        self.timeline.approach(&mut self.search, goal);
        self.destination = Some(goal);
        self.continue_jump();
    }

    /// Ends a jump where it is, and returns where it was headed.
    pub(super) fn stop(&mut self) -> Option<Goal> {
        self.destination.take()
    }

    /// Takes a bounded number of steps, all at once. With `brief`, rejections are not counted.
    pub(super) fn forward(&mut self, steps: u64, brief: bool) {
        let stats = self.search.stats();
        let goal = match brief {
            true => Goal::Move(stats.moves() + steps),
            false => Goal::Step(stats.steps() + steps),
        };
        while !self.walk(goal) {}
    }

    pub(super) fn back(&mut self, brief: bool) {
        self.search.back();
        while brief && matches!(self.search.last_step(), Some(Step::Reject { .. })) {
            self.search.back();
        }
    }

    /// Does one slice of the way to `goal`, and says whether that was all of it.
    pub(super) fn walk(&mut self, goal: Goal) -> bool {
        self.timeline
            .walk(&mut self.search, goal, &mut Effort::slice())
    }

    pub(super) fn show_solutions(&mut self, indexes: Range<u64>) {
        self.shelf.show(indexes);
    }

    pub(super) fn has_work(&self) -> bool {
        self.destination.is_some()
            || self.missing_solution().is_some()
            || self.timeline.needs_survey()
    }

    /// Does one slice of the most pressing work.
    pub(super) fn work(&mut self) {
        if self.destination.is_some() {
            self.continue_jump();
        } else if let Some(index) = self.missing_solution() {
            self.shelf
                .fetch(index, &mut self.timeline, &mut Effort::slice());
        } else if self.timeline.needs_survey() {
            self.timeline.survey(&mut Effort::slice());
        }
    }

    fn continue_jump(&mut self) {
        self.destination = self.destination.filter(|&goal| !self.walk(goal));
    }

    fn missing_solution(&self) -> Option<u64> {
        self.shelf.missing(self.search.stats().solutions)
    }
}
