//! Judges the output of someone's solver.
//!
//! `output` reads the text, `judge` makes a [`Report`] of it, `diagnosis` names the bug, and `sentences` gives the words.
//! `program` judges a run of the solver itself.

mod answer;
mod bugs;
mod checking;
mod diagnosis;
mod fault;
#[cfg(any(feature = "cli", feature = "engine"))]
mod json;
mod judge;
pub(crate) mod notation;
mod output;
pub(crate) mod program;
mod replay;
mod report;
mod sentences;
mod symmetry;
#[cfg(test)]
mod tests;
mod totals;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use self::{answer::Answer, output::LongList};
pub(crate) use self::{
    answer::Group,
    bugs::Cause,
    checking::Checking,
    fault::{Fault, FaultKind},
    output::Undecided,
    replay::Replay,
    report::{LogReport, Report, ShownBoard, ShownGroup},
};
use crate::{
    check::notation::Orientation,
    puzzle::board::{Placement, Size},
    words::Lang,
};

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

/// Like [`check`], for a text that may not tell its board's size: a count of solutions, or a log of moves.
///
/// ```
/// use nqueens::{Orientation, Size, check_at_size};
///
/// let verdict = check_at_size("[]", Orientation::default(), Size::new(8)?)?;
/// assert!(!verdict.is_fine() && verdict.missing() == Some(92));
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
    let mut checking = Checking::new(text.into(), options);
    loop {
        if let Some(verdict) = checking.work().map_err(CheckError)? {
            return Ok(verdict);
        }
    }
}

/// Why [`check`] gives no verdict. Its message gives the reason, the line if there is one, and what would settle it.
// It hides `Undecided`, whose variants change whenever the reader learns a new form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.in_words(Lang::ENGLISH))]
pub struct CheckError(Undecided);

impl CheckError {
    /// How to print a log that can be read, if the text may be one that cannot.
    #[doc(hidden)]
    pub fn log_advice(&self) -> Option<&'static str> {
        self.0.calls_for_log().then_some(sentences::LOG_ADVICE)
    }
}

/// What [`check`] found right and wrong in a solver's output.
#[derive(Clone, Debug)]
pub struct Verdict {
    report: Report,
    /// The answer's boards or, with none, those that the log reaches.
    answer: Answer,
    long_list: Option<LongList>,
    // These are made only for the callers who ask. The boards take ten times the room of `answer`.
    boards: OnceLock<Vec<CheckedBoard>>,
    reading: OnceLock<String>,
    cause: OnceLock<String>,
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
    fn new(report: Report, answer: Answer, long_list: Option<LongList>) -> Self {
        Self { report, answer, long_list, boards: OnceLock::new(), reading: OnceLock::new(), cause: OnceLock::new() }
    }

    pub(crate) fn into_report(self) -> Report {
        self.report
    }

    /// Whether the program is right: its boards are solutions, its counts are true, and it did not crash.
    /// Solutions may still be [missing](Self::missing), unless a log shows that its search loses them.
    pub fn is_fine(&self) -> bool {
        self.report.is_fine()
    }

    /// The boards, in the order of the text. All have the same size. A count has none, nor has a list past n = 32.
    pub fn boards(&self) -> &[CheckedBoard] {
        self.boards.get_or_init(|| (0..self.answer.boards.len()).map(|index| self.board(index)).collect())
    }

    /// How many different solutions are among the boards.
    pub fn distinct(&self) -> u64 {
        self.report.distinct
    }

    /// How many solutions are not among the boards, or `None` if the board is too large to count quickly.
    pub fn missing(&self) -> Option<u64> {
        self.report.missing
    }

    /// How the text was read, in words.
    pub fn reading(&self) -> &str {
        self.reading.get_or_init(|| self.report.reading(Lang::ENGLISH))
    }

    /// The known bug that gives exactly this text, if just one does: its id, and a sentence.
    pub fn causes(&self) -> impl Iterator<Item = (&str, &str)> {
        let sentence = |cause: &Cause| self.cause.get_or_init(|| cause.sentence(Lang::ENGLISH)).as_str();
        self.report.cause.iter().map(move |cause| (cause.id(), sentence(cause)))
    }

    /// Any remark on symmetry, such as that exactly the mirror images are missing.
    pub fn patterns(&self) -> impl Iterator<Item = String> {
        self.report.pattern.iter().map(|pattern| pattern.sentence(Lang::ENGLISH).to_owned())
    }

    /// The lines, from 1, that look like part of a board but could not be read with the others.
    pub fn lines_left_out(&self) -> &[u32] {
        &self.report.left_out
    }

    /// The verdict for a terminal.
    #[doc(hidden)]
    pub fn to_text(&self) -> String {
        self.report.to_text(Lang::ENGLISH)
    }

    /// Whether it is fine and, if all solutions were asked for, has them.
    #[doc(hidden)]
    pub fn is_right(&self) -> bool {
        self.report.is_right()
    }

    fn board(&self, index: usize) -> CheckedBoard {
        let (boards, duplicate_of) = (&self.answer.boards, self.answer.duplicate_of(index));
        CheckedBoard { line: boards.line(index), queens: boards.get(index), duplicate_of }
    }
}

/// Which parts of an [`Orientation`] a checked text had a use for.
pub struct OrientationUse {
    /// It has a log, or boards that are written in numbers.
    pub base: bool,
    /// It has boards of its own, which `transpose` and `flip` turn. They leave a log as it is.
    pub turns: bool,
}

impl From<Verdict> for OrientationUse {
    fn from(verdict: Verdict) -> Self {
        let report = verdict.into_report();
        let has_numbered_boards = report.account.is_some_and(|account| account.base.is_some());
        Self { base: has_numbered_boards || report.log.is_some(), turns: report.account.is_some() }
    }
}
