//! Counts the steps under one queen without taking them.

use super::Search;
use crate::puzzle::{board::Lines, timeline::Stats};

/// Subtrees with at most this many rows under the queen are counted in one go. That is
/// about a millisecond's work at worst, so a caller can stop between any two counts.
const MOST_ROWS: u32 = 11;

/// The queens placed and solutions found in the subtree of one queen, herself included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tally {
    placed: u64,
    solutions: u64,
}

impl Search {
    /// Everything from placing a queen on the safe column `col` to taking her back,
    /// or `None` if that could take long to count.
    pub(super) fn subtree(&self, col: u8) -> Option<Stats> {
        let row = self.row()?;
        let rows_below = self.empty_rows ^ (1 << row);
        if rows_below.count_ones() > MOST_ROWS {
            return None;
        }
        let mut tally = Tally::default();
        tally.visit(self.lines.toggled(row, col), rows_below, self.size.mask());
        let Tally { placed, solutions } = tally;
        Some(Stats {
            // Her own square, then a whole row under each queen that does not fill the board.
            tried: 1 + (placed - solutions) * u64::from(self.size.get()),
            placed,
            removed: placed,
            solutions,
        })
    }
}

impl Tally {
    fn visit(&mut self, lines: Lines, empty_rows: u32, board: u32) {
        self.placed += 1;
        if empty_rows == 0 {
            self.solutions += 1;
            return;
        }
        let row = empty_rows.trailing_zeros() as u8;
        let mut safe = lines.safe(row) & board;
        while safe != 0 {
            let col = safe.trailing_zeros() as u8;
            safe &= safe - 1;
            self.visit(lines.toggled(row, col), empty_rows ^ (1 << row), board);
        }
    }
}
