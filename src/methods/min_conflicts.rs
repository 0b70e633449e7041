//! Starts with a random queen in each row, and keeps moving an attacked one to the least attacked square of her row.
//!
//! Each step costs a check for each queen, to see who is attacked, and a move one more for each square of the row.

use super::{Limit, Status, Stepwise, Work};
use crate::{
    board::{Placement, Square, bits},
    solutions::PartialSolution,
};

/// It scatters the queens afresh after this many moves a row, since it can circle for ever.
const MOVES_A_ROW: u64 = 8;
/// A board that has a solution nearly always yields in the first two.
const MOST_STARTS: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repair {
    Scatter { is_first: bool },
    Move { from: Square, to: Square },
}

#[derive(Clone, Debug)]
pub(crate) struct MinConflicts {
    pins: PartialSolution,
    queens: Placement,
    random: fastrand::Rng,
    last: Option<Repair>,
    work: Work,
    status: Status,
}

impl MinConflicts {
    pub(super) fn new(pins: PartialSolution, seed: u64) -> Self {
        Self {
            pins,
            queens: pins.queens(),
            random: fastrand::Rng::with_seed(seed),
            last: None,
            work: Work::default(),
            status: Status::Searching,
        }
    }

    pub(crate) fn last_repair(&self) -> Option<Repair> {
        self.last
    }

    /// Each square of a row, and how many queens of other rows attack it.
    pub(crate) fn conflicts_in(&self, row: u8) -> impl Iterator<Item = (Square, u64)> {
        let size = self.pins.size;
        let squares = (0..size.get()).map(move |col| size.square(row, col));
        squares.map(move |square| {
            (
                square,
                self.queens
                    .attackers(square)
                    .filter(|queen| queen.row() != row)
                    .count() as u64,
            )
        })
    }

    /// It draws a `u32`, since a `usize` would differ between wasm and native code.
    fn pick(&mut self, squares: &[Square]) -> Option<Square> {
        squares
            .get(self.random.u32(..squares.len().max(1) as u32) as usize)
            .copied()
    }

    fn scatter(&mut self) -> Repair {
        let size = self.pins.size;
        let queens = bits(self.pins.empty_rows)
            .map(|row| size.square(row, self.random.u32(..u32::from(size.get())) as u8));
        self.queens = queens.fold(self.pins.queens(), Placement::with);
        Repair::Scatter {
            is_first: self.work.steps == 0,
        }
    }

    fn move_one(&mut self) -> Option<Repair> {
        let is_in_trouble = |queen: &Square| {
            self.pins.empty_rows >> queen.row() & 1 == 1
                && self.queens.attackers(*queen).next().is_some()
        };
        let attacked: Vec<_> = self.queens.queens().filter(is_in_trouble).collect();
        let from = self.pick(&attacked)?;
        // She must move, even to a worse square. That shakes the board out of most dead spots.
        let others: Vec<_> = self
            .conflicts_in(from.row())
            .filter(|&(square, _)| square != from)
            .collect();
        let least = others.iter().map(|&(_, conflicts)| conflicts).min()?;
        let best: Vec<_> = others
            .iter()
            .filter(|&&(_, conflicts)| conflicts == least)
            .map(|&(square, _)| square)
            .collect();
        let to = self.pick(&best)?;
        self.queens = self.queens.toggled(from).with(to);
        self.work.checks += u64::from(self.pins.size.get());
        Some(Repair::Move { from, to })
    }
}

impl Stepwise for MinConflicts {
    fn work(&self) -> Work {
        self.work
    }

    fn status(&self) -> Status {
        self.status
    }

    fn queens(&self) -> Placement {
        self.queens
    }

    fn leap(&mut self, _: Limit) -> u64 {
        let n = u64::from(self.pins.size.get());
        let steps_a_start = MOVES_A_ROW * n;
        if self.status == Status::Solved || self.work.steps == MOST_STARTS * steps_a_start {
            self.status = Status::GaveUp;
            return 1;
        }
        self.last = match self.work.steps % steps_a_start {
            0 => Some(self.scatter()),
            _ => self.move_one(),
        };
        self.work.steps += 1;
        self.work.checks += n;
        if self.queens.is_solution() {
            self.status = Status::Solved;
        }
        n * n
    }
}
