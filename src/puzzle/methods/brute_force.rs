//! Tries every board that has one queen a row, counting up in base n with a digit for each row. A step is one board.
//!
//! A board is tested from the top, a check for each queen, as far as the first one that is attacked.

use super::algorithm::{Algorithm, Cost, Limit};
use crate::puzzle::{
    board::{Size, Square, bits},
    solutions::PartialSolution,
    timeline::{Event, Moment, Status},
};

#[derive(Clone, Debug)]
pub(crate) struct BruteForce {
    pins: PartialSolution,
    /// A digit for each open row.
    columns: [u8; Size::MAX.get() as usize],
    /// The first queen that is attacked.
    attacked: Option<Square>,
    cost: Cost,
    status: Status,
}

impl BruteForce {
    pub(super) fn new(pins: PartialSolution, _seed: u64) -> Self {
        Self { pins, columns: [0; _], attacked: None, cost: Cost::default(), status: Status::Searching }
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        bits(self.pins.empty_rows).map(|row| self.pins.size.square(row, self.columns[usize::from(row)]))
    }

    /// Counts on by `boards`. Returns false if that passes the last board.
    fn advance(&mut self, mut boards: u64) -> bool {
        let n = u64::from(self.pins.size.get());
        for row in (0..self.pins.size.get()).rev().filter(|row| self.pins.empty_rows >> row & 1 == 1) {
            let digit = &mut self.columns[usize::from(row)];
            let sum = u64::from(*digit) + boards % n;
            (*digit, boards) = ((sum % n) as u8, boards / n + sum / n);
        }
        boards == 0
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
        let room = (limit.steps - self.cost.steps).min((limit.checks - self.cost.checks) / checks_each);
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
    }
}

impl Algorithm for BruteForce {
    fn cost(&self) -> Cost {
        self.cost
    }

    fn status(&self) -> Status {
        self.status
    }

    fn moment(&self) -> Moment {
        let start = Moment::start(self.pins.queens());
        if self.cost.steps == 0 {
            return start;
        }
        Moment { event: self.attacked.map_or(Event::Solution, Event::Fail), placed: self.squares().collect(), ..start }
    }

    fn leap(&mut self, limit: Limit) -> u64 {
        let effort = self.pins.size.get().into();
        if self.attacked.is_some_and(|attacked| self.skip_alike(attacked, limit)) {
            return effort;
        }
        let last = self.columns;
        if self.cost.steps > 0 && !self.advance(1) {
            self.columns = last;
            self.status = Status::Exhausted;
            return effort;
        }
        let (mut position, mut checks) = (self.pins, 0);
        let attacked = self.squares().find(|queen| {
            checks += 1;
            position.with(queen.row(), queen.col()).map(|next| position = next).is_none()
        });
        self.count(1, checks);
        self.attacked = attacked;
        self.status = if attacked.is_some() { Status::Searching } else { Status::Solved };
        effort
    }
}
