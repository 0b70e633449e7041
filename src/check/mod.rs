//! Judges the output of someone's solver.

mod bugs;
mod fault;
#[cfg(any(feature = "cli", feature = "engine"))]
mod json;
mod judge;
mod long_list;
mod replay;
mod report;
mod sentences;
mod symmetry;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub(crate) use bugs::Cause;
pub(crate) use fault::{Fault, FaultKind};
pub(crate) use judge::Judge;
use long_list::LongList;
pub(crate) use replay::{Event, Replay};
pub(crate) use report::{Group, LogReport, Report, ShownBoard, ShownGroup};
use serde::{Deserialize, Serialize};

use crate::{
    board::{Placement, Size},
    notation::{Boards, Orientation, ReadError},
};

/// The most boards of one kind that are drawn or listed.
const MOST_SHOWN: usize = 1000;

/// Reads the boards that a solver printed, and judges them, on the calling thread.
///
/// The text may hold grids, lists of columns, pairs, square names or FEN, among other output, or be a log of moves.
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
    check_with(text.into(), CheckOptions { orientation, ..CheckOptions::default() })
}

/// Like [`check`], for a text that may not tell its board's size: a count of solutions, or an unfinished log.
///
/// ```
/// use nqueens::{Orientation, Size, check_at_size};
///
/// let verdict = check_at_size("[]", Orientation::default(), Size::new(8)?)?;
/// assert!(!verdict.is_fine() && verdict.causes().any(|(id, _)| id == "never-undone"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_at_size(text: impl Into<String>, orientation: Orientation, size: Size) -> Result<Verdict, CheckError> {
    check_with(text.into(), CheckOptions { orientation, n: Some(size.get()), needs_all: false })
}

/// What the user says of a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckOptions {
    /// How to read its rows and columns.
    pub orientation: Orientation,
    /// The size of its board.
    pub n: Option<u8>,
    /// Whether it should hold every solution.
    pub needs_all: bool,
}

/// [`check`], with all its options.
pub fn check_with(text: String, options: CheckOptions) -> Result<Verdict, CheckError> {
    let mut judge = Judge::new(text.into(), options);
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

impl CheckError {
    /// Whether the user should be shown how to print a log that can be read.
    #[doc(hidden)]
    pub fn calls_for_log(&self) -> bool {
        self.0.calls_for_log()
    }
}

/// What [`check`] found right and wrong in a solver's output.
#[derive(Clone, Debug)]
pub struct Verdict {
    subject: Subject,
    reading: String,
    base: Option<u8>,
    left_out: Vec<u32>,
    may_need_size: bool,
    /// A sentence on the error message that ends the text.
    crash: Option<String>,
    /// Of a log, the full boards that it reached.
    boards: Boards,
    /// For each board, its group and the index of the first board just like it. One that is wrong in itself is not called a repeat.
    judged: Vec<(Group, u32)>,
    /// The same boards at ten times the size, for the callers who ask.
    listed: OnceLock<Vec<CheckedBoard>>,
    distinct: u64,
    missing: Option<u64>,
    first_missing: Vec<Placement>,
    causes: Vec<Cause>,
    /// On symmetry.
    remarks: Vec<&'static str>,
    /// What to try next.
    advice: Option<String>,
}

/// What kind of output it is.
#[derive(Clone, Debug)]
enum Subject {
    Boards,
    Log { replay: Replay, fault: Option<Fault>, has_tries: bool },
    Count { claimed: u64, right: u64 },
    LongList(LongList),
}

/// One board of a checked text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckedBoard {
    /// The line on which it starts, from 1.
    pub line: u32,
    /// Its queens. [`Placement::is_solution`] and [`Placement::clashes`] say what is wrong with them.
    pub queens: Placement,
    /// If it repeats an earlier board, the index of the first one in [`Verdict::boards`].
    pub duplicate_of: Option<usize>,
}

impl Verdict {
    /// Whether every board is a solution and none is repeated, a count is right, and a log has no fault.
    /// Solutions may still be [missing](Self::missing).
    pub fn is_fine(&self) -> bool {
        self.crash.is_none()
            && match &self.subject {
                Subject::Count { claimed, right } => claimed == right,
                Subject::LongList(list) => list.first_clashes.is_empty(),
                Subject::Log { fault: Some(_), .. } => false,
                _ => self.distinct == self.boards.len() as u64,
            }
    }

    /// The boards, in the order of the text. All have the same size. A count has none, nor has a list past n = 32.
    pub fn boards(&self) -> &[CheckedBoard] {
        self.listed.get_or_init(|| (0..self.boards.len()).map(|index| self.board(index)).collect())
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

    /// The known bugs that fit the output, the likeliest first: each one's id, and a sentence.
    pub fn causes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.causes.iter().map(|cause| (cause.id.as_str(), cause.text.as_str()))
    }

    /// The sentences of the [causes](Self::causes), and any on symmetry.
    pub fn patterns(&self) -> impl Iterator<Item = String> {
        self.causes().map(|(_, text)| text).chain(self.remarks.iter().copied()).map(str::to_owned)
    }

    /// The lines, from 1, that look like part of a board but are in another form or size.
    pub fn lines_left_out(&self) -> &[u32] {
        &self.left_out
    }

    fn board(&self, index: usize) -> CheckedBoard {
        let first = self.judged[index].1 as usize;
        CheckedBoard {
            line: self.boards.line(index),
            queens: self.boards.get(index),
            duplicate_of: (first != index).then_some(first),
        }
    }

    /// The indexes of a group's boards.
    fn members(&self, group: Group) -> impl Iterator<Item = usize> {
        (0..self.judged.len()).filter(move |&index| self.judged[index].0 == group)
    }

    fn is_complete(&self) -> bool {
        self.is_fine() && self.missing == Some(0)
    }
}
