//! One search as the page holds it: the moment shown, and the slow work around it.

use std::ops::Range;

use super::{ledger::Ledger, shelf::Shelf};
use crate::{
    board::Placement,
    search::{Branch, Effort, Goal, Search, Step, Timeline},
};

/// A search that places more queens has its tree folded. All of n = 6 places 152.
const MOST_IN_WHOLE_TREE: u64 = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tree {
    Whole(Vec<Branch>),
    Folded(Branch),
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    search: Search,
    timeline: Timeline,
    shelf: Shelf,
    ledger: Ledger,
    /// Whether the tree is in view, so that the ledger is worth keeping.
    tallies_tree: bool,
    /// Where a jump is headed, while it takes more than one slice of work.
    destination: Option<Goal>,
}

impl Run {
    /// `start` is a search at step 0.
    pub(super) fn new(start: Search) -> Self {
        Self {
            timeline: Timeline::new(&start),
            shelf: Shelf::new(&start),
            ledger: Ledger::new(&start),
            tallies_tree: false,
            search: start,
            destination: None,
        }
    }

    /// Turns to another search. The list of solutions stays scrolled as it was.
    pub(super) fn replace(&mut self, start: Search) {
        let in_view = self.shelf.in_view();
        *self = Self {
            tallies_tree: self.tallies_tree,
            ..Self::new(start)
        };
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

    pub(crate) fn solutions_in_view(&self) -> Range<u64> {
        self.shelf.in_view()
    }

    pub(crate) fn tree(&self) -> Tree {
        match self.has_small_tree() {
            true => Tree::Whole(self.search.whole_tree()),
            false => Tree::Folded(self.ledger.fill(self.search.folded_tree())),
        }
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
    fn walk(&mut self, goal: Goal) -> bool {
        self.timeline
            .walk(&mut self.search, goal, &mut Effort::slice())
    }

    /// Does one slice of playback at top speed. The list of solutions is kept up, but not the tree.
    pub(super) fn race(&mut self) {
        self.walk(Goal::END);
        self.fetch_solution();
    }

    pub(super) fn tally_tree(&mut self, is_in_view: bool) {
        self.tallies_tree = is_in_view;
    }

    pub(super) fn show_solutions(&mut self, indexes: Range<u64>) {
        self.shelf.show(indexes);
    }

    pub(super) fn has_work(&self) -> bool {
        self.destination.is_some()
            || self.missing_solution().is_some()
            || self.timeline.needs_survey()
            || self.untallied_tree().is_some()
    }

    /// Does one slice of the most pressing work.
    pub(super) fn work(&mut self) {
        if self.destination.is_some() {
            self.continue_jump();
        } else if let Some(tree) = self.untallied_tree() {
            self.ledger
                .fetch(&tree, &mut self.timeline, &mut Effort::slice());
        } else if self.missing_solution().is_some() {
            self.fetch_solution();
        } else if self.timeline.needs_survey() {
            self.timeline.survey(&mut Effort::slice());
        }
    }

    fn continue_jump(&mut self) {
        self.destination = self.destination.filter(|&goal| !self.walk(goal));
    }

    fn has_small_tree(&self) -> bool {
        self.timeline
            .total()
            .is_some_and(|total| total.placed <= MOST_IN_WHOLE_TREE)
    }

    fn untallied_tree(&self) -> Option<Branch> {
        let tree = (self.tallies_tree && !self.has_small_tree()).then(|| self.search.folded_tree());
        tree.filter(|tree| !self.ledger.covers(tree))
    }

    fn fetch_solution(&mut self) {
        if let Some(index) = self.missing_solution() {
            self.shelf
                .fetch(index, &mut self.timeline, &mut Effort::slice());
        }
    }

    fn missing_solution(&self) -> Option<u64> {
        self.shelf.missing(self.search.stats().solutions)
    }
}
