//! What a log's search comes to, and the first place where it parts from a right one.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::{
    puzzle::board::{Packed, Placement, Square},
    puzzle::solutions::Selection,
};

/// On a larger board, no log has room for a whole search, and to complete one position may take very long.
const LARGEST_COMPLETED: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FaultKind {
    /// A queen is put on an attacked square.
    Attacked,
    /// A row is left with no queen put on a safe square.
    Skipped,
    /// The log ends before that square's turn.
    EndsEarly,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub(crate) kind: FaultKind,
    /// Of the text.
    pub(crate) line: u32,
    /// The step of the replay that shows it.
    pub(crate) step: u64,
    /// The queens that stand when the square's turn comes.
    above: Packed,
    square: (u8, u8),
}

impl Fault {
    fn new(kind: FaultKind, line: u32, step: u64, above: Placement, square: Square) -> Self {
        Self { kind, line, step, above: above.into(), square: (square.row(), square.col()) }
    }

    pub(crate) fn above(&self) -> Placement {
        self.above.unpacked()
    }

    pub(crate) fn square(&self) -> Square {
        self.above().size().square(self.square.0, self.square.1)
    }
}

impl Replay {
    /// How many solutions it reaches.
    pub(crate) fn reached(&self) -> u64 {
        self.solutions(self.placings())
    }

    /// Whether she is taken back before the last placing.
    fn is_left(&self, index: usize) -> bool {
        self.taken_back_at(index) < self.placed_at(self.placings())
    }

    /// Whether it goes no deeper after its last solution. Its loops may still run out.
    pub(super) fn stops_at_solution(&self) -> bool {
        let last = (1..=self.placings()).rfind(|&index| self.is_solution(index));
        last.is_some_and(|last| (last..=self.placings()).all(|index| self.children(index).next().is_none()))
    }

    /// Whether it passes over a square that leads to a solution. A search may stop at one, and a log may be cut short.
    pub(super) fn loses_solutions(&self) -> bool {
        let (n, stops) = (self.size().get(), self.stops_at_solution());
        if self.reached() == 0 {
            return !matches!(n, 2 | 3);
        }
        if stops && self.reached() == 1 || n > LARGEST_COMPLETED {
            return false;
        }
        let loses = |&index: &usize| {
            let can_be_completed =
                |square| Selection::containing(self.board(index).with(square)).solutions().next().is_some();
            self.untried(index).any(can_be_completed)
        };
        let losing = Vec::from_iter((0..=self.placings()).filter(loses));
        losing.iter().any(|&index| self.is_left(index)) || losing == [0] && !stops
    }

    /// Whether it puts queens on every free column whatever the diagonals, as a program does that tests only full boards.
    pub(super) fn tries_every_permutation(&self) -> bool {
        let n = usize::from(self.size().get());
        // A log of tries does not show which squares of the last row were accepted.
        let is_exhausted = |index: usize| {
            let open_rows = n - self.board(index).len();
            open_rows <= 1 || self.children(index).count() >= open_rows
        };
        (1..=self.placings()).filter(|&index| self.is_left(index)).all(is_exhausted)
    }

    pub(super) fn first_attacked(&self) -> Option<Fault> {
        let index = (1..=self.placings()).find(|&index| !self.is_sound(index))?;
        let above = self.board(self.parent(index));
        let step = self.step_of(self.placed_at(index));
        Some(Fault::new(FaultKind::Attacked, self.line(index), step, above, self.square(index)))
    }

    fn first_skipped(&self) -> Option<Fault> {
        let skipping = (0..=self.placings()).filter(|&index| self.untried(index).next().is_some());
        let index = skipping.min_by_key(|&index| self.taken_back_at(index))?;
        let (square, leaving) = (self.untried(index).next()?, self.taken_back_at(index));
        let kind = if self.is_left(index) { FaultKind::Skipped } else { FaultKind::EndsEarly };
        // If the log does not show the try, the fault shows as the row is left, and in the line of the next placing.
        let next_line = self.line((self.last_placed(leaving - 1) + 1).min(self.placings()));
        let (step, line) = self.rejection_of(index, square).unwrap_or((self.step_of(leaving) - 1, next_line));
        Some(Fault::new(kind, line, step, self.board(index), square))
    }

    pub(super) fn first_fault(&self) -> Option<Fault> {
        [self.first_attacked(), self.first_skipped()].into_iter().flatten().min_by_key(|fault| fault.step)
    }
}
