//! Starts with a random queen in each row, and keeps moving an attacked one to the least attacked square of her row.
//!
//! Each step costs a check for each queen, to see who is attacked, and a move one more for each square of the row.

use super::algorithm::{Algorithm, Cost, Limit};
use crate::puzzle::{
    board::{Line, Placement, Square, bits},
    solutions::PartialSolution,
    timeline::{Event, Moment, Status},
};

/// It scatters the queens afresh after this many moves a row, since it can circle for ever.
const MOVES_A_ROW: u64 = 8;
/// A board that has a solution nearly always yields in the first two.
const MOST_STARTS: u64 = 12;

#[derive(Clone, Debug)]
pub(crate) struct MinConflicts {
    pins: PartialSolution,
    queens: Placement,
    random: fastrand::Rng,
    last: Event,
    cost: Cost,
    status: Status,
}

/// Each square of a row, and how many queens of other rows attack it.
pub(crate) fn conflicts_in(queens: &Placement, row: u8) -> Vec<(Square, u64)> {
    let conflicts = |square| queens.attackers(square).filter(|queen| queen.row() != row).count() as u64;
    Line::row(row).squares(queens.size()).map(|square| (square, conflicts(square))).collect()
}

impl MinConflicts {
    pub(super) fn new(pins: PartialSolution, seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(seed);
        Self {
            pins,
            queens: pins.queens(),
            random,
            last: Event::Start,
            cost: Cost::default(),
            status: Status::Searching,
        }
    }

    /// It draws a `u32`, since a `usize` would differ between wasm and native code.
    fn pick(&mut self, squares: &[Square]) -> Option<Square> {
        squares.get(self.random.u32(..squares.len().max(1) as u32) as usize).copied()
    }

    fn scatter(&mut self) -> Event {
        let size = self.pins.size;
        let queens =
            bits(self.pins.empty_rows).map(|row| size.square(row, self.random.u32(..u32::from(size.get())) as u8));
        self.queens = queens.fold(self.pins.queens(), Placement::with);
        Event::Scatter
    }

    fn move_one(&mut self) -> Option<Event> {
        let is_in_trouble = |queen: &Square| {
            self.pins.empty_rows >> queen.row() & 1 == 1 && self.queens.attackers(*queen).next().is_some()
        };
        let attacked: Vec<_> = self.queens.queens().filter(is_in_trouble).collect();
        let from = self.pick(&attacked)?;
        // She must move, even to a worse square. That gets it out of most local minima.
        let mut others = conflicts_in(&self.queens, from.row());
        others.retain(|&(square, _)| square != from);
        let least = others.iter().map(|&(_, conflicts)| conflicts).min()?;
        let best: Vec<_> =
            others.iter().filter(|&&(_, conflicts)| conflicts == least).map(|&(square, _)| square).collect();
        let to = self.pick(&best)?;
        self.queens = self.queens.toggled(from).with(to);
        self.cost.checks += u64::from(self.pins.size.get());
        Some(Event::Shift { from, to })
    }
}

impl Algorithm for MinConflicts {
    fn cost(&self) -> Cost {
        self.cost
    }

    fn status(&self) -> Status {
        self.status
    }

    fn moment(&self) -> Moment {
        let pins = self.pins.queens();
        let placed = self.queens.queens().filter(|&queen| !pins.contains(queen)).collect();
        Moment { event: self.last, placed, ..Moment::start(pins) }
    }

    fn leap(&mut self, _: Limit) -> u64 {
        let n = u64::from(self.pins.size.get());
        let steps_a_start = MOVES_A_ROW * n;
        if self.status == Status::Solved || self.cost.steps == MOST_STARTS * steps_a_start {
            self.status = Status::GaveUp;
            return 1;
        }
        self.last = match self.cost.steps % steps_a_start {
            0 => self.scatter(),
            _ => self.move_one().unwrap_or(self.last),
        };
        self.cost.steps += 1;
        self.cost.checks += n;
        if self.queens.is_solution() {
            self.status = Status::Solved;
        }
        n * n
    }
}
