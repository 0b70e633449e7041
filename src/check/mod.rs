//! Judges the output of someone's solver.

#[cfg(any(feature = "cli", feature = "engine"))]
mod json;
mod judge;
mod pattern;
mod report;
mod sentences;
#[cfg(test)]
mod tests;

pub(crate) use judge::Judge;
pub use judge::check;
use pattern::Pattern;
pub(crate) use report::{Group, Report, ShownBoard, ShownGroup};

use crate::board::{Placement, Size};

/// The most boards of one kind that are drawn or listed.
const MOST_SHOWN: usize = 1000;

/// What is right and wrong with a text of boards.
pub struct Verdict {
    size: Size,
    /// How the text was understood, in words.
    reading: String,
    base: Option<u8>,
    left_out: Vec<u32>,
    boards: Vec<CheckedBoard>,
    /// How many different solutions there are among the boards.
    distinct: u64,
    /// `None` where the board is too large to count.
    missing: Option<u64>,
    first_missing: Vec<Placement>,
    patterns: Vec<Pattern>,
}

struct CheckedBoard {
    line: u32,
    queens: Placement,
    /// Anything but [`Group::Missing`]. A board that is wrong in itself is not called a repeat.
    group: Group,
    /// The index of the first board just like it.
    duplicate_of: Option<usize>,
}

impl Verdict {
    /// Whether every board is a solution and none is repeated and, with `needs_all`, none is missing.
    pub fn is_fine(&self, needs_all: bool) -> bool {
        self.distinct == self.boards.len() as u64 && (!needs_all || self.missing == Some(0))
    }

    fn members(&self, group: Group) -> impl Iterator<Item = (usize, &CheckedBoard)> {
        self.boards
            .iter()
            .enumerate()
            .filter(move |(_, board)| board.group == group)
    }
}
