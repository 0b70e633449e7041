//! Tries every board that has one queen a row, counting up in base n with a digit for each row. A step is one board.
//!
//! A board is tested from the top, a check for each queen, as far as the first one that is attacked.

use super::{
    algorithm::{Algorithm, Cost, Limit},
    setup::Setup,
};
use crate::puzzle::{
    board::{Size, Square, bits},
    solutions::PartialSolution,
    timeline::{Event, Moment, Status},
};

/// With more open rows, its last board is too far to find in the background.
const MOST_SURVEYED_ROWS: u32 = 10;

#[derive(Clone, Debug)]
pub(super) struct BruteForce {
    pins: PartialSolution,
    /// A digit for each open row.
    columns: [u8; Size::MAX.get() as usize],
    /// The first queen that is attacked.
    attacked: Option<Square>,
    cost: Cost,
}

impl BruteForce {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { pins: setup.position(), columns: [0; _], attacked: None, cost: Cost::default() }
    }

    fn open_rows(&self) -> u64 {
        self.pins.empty_rows.count_ones().into()
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        bits(self.pins.empty_rows).map(|row| self.pins.size.square(row, self.columns[usize::from(row)]))
    }

    /// Counts on by `boards`.
    fn advance(&mut self, mut boards: u64) {
        let n = u64::from(self.pins.size.get());
        for row in (0..self.pins.size.get()).rev().filter(|row| self.pins.empty_rows >> row & 1 == 1) {
            let digit = &mut self.columns[usize::from(row)];
            let sum = u64::from(*digit) + boards % n;
            *digit = (sum % n) as u8;
            boards = boards / n + sum / n;
        }
    }

    /// Passes over the boards that differ only below the attacked queen. They fail just as this one did.
    fn skip_alike(&mut self, attacked: Square, limit: Limit) -> bool {
        let (size, below) = (self.pins.size, self.pins.empty_rows & (!1 << attacked.row()));
        let checks_each = u64::from((self.pins.empty_rows ^ below).count_ones());
        let alike = bits(below).fold(0_u64, |alike, row| {
            alike
                .saturating_mul(size.get().into())
                .saturating_add((size.last() - self.columns[usize::from(row)]).into())
        });
        let room = (limit.steps - self.cost.steps)
            .min((limit.checks - self.cost.checks) / checks_each)
            .min((limit.placed - self.cost.placed) / self.open_rows());
        let skipped = if limit == Limit::NONE { alike } else { alike.min(room) };
        if skipped == alike {
            bits(below).for_each(|row| self.columns[usize::from(row)] = size.last());
        } else {
            self.advance(skipped);
        }
        self.count(skipped, skipped.saturating_mul(checks_each));
        skipped > 0
    }

    fn count(&mut self, steps: u64, checks: u64) {
        self.cost.steps = self.cost.steps.saturating_add(steps);
        self.cost.checks = self.cost.checks.saturating_add(checks);
        self.cost.placed = self.cost.steps.saturating_mul(self.open_rows());
    }
}

impl Algorithm for BruteForce {
    fn cost(&self) -> Cost {
        self.cost
    }

    fn status(&self) -> Status {
        let is_last_board = self.squares().all(|queen| queen.col() == self.pins.size.last());
        if self.cost.steps > 0 && is_last_board { Status::Exhausted } else { Status::Searching }
    }

    fn is_short(&self) -> bool {
        self.pins.empty_rows.count_ones() <= MOST_SURVEYED_ROWS
    }

    fn moment(&self) -> Moment {
        let start = Moment::start(self.pins.queens());
        if self.cost.steps == 0 {
            return start;
        }
        let event = self.attacked.map_or(Event::Solution, Event::Fail);
        Moment { event, is_solution: event == Event::Solution, placed: self.squares().collect(), ..start }
    }

    fn leap(&mut self, limit: Limit) -> u64 {
        let effort = self.pins.size.get().into();
        if self.attacked.is_some_and(|attacked| self.skip_alike(attacked, limit)) {
            return effort;
        }
        if self.cost.steps > 0 {
            self.advance(1);
        }
        let (mut position, mut checks) = (self.pins, 0);
        let attacked = self.squares().find(|queen| {
            checks += 1;
            position.with(queen.row(), queen.col()).map(|next| position = next).is_none()
        });
        self.count(1, checks);
        self.attacked = attacked;
        self.cost.solutions += u64::from(attacked.is_none());
        effort
    }
}
