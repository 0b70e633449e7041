use serde::{Deserialize, Serialize};

use super::{MOST_BOARDS, MOST_BYTES};
use crate::{
    puzzle::board::{MOST_QUEENS, Size},
    words::Lang,
};

/// Why no boards were read from a text. It prints as a clause in lower case. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.in_words(Lang::ENGLISH))]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum ReadError {
    TooLarge,
    NoBoard,
    TooManyBoards,
    TooManyQueens { line: u32, queens: usize },
    BoardTooLarge { line: u32, n: usize },
    MostlyUnread { line: u32 },
    LoneSquares { line: u32 },

    EmptyList { line: u32 },
    Placeholder { line: u32, word: String },
    CutShort { line: u32 },
    TwoLists { line: u32 },

    RowLength { line: u32, squares: u64, width: usize },
    RowCount { line: u32, rows: u64, columns: usize },

    MayHaveUnusedSlots { line: u32, n: usize },
    JoinedDigits { line: u32, digits: u32 },
    BothBases { line_with_0: u32, line_with_n: u32, n: u8 },
    ColumnOffBoard { line: u32, n: u32, base: u8 },

    ZeroInPair { line: u32 },
    NumberedQueens { line: u32 },
}

impl ReadError {
    /// A clause, to follow "because".
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => tr!(lang, "the text is over the limit of {limit}", limit = lang.megabytes(MOST_BYTES as u64)),
            Self::NoBoard => tr!(lang, "no board was found. Boards can be rows such as .Q.., lists of columns such as [1, 3, 0, 2], or squares such as b4 d3 a2 c1").to_owned(),
            Self::TooManyBoards => tr!(lang, "the text has more than the limit of {limit} boards", limit = MOST_BOARDS as u64),
            Self::TooManyQueens { line, queens } => tr!(lang, "the board on line {line} has {queens} queens, and the limit is {most}", line, queens, most = MOST_QUEENS),
            Self::BoardTooLarge { line, n } => tr!(lang, "line {line} is of a {n}×{n} board. Past {largest}×{largest}, give one board alone, as a list of columns", line, n, largest = Size::MAX),
            Self::MostlyUnread { line } => tr!(lang, "most of the text, from line {line} on, looks like boards or moves in a form that cannot be read", line),
            Self::LoneSquares { line } => tr!(lang, "line {line} has a single square, as if blanks stood for the others. Print a dot for each empty square", line),
            Self::EmptyList { line } => tr!(lang, "line {line} has an empty list where a board should be. The solver may store the list that it works on, and not a copy of it", line),
            Self::Placeholder { line, word } => tr!(lang, "line {line} has [{word}] in place of its contents. Print it with JSON.stringify", line, word),
            Self::CutShort { line } => tr!(lang, "line {line} is cut short with “...”. Have the program print all of it", line),
            Self::TwoLists { line } => tr!(lang, "line {line} gives rows and columns in two lists. Print pairs, or only each row's column", line),
            Self::RowLength { line, squares, width } => plural!(lang, squares,
                "line {line} has a row of {squares} square, but other rows have {width}", "line {line} has a row of {squares} squares, but other rows have {width}", line, width),
            Self::RowCount { line, rows, columns } => plural!(lang, rows,
                "the board that starts on line {line} has {rows} row, but {columns} columns", "the board that starts on line {line} has {rows} rows, but {columns} columns", line, columns),
            Self::MayHaveUnusedSlots { line, n } => tr!(lang, "line {line} may be a {n}×{n} board with unused slots, or a larger board. Give n", line, n),
            Self::JoinedDigits { line, digits } => tr!(lang, "line {line} has {digits} digits with nothing between them, and columns past 9 need two. Print a space after each column", line, digits),
            Self::BothBases { line_with_0, line_with_n, n } => tr!(lang, "line {line_with_0} has a column 0 and line {line_with_n} a column {n}, but a {n}×{n} board has only one of the two. The lists may each be a number short, or a loop may go one column too far. If 0 stands for no queen, count from 1", line_with_0, line_with_n, n),
            Self::ColumnOffBoard { line, n, base } => tr!(lang, "line {line} has a column that is off a {n}×{n} board, whose columns are {first} to {last}", line, n, first = base, last = n + u32::from(*base) - 1),
            Self::ZeroInPair { line } => tr!(lang, "line {line} has a 0, which is off a board that counts from 1", line),
            Self::NumberedQueens { line } => tr!(lang, "from line {line} on, Q1, Q2 and so on seem to name queens, and not squares. Put a colon after each, or print a plain Q", line),
        }
    }
}

/// Why a text of this many bytes is refused, if it is.
pub fn too_large(bytes: u64) -> Option<ReadError> {
    if bytes > MOST_BYTES as u64 { Some(ReadError::TooLarge) } else { None }
}
