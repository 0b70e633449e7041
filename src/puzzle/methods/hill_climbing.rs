//! Of all the moves of one queen along her row, makes one that leaves the fewest conflicts. Ties go by chance.
//!
//! It ends where no move helps. Each table of conflicts costs a check for every square.

use super::{
    algorithm::{Algorithm, Cost, Limit},
    full_board::FullBoard,
    setup::Setup,
};
use crate::puzzle::{
    board::{Placement, bits},
    timeline::{Choice, Moment, Status},
};

#[derive(Clone, Debug)]
pub(super) struct HillClimbing {
    board: FullBoard,
    /// The best moves from this board, and what each would add to the conflicts.
    best: Placement,
    best_change: i32,
    /// How many of the last moves were level, and how many may be.
    sideways: u64,
    most_sideways: u64,
}

impl HillClimbing {
    pub(super) fn new(setup: &Setup) -> Self {
        let board = FullBoard::new(setup);
        let best = Placement::empty(board.size);
        let mut climb = Self { board, best, best_change: 0, sideways: 0, most_sideways: setup.sideways };
        climb.find_best_moves();
        climb
    }

    fn find_best_moves(&mut self) {
        let (board, mut best) = (&self.board, Vec::new());
        self.best_change = 0;
        for row in bits(board.open_rows) {
            for col in bits(board.size.mask() ^ 1 << board.queen(row).col()) {
                let to = board.size.square(row, col);
                let change = board.change_of(to);
                if best.is_empty() || change < self.best_change {
                    best.clear();
                    self.best_change = change;
                }
                if change == self.best_change {
                    best.push(to);
                }
            }
        }
        self.best = Placement::of(board.size, best);
    }

    fn checks_a_table(&self) -> u64 {
        u64::from(self.board.open_rows.count_ones()) * u64::from(self.board.size.get())
    }
}

impl Algorithm for HillClimbing {
    /// One more table shows that it is stuck.
    fn cost(&self) -> Cost {
        let tables = self.board.cost.steps + u64::from(self.status() == Status::Stuck);
        Cost { checks: tables * self.checks_a_table(), ..self.board.cost }
    }

    fn status(&self) -> Status {
        if self.board.conflicts == 0 {
            Status::Solved
        } else if self.best_change < 0 || self.best_change == 0 && self.sideways < self.most_sideways {
            Status::Searching
        } else {
            Status::Stuck
        }
    }

    fn leap(&mut self, _: Limit) -> u64 {
        let nth = self.board.below(self.best.len() as u32);
        if let Some(to) = self.best.queens().nth(nth as usize) {
            self.board.shift(to);
        }
        self.board.cost.steps += 1;
        self.sideways = if self.best_change == 0 { self.sideways + 1 } else { 0 };
        self.find_best_moves();
        self.checks_a_table()
    }

    fn moment(&self) -> Moment {
        let lowest = self.board.conflicts.saturating_add_signed(self.best_change);
        self.board.moment(Choice::Steepest { best: self.best, lowest, sideways: self.sideways })
    }
}
