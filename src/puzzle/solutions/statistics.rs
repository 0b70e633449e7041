//! Counts how often each square is used, and the sizes of the families, by visiting every solution.

use std::task::Poll;

use super::{Selection, Walk};
use crate::{
    puzzle::board::{Size, Square},
    puzzle::effort::Effort,
};

pub(crate) struct SolutionStatistics {
    /// `None` once every solution has been seen.
    walk: Option<Walk>,
    selection: Selection,
    /// For each square in reading order, the solutions with a queen on it.
    uses: Vec<u64>,
    /// Of a unique selection: how many families have 0, 1, … 8 members.
    families: [u64; 9],
    seen: u64,
}

impl SolutionStatistics {
    pub(crate) fn new(selection: Selection) -> Self {
        Self {
            walk: Some(Walk::new(selection)),
            selection,
            uses: vec![0; selection.pins.size().squares().count()],
            families: [0; _],
            seen: 0,
        }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.walk.is_none()
    }

    pub(crate) fn seen(&self) -> u64 {
        self.seen
    }

    /// Each square, and how many solutions have a queen on it.
    pub(crate) fn uses(&self) -> impl Iterator<Item = (Square, u64)> {
        self.size().squares().zip(self.uses.iter().copied())
    }

    /// Each size of family that occurs, largest first, and how many families have it.
    pub(crate) fn families(&self) -> impl Iterator<Item = (u64, u64)> {
        (0..9_u8).map(u64::from).zip(self.families).rev().filter(|&(_, count)| count > 0)
    }

    /// Does one slice of work.
    pub(crate) fn work(&mut self) {
        let mut effort = Effort::slice();
        while let Some(Poll::Ready(next)) = self.walk.as_mut().map(|walk| walk.next(&mut effort)) {
            let Some(solution) = next else {
                self.walk = None;
                return;
            };
            self.seen += 1;
            let width = usize::from(self.size().get());
            for queen in solution.queens() {
                self.uses[usize::from(queen.row()) * width + usize::from(queen.col())] += 1;
            }
            if self.selection.unique {
                self.families[solution.family().len()] += 1;
            }
        }
    }

    fn size(&self) -> Size {
        self.selection.pins.size()
    }
}
