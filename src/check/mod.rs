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
use pattern::Pattern;
pub(crate) use report::{Group, Report, ShownBoard, ShownGroup};

use crate::{
    board::{Placement, Size},
    notation::{Orientation, ReadError},
};

/// The most boards of one kind that are drawn or listed.
const MOST_SHOWN: usize = 1000;

/// Reads the boards that a solver printed, and judges them, on the calling thread.
///
/// The text may hold grids, lists of columns, pairs, square names or FEN, among other output.
///
/// ```
/// use nqueens::{Orientation, check};
///
/// let verdict = check("[1, 3, 0, 2]\n[1, 3, 2, 0]", Orientation::default())?;
/// assert!(!verdict.is_fine());
/// assert_eq!((verdict.distinct(), verdict.missing()), (1, Some(1)));
///
/// let wrong = &verdict.boards()[1];
/// assert_eq!((wrong.line, wrong.queens.clashes().count()), (2, 1));
///
/// let error = check("", Orientation::default()).unwrap_err();
/// assert_eq!(error.to_string(), "the input is empty");
/// # Ok::<(), nqueens::CheckError>(())
/// ```
pub fn check(text: impl Into<String>, orientation: Orientation) -> Result<Verdict, CheckError> {
    let mut judge = Judge::new(text.into().into(), orientation);
    loop {
        if let Some(outcome) = judge.work() {
            return outcome.map_err(CheckError);
        }
    }
}

/// Why [`check`] could not read a text. Its message gives the reason, and the line if there is one.
// It hides `ReadError`, whose variants change whenever the reader learns a new form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct CheckError(ReadError);

/// What [`check`] found right and wrong in a text of boards.
#[derive(Clone, Debug)]
pub struct Verdict {
    size: Size,
    reading: String,
    base: Option<u8>,
    left_out: Vec<u32>,
    boards: Vec<CheckedBoard>,
    distinct: u64,
    missing: Option<u64>,
    first_missing: Vec<Placement>,
    patterns: Vec<Pattern>,
}

/// One board of a checked text.
#[derive(Clone, Debug)]
pub struct CheckedBoard {
    /// The line on which it starts, from 1.
    pub line: u32,
    /// Its queens. [`Placement::is_solution`] and [`Placement::clashes`] say what is wrong with them.
    pub queens: Placement,
    /// If it repeats an earlier board, the index of the first one in [`Verdict::boards`].
    pub duplicate_of: Option<usize>,
    /// Anything but [`Group::Missing`]. A board that is wrong in itself is not called a repeat.
    group: Group,
}

impl Verdict {
    /// Whether every board is a solution, and none is repeated. Solutions may still be [missing](Self::missing).
    pub fn is_fine(&self) -> bool {
        self.distinct == self.boards.len() as u64
    }

    /// The boards, in the order of the text. There is at least one, and all have the same size.
    pub fn boards(&self) -> &[CheckedBoard] {
        &self.boards
    }

    /// How many different solutions are among the boards.
    pub fn distinct(&self) -> u64 {
        self.distinct
    }

    /// How many solutions are not among the boards, or `None` if the board is too large to count quickly.
    pub fn missing(&self) -> Option<u64> {
        self.missing
    }

    /// How the text was read, in words.
    pub fn reading(&self) -> &str {
        &self.reading
    }

    /// For each pattern in the mistakes, a sentence or two on the bug that it suggests.
    pub fn patterns(&self) -> impl Iterator<Item = String> {
        self.patterns.iter().map(|pattern| pattern.advice().to_owned())
    }

    /// The lines, from 1, that look like part of a board but are in another form or size.
    pub fn lines_left_out(&self) -> &[u32] {
        &self.left_out
    }

    fn members(&self, group: Group) -> impl Iterator<Item = (usize, &CheckedBoard)> {
        self.boards.iter().enumerate().filter(move |(_, board)| board.group == group)
    }
}
