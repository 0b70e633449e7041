//! Which solutions are wanted, and a walk through them in the order of the search.

use std::task::Poll;

use super::PartialSolution;
use crate::{
    puzzle::board::{Placement, Size, bits},
    puzzle::effort::Effort,
};

/// Building a board, or an image of one, takes as long as visiting this many queens.
const BOARD_EFFORT: u64 = 50;

/// Some of a board's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Queens that each of them contains.
    pub pins: Placement,
    /// Only the first of each family of turns and mirror images.
    pub unique: bool,
}

impl Selection {
    pub(crate) fn containing(pins: Placement) -> Self {
        Self { pins, unique: false }
    }

    /// Whether a solution that contains the pins is wanted.
    pub fn admits(&self, solution: &Placement) -> bool {
        !self.unique || solution.is_first_of_its_family(&self.pins)
    }

    /// The solutions, in the order in which the search finds them.
    pub fn solutions(self) -> impl Iterator<Item = Placement> {
        let mut walk = Walk::new(self);
        std::iter::from_fn(move || {
            loop {
                if let Poll::Ready(solution) = walk.next(&mut Effort::slice()) {
                    return solution;
                }
            }
        })
    }

    pub(crate) fn open_rows(&self) -> usize {
        usize::from(self.pins.size().get()).saturating_sub(self.pins.len())
    }
}

/// Lists solutions in the search's order. It keeps no count of steps, which makes it several times quicker.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    selection: Selection,
    partial: PartialSolution,
    open_rows: u32,
    /// For each row, its safe squares that are still to be tried.
    untried: [u32; Size::MAX.get() as usize],
    /// The board is full, and `next` has not returned it yet.
    has_new_solution: bool,
}

impl Walk {
    pub(crate) fn new(selection: Selection) -> Self {
        let start = PartialSolution::of(&selection.pins);
        let partial = start.unwrap_or(PartialSolution::empty(selection.pins.size()));
        let mut walk = Self {
            selection,
            partial,
            open_rows: partial.empty_rows,
            untried: [0; _],
            has_new_solution: partial.empty_rows == 0,
        };
        if let Some(top) = start.and_then(|start| bits(start.empty_rows).next()) {
            // The first of a family starts in the left half, or its mirror image would come before it.
            let is_halved = selection.unique && selection.pins.is_empty();
            let cut = if is_halved { partial.size.get() / 2 } else { 0 };
            walk.untried[usize::from(top)] = partial.safe(top) & partial.size.mask() >> cut;
        }
        walk
    }

    /// A walk whose first solution is this one of the selection.
    pub(super) fn starting_at(selection: Selection, solution: &Placement) -> Self {
        let mut walk = Self::new(selection);
        for queen in solution.queens().filter(|&queen| !selection.pins.contains(queen)) {
            walk.untried[usize::from(queen.row())] &= u32::MAX << queen.col();
            walk.descend(queen.row());
        }
        walk
    }

    /// The next solution, or `None` after the last, unless the effort runs out first.
    pub(crate) fn next(&mut self, effort: &mut Effort) -> Poll<Option<Placement>> {
        while !effort.is_spent() {
            if std::mem::take(&mut self.has_new_solution) {
                effort.spend(BOARD_EFFORT * if self.selection.unique { 4 } else { 1 });
                let solution = self.partial.queens();
                if self.selection.admits(&solution) {
                    return Poll::Ready(Some(solution));
                }
            }
            effort.spend(1);
            let empty_rows = self.partial.empty_rows;
            let row = empty_rows.trailing_zeros() as u8;
            if empty_rows != 0 && self.untried[usize::from(row)] != 0 {
                self.descend(row);
            } else if let Some(newest) = (self.open_rows ^ empty_rows).checked_ilog2() {
                self.partial.toggle(newest as u8, self.partial.column(newest as u8));
            } else {
                return Poll::Ready(None);
            }
        }
        Poll::Pending
    }

    /// Puts a queen on the first untried square of the top empty row.
    #[inline(always)]
    fn descend(&mut self, row: u8) {
        let untried = &mut self.untried[usize::from(row)];
        self.partial.toggle(row, untried.trailing_zeros() as u8);
        *untried &= *untried - 1;
        let below = self.partial.empty_rows.trailing_zeros() as u8;
        match self.untried.get_mut(usize::from(below)) {
            Some(untried) => *untried = self.partial.safe(below),
            None => self.has_new_solution = true,
        }
    }
}
