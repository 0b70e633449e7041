//! Backtracking that keeps track of every empty row's safe squares, and fills the row with the fewest first.
//!
//! Placing a queen costs a check for her square, and one for each square that was still safe in another row.

use super::{Limit, Status, Stepwise, Work};
use crate::{
    board::{Placement, Size, Square, bits},
    solutions::PartialSolution,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Place(Square),
    Remove(Square),
}

#[derive(Clone, Debug)]
pub(crate) struct ForwardChecking {
    position: PartialSolution,
    /// The rows in the order in which they were filled.
    rows: [u8; Size::MAX.get() as usize],
    depth: usize,
    last: Option<Move>,
    work: Work,
    status: Status,
}

impl ForwardChecking {
    pub(super) fn new(position: PartialSolution) -> Self {
        Self {
            position,
            rows: [0; _],
            depth: 0,
            last: None,
            work: Work::default(),
            status: Status::Searching,
        }
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.last
    }

    /// The empty row with the fewest safe squares, and those squares. Of equals, the top one.
    pub(crate) fn tightest_row(&self) -> Option<(u8, u32)> {
        bits(self.position.empty_rows)
            .map(|row| (row, self.position.safe(row)))
            .min_by_key(|(_, safe)| safe.count_ones())
    }

    fn place(&mut self, row: u8, col: u8) {
        let others = bits(self.position.empty_rows ^ (1 << row))
            .map(|other| self.position.safe(other).count_ones());
        self.work.checks += 1 + u64::from(others.sum::<u32>());
        self.work.placed += 1;
        self.position.toggle(row, col);
        self.rows[self.depth] = row;
        self.depth += 1;
        self.last = Some(Move::Place(self.position.size.square(row, col)));
    }

    fn remove(&mut self) {
        self.depth -= 1;
        let row = self.rows[self.depth];
        let col = self.position.column(row);
        self.position.toggle(row, col);
        self.last = Some(Move::Remove(self.position.size.square(row, col)));
    }
}

impl Stepwise for ForwardChecking {
    fn work(&self) -> Work {
        self.work
    }

    fn status(&self) -> Status {
        self.status
    }

    fn queens(&self) -> Placement {
        self.position.queens()
    }

    fn leap(&mut self, _: Limit) -> u64 {
        let (row, untried) = match self.last {
            Some(Move::Remove(square)) => (
                square.row(),
                self.position.safe(square.row()) & (!1 << square.col()),
            ),
            _ => self.tightest_row().unwrap_or_default(),
        };
        match bits(untried).next() {
            Some(col) => self.place(row, col),
            None if self.depth > 0 => self.remove(),
            // With every row pinned, the first step finds the solution.
            None if self.position.empty_rows == 0 && self.work.steps == 0 => {}
            None => {
                self.status = Status::Exhausted;
                return 1;
            }
        }
        self.work.steps += 1;
        self.status = if self.position.empty_rows == 0 {
            Status::Solved
        } else {
            Status::Searching
        };
        self.position.size.get().into()
    }
}
