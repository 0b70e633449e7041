//! Backtracking that keeps track of every empty row's safe squares, and fills the row with the fewest first.
//!
//! Placing a queen costs a check for her square, and one for each square that was still safe in another row.

use super::algorithm::{Algorithm, Cost, Limit};
use crate::puzzle::{
    board::{Line, Size, Square, bits},
    solutions::PartialSolution,
    timeline::{Event, Moment, Outlook, Status},
};

#[derive(Clone, Debug)]
pub(crate) struct ForwardChecking {
    position: PartialSolution,
    /// The rows in the order in which they were filled.
    rows: [u8; Size::MAX.get() as usize],
    depth: usize,
    last: Event,
    cost: Cost,
    status: Status,
}

impl ForwardChecking {
    pub(super) fn new(position: PartialSolution, _seed: u64) -> Self {
        Self { position, rows: [0; _], depth: 0, last: Event::Start, cost: Cost::default(), status: Status::Searching }
    }

    /// The empty row with the fewest safe squares, and those squares. Of equals, the top one.
    fn tightest_row(&self) -> Option<(u8, u32)> {
        bits(self.position.empty_rows)
            .map(|row| (row, self.position.safe(row)))
            .min_by_key(|(_, safe)| safe.count_ones())
    }

    fn place(&mut self, row: u8, col: u8) {
        let others = bits(self.position.empty_rows ^ (1 << row)).map(|other| self.position.safe(other).count_ones());
        self.cost.checks += 1 + u64::from(others.sum::<u32>());
        self.cost.placed += 1;
        self.position.toggle(row, col);
        self.rows[self.depth] = row;
        self.depth += 1;
        self.last = Event::Place(self.position.size.square(row, col));
    }

    fn remove(&mut self) {
        self.depth -= 1;
        let row = self.rows[self.depth];
        let col = self.position.column(row);
        self.position.toggle(row, col);
        self.last = Event::Remove(self.position.size.square(row, col), None);
    }
}

impl Algorithm for ForwardChecking {
    fn cost(&self) -> Cost {
        self.cost
    }

    fn status(&self) -> Status {
        self.status
    }

    fn moment(&self) -> Moment {
        let (queens, size) = (self.position.queens(), self.position.size);
        let placed =
            Vec::from_iter(self.rows[..self.depth].iter().map(|&row| size.square(row, self.position.column(row))));
        let pins = placed.iter().fold(queens, |queens, &queen| queens.toggled(queen));
        let mut moment = Moment { event: self.last, placed, ..Moment::start(pins) };
        if let (Event::Place(queen), Some((row, safe))) = (self.last, self.tightest_row()) {
            let is_newly_ruled_out = |square: &Square| {
                self.position.empty_rows >> square.row() & 1 == 1 && queens.attackers(*square).eq([queen])
            };
            let line = Line::row(row);
            moment.ruled_out = size.squares().filter(is_newly_ruled_out).collect();
            moment.dead_line = (safe == 0).then_some(line);
            moment.outlook = Some(Outlook { line, safe: bits(safe).map(|col| size.square(row, col)).collect() });
        }
        moment
    }

    fn leap(&mut self, _: Limit) -> u64 {
        let (row, untried) = match self.last {
            Event::Remove(square, _) => (square.row(), self.position.safe(square.row()) & (!1 << square.col())),
            _ => self.tightest_row().unwrap_or_default(),
        };
        match bits(untried).next() {
            Some(col) => self.place(row, col),
            None if self.depth > 0 => self.remove(),
            // With every row pinned, the first step finds the solution.
            None if self.position.empty_rows == 0 && self.cost.steps == 0 => {}
            None => {
                self.status = Status::Exhausted;
                return 1;
            }
        }
        self.cost.steps += 1;
        self.status = if self.position.empty_rows == 0 { Status::Solved } else { Status::Searching };
        self.position.size.get().into()
    }
}
