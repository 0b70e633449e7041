//! The few solutions that are in view. They are found again on need, so the list costs
//! the same however long it is.

use std::ops::Range;

use crate::{
    board::Placement,
    search::{Effort, Goal, Search, Timeline},
};

#[derive(Clone, Debug)]
pub(super) struct Shelf {
    /// Indexes from 0.
    in_view: Range<u64>,
    boards: Vec<(u64, Placement)>,
    /// A second place in the search, which goes to fetch them.
    fetcher: Search,
}

impl Shelf {
    pub(super) fn new(start: &Search) -> Self {
        Self {
            in_view: 0..0,
            boards: Vec::new(),
            fetcher: start.clone(),
        }
    }

    pub(super) fn in_view(&self) -> Range<u64> {
        self.in_view.clone()
    }

    pub(super) fn boards(&self) -> &[(u64, Placement)] {
        &self.boards
    }

    pub(super) fn show(&mut self, indexes: Range<u64>) {
        self.boards.retain(|(index, _)| indexes.contains(index));
        self.in_view = indexes;
    }

    /// The first solution in view, of the `found` ones, that is not on the shelf.
    pub(super) fn missing(&self, found: u64) -> Option<u64> {
        (self.in_view.start..self.in_view.end.min(found))
            .find(|&wanted| self.boards.iter().all(|&(index, _)| index != wanted))
    }

    pub(super) fn fetch(&mut self, index: u64, timeline: &mut Timeline, effort: &mut Effort) {
        let goal = Goal::Solution(index + 1);
        timeline.approach(&mut self.fetcher, goal);
        if timeline.walk(&mut self.fetcher, goal, effort) {
            self.boards.push((index, self.fetcher.queens()));
        }
    }
}
