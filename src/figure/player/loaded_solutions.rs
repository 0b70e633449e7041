//! The few solutions that are in view. They are found again on need, so a list costs
//! the same however long it is.

use std::ops::Range;

use crate::{
    jobs::{Reply, Request, WorkerReply},
    puzzle::board::{Order, Placement},
    puzzle::effort::Effort,
    puzzle::solutions::{Selection, SolutionList},
    puzzle::timeline::{Checkpoints, Goal, Timeline},
};

/// More tiles than fit any screen.
const MOST_IN_VIEW: u64 = 2000;

pub(crate) struct LoadedSolutions {
    pub(crate) list: SolutionList,
    /// The list itself is always in row order.
    order: Order,
    /// Indexes from 0.
    in_view: Range<u64>,
    boards: Vec<(u64, Placement)>,
    /// On its way to a board that the list cannot give.
    walker: Option<Box<dyn Timeline>>,
}

impl LoadedSolutions {
    pub(crate) fn new(selection: Selection) -> Self {
        Self { list: SolutionList::new(selection), order: Order::Rows, in_view: 0..0, boards: Vec::new(), walker: None }
    }

    /// As a search with these pins finds them.
    pub(super) fn in_order(pins: Placement, order: Order) -> Self {
        Self { order, ..Self::new(Selection::containing(order.transposed(&pins))) }
    }

    pub(crate) fn in_view(&self) -> Range<u64> {
        self.in_view.clone()
    }

    /// The solutions in view that have been fetched, each with its index.
    pub(crate) fn boards(&self) -> &[(u64, Placement)] {
        &self.boards
    }

    pub(crate) fn show(&mut self, indexes: Range<u64>) {
        self.boards.retain(|(index, _)| indexes.contains(index));
        self.in_view = indexes.start..indexes.end.min(indexes.start.saturating_add(MOST_IN_VIEW));
    }

    /// Whether a list of the first `length` solutions lacks a board in view, or a total that is near.
    pub(crate) fn has_work(&self, length: u64) -> bool {
        self.lacks_board(length) || self.list.is_counting()
    }

    pub(crate) fn lacks_board(&self, length: u64) -> bool {
        self.missing(length).is_some()
    }

    pub(crate) fn work(&mut self, length: u64) {
        match self.missing(length) {
            Some(index) => {
                self.boards.extend(self.list.seek(index).map(|board| (index, self.order.transposed(&board))))
            }
            None => self.list.grow(u64::MAX),
        }
    }

    /// The same, for a timeline that finds the solutions in an order of its own.
    pub(super) fn work_along(&mut self, length: u64, checkpoints: &mut Checkpoints) {
        let Some(index) = self.missing(length) else { return self.work(length) };
        let walker = self.walker.get_or_insert_with(|| checkpoints.start());
        if checkpoints.seek(walker, Goal::Solution(index + 1).into(), &mut Effort::slice()) {
            self.boards.push((index, walker.moment().queens()));
        }
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = Request> {
        let parts = self.list.parts_wanted().into_iter();
        parts.map(|part| Request::IndexPart { pins: self.list.selection().pins.into(), part })
    }

    pub(crate) fn worker_replied(&mut self, WorkerReply { request, reply, .. }: &WorkerReply) {
        if let Request::IndexPart { pins, part } = request
            && pins.unpacked() == self.list.selection().pins
        {
            let counts = if let Reply::Counts(counts) = reply { Some(counts.clone()) } else { None };
            self.list.take_part(*part, counts);
        }
    }

    fn missing(&self, length: u64) -> Option<u64> {
        (self.in_view.start..self.in_view.end.min(length))
            .find(|&wanted| self.boards.iter().all(|&(index, _)| index != wanted))
    }
}
