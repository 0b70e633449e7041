use serde::{Deserialize, Serialize};

use super::{LONGEST_LIST, MOST_BOARDS, MOST_BYTES, MOST_MOVES};
use crate::{
    board::{MOST_QUEENS, Size},
    words::{grouped, megabytes},
};

/// Why no boards were read from a text. It prints as a clause in lower case. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum ReadError {
    #[error("{}", tr!("the input is empty"))]
    Empty,
    #[error("{}", tr!("the text is over the limit of {limit}", limit = megabytes(MOST_BYTES as u64)))]
    TooLarge,
    #[error("{}", tr!("no board was found. Boards can be rows such as .Q.., lists of columns such as [1, 3, 0, 2], or squares such as b4 d3 a2 c1"))]
    NoBoard,
    #[error("{}", tr!("the text has more than the limit of {limit} boards", limit = grouped(MOST_BOARDS as u64)))]
    TooManyBoards,
    #[error("{}", tr!("the board on line {line} has {queens} queens, and the limit is {most}", line, queens, most = MOST_QUEENS))]
    TooManyQueens { line: u32, queens: usize },
    #[error("{}", tr!("line {line} is of a {n}×{n} board. Past {largest}×{largest}, give one board alone, as a list of columns", line, n, largest = Size::MAX))]
    BoardTooLarge { line: u32, n: usize },
    #[error("{}", tr!("“{base}” is not a base: use 0 or 1", base))]
    Base { base: u8 },
    #[error("{}", tr!("the log has more than the limit of {limit} moves. Run it on a smaller board", limit = grouped(MOST_MOVES as u64)))]
    TooManyMoves,
    #[error("{}", tr!("the list has more than the limit of {limit} columns", limit = grouped(LONGEST_LIST as u64)))]
    ListTooLong,

    #[error("{}", tr!("this is not text. Give what the program printed, and not a picture or another file"))]
    NotText,
    #[error("{}", tr!("line {line} is part of a program. Run it, and give what it prints", line))]
    SourceCode { line: u32 },
    #[error("{}", tr!("line {line} is an error message: the program crashed. {advice}", line, advice = crash.advice()))]
    Crashed { line: u32, crash: Crash },
    #[error("{}", tr!("the text gives a count of solutions, and not the size of the board. Give n"))]
    CountNeedsSize,
    #[error("{}", tr!("the text is a log of moves that does not show the size of its board. Give n"))]
    LogNeedsSize,
    #[error("{}", tr!("the log fills a board of {n}×{n}, but your program says that it found no solution, so its board may be larger. Give n", n))]
    LogOfLargerBoard { n: u8 },
    #[error("{}", tr!("a count can be checked up to n = {largest}", largest))]
    CountTooLarge { largest: u8 },
    #[error("{}", tr!("line {line} is of a board of {found}×{found}, but n is {n}", line, found, n))]
    OtherSize { line: u32, found: u32, n: u8 },
    #[error("{}", tr!("most of the text, from line {line} on, looks like boards or moves in a form that cannot be read", line))]
    MostlyUnread { line: u32 },
    #[error("{}", tr!("line {line} has a single square, as if blanks stood for the others. Print a dot for each empty square", line))]
    LoneSquares { line: u32 },

    #[error("{}", tr!("line {line} has an empty list where a board should be. The solver may store the list that it works on, and not a copy of it", line))]
    EmptyList { line: u32 },
    #[error("{}", tr!("line {line} has [{word}] in place of its contents. Print it with JSON.stringify", line, word))]
    Placeholder { line: u32, word: String },
    #[error("{}", tr!("line {line} is cut short with “...”. Have the program print all of it", line))]
    CutShort { line: u32 },
    #[error("{}", tr!("line {line} gives rows and columns in two lists. Print pairs, or only each row's column", line))]
    TwoLists { line: u32 },

    #[error("{}", plural!(squares,
        "line {line} has a row of {squares} square, but other rows have {width}", "line {line} has a row of {squares} squares, but other rows have {width}", line, width))]
    RowLength { line: u32, squares: u64, width: usize },
    #[error("{}", plural!(rows,
        "the board that starts on line {line} has {rows} row, but {columns} columns", "the board that starts on line {line} has {rows} rows, but {columns} columns", line, columns))]
    RowCount { line: u32, rows: u64, columns: usize },

    #[error("{}", plural!(numbers,
        "line {line} has a list of {numbers} number, but other lists have {length}, and all boards must have one size", "line {line} has a list of {numbers} numbers, but other lists have {length}, and all boards must have one size", line, length))]
    ListLength { line: u32, numbers: u64, length: u32 },
    #[error("{}", tr!("line {line} has {digits} digits with nothing between them, and columns past 9 need two. Print a space after each column", line, digits))]
    JoinedDigits { line: u32, digits: u32 },
    #[error("{}", tr!("line {line_with_0} has a column 0 and line {line_with_n} a column {n}, but a {n}×{n} board has only one of the two. The lists may each be a number short, or a loop may go one column too far. If 0 stands for no queen, count from 1", line_with_0, line_with_n, n))]
    BothBases { line_with_0: u32, line_with_n: u32, n: u8 },
    #[error("{}", tr!("line {line} has a column that is off a {n}×{n} board, whose columns are {first} to {last}", line, n, first, last))]
    ColumnOffBoard { line: u32, n: u32, first: u32, last: u32 },

    #[error("{}", tr!("line {line} has a 0, which is off a board that counts from 1", line))]
    ZeroInPair { line: u32 },
    #[error("{}", tr!("from line {line} on, the same squares come up again, as in a log of moves, but they do not fill rows or columns from the first one on", line))]
    UnreadableLog { line: u32 },
    #[error("{}", tr!("from line {line} on, Q1, Q2 and so on seem to name queens, and not squares. Put a colon after each, or print a plain Q", line))]
    NumberedQueens { line: u32 },

    #[error("{}", plural!(ranks,
        "line {line} has {ranks} rank, but the first board has {n}", "line {line} has {ranks} ranks, but the first board has {n}", line, n))]
    RankCount { line: u32, ranks: u64, n: usize },
    #[error("{}", plural!(squares,
        "line {line} has a rank of {squares} square on a board of {n} ranks", "line {line} has a rank of {squares} squares on a board of {n} ranks", line, n))]
    RankLength { line: u32, squares: u64, n: usize },
}

impl ReadError {
    /// Whether the text may be a log in a shape that cannot be read, so that the user should be shown one that can.
    pub(crate) fn calls_for_log(&self) -> bool {
        matches!(self, Self::NoBoard | Self::UnreadableLog { .. } | Self::MostlyUnread { .. } | Self::ListLength { .. })
    }
}

/// What an error message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's advice says what it means")]
pub enum Crash {
    Index,
    Recursion,
    Other,
}

impl Crash {
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Index => {
                tr!(
                    "An index out of range usually means that the search goes on past the last row, or that an array of diagonals needs 2n − 1 places, with n − 1 added to row − col"
                )
            }
            Self::Recursion => {
                tr!(
                    "Endless recursion usually means that the next call is not for row + 1, or that the last row does not return"
                )
            }
            Self::Other => tr!("Mend that first, and run it again"),
        }
    }
}

/// Why a text of this many bytes is refused, if it is.
pub fn too_large(bytes: u64) -> Option<ReadError> {
    (bytes > MOST_BYTES as u64).then_some(ReadError::TooLarge)
}
