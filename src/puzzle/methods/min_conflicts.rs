//! Starts with a random queen in each row, and keeps moving an attacked one to the least attacked square of her row.
//!
//! Each step costs a check for each queen, to see who is attacked, and a move one more for each square of the row.

use super::{
    algorithm::{Algorithm, Cost, Limit},
    full_board::FullBoard,
    setup::Setup,
};
use crate::puzzle::{
    board::{Line, Placement, Square, bits},
    timeline::{Choice, Event, Moment, Status},
};

/// It scatters the queens afresh after this many moves a row, since it can circle for ever.
const MOVES_A_ROW: u64 = 8;
/// A board that has a solution nearly always yields in the first two.
const MOST_STARTS: u64 = 12;

#[derive(Clone, Debug)]
pub(super) struct MinConflicts {
    board: FullBoard,
    /// A random board is put down by the first step. A given one is there from the start.
    is_empty: bool,
}

/// Each square of a line, and how many queens of other lines attack it.
pub(crate) fn conflicts_in(queens: &Placement, line: Line) -> Vec<(Square, u64)> {
    let conflicts = |square| queens.attackers(square).filter(|&queen| !line.contains(queen)).count() as u64;
    line.squares(queens.size()).map(|square| (square, conflicts(square))).collect()
}

impl MinConflicts {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { board: FullBoard::new(setup), is_empty: !FullBoard::is_given(setup) }
    }

    fn steps_a_start(&self) -> u64 {
        MOVES_A_ROW * u64::from(self.board.size.get())
    }

    fn move_one(&mut self) -> Option<()> {
        let board = &mut self.board;
        let attacked = mask(bits(board.open_rows).filter(|&row| board.attackers(board.queen(row)) > 0));
        let row = board.one_of(attacked)?;
        // She must move, even to a worse square. That gets it out of most local minima.
        let others = board.size.mask() ^ 1 << board.queen(row).col();
        let attackers = |col| board.attackers(board.size.square(row, col));
        let least = bits(others).map(attackers).min()?;
        let best = mask(bits(others).filter(|&col| attackers(col) == least));
        let col = board.one_of(best)?;
        board.shift(board.size.square(row, col));
        board.cost.checks += u64::from(board.size.get());
        Some(())
    }
}

fn mask(positions: impl Iterator<Item = u8>) -> u32 {
    positions.map(|position| 1 << position).sum()
}

impl Algorithm for MinConflicts {
    fn cost(&self) -> Cost {
        if self.is_empty { Cost::default() } else { self.board.cost }
    }

    fn status(&self) -> Status {
        if self.cost().solutions > 0 {
            Status::Solved
        } else if self.cost().steps == MOST_STARTS * self.steps_a_start() {
            Status::GaveUp
        } else {
            Status::Searching
        }
    }

    fn moment(&self) -> Moment {
        let mut moment = self.board.moment(Choice::LeastAttacked);
        if self.is_empty {
            moment.placed.clear();
            moment.is_solution = false;
        } else if moment.event == Event::Start && self.board.cost.steps > 0 {
            moment.event = Event::Scatter;
        }
        moment
    }

    fn leap(&mut self, _: Limit) -> u64 {
        let (n, steps) = (u64::from(self.board.size.get()), self.board.cost.steps);
        if self.is_empty {
            self.is_empty = false;
        } else if steps > 0 && steps.is_multiple_of(self.steps_a_start()) {
            self.board.scatter();
        } else {
            self.move_one();
        }
        self.board.cost.steps += 1;
        self.board.cost.checks += n;
        4 * n
    }
}
