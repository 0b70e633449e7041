use serde::{Deserialize, Serialize};

use super::{MOST_BOARDS, MOST_BYTES};
use crate::{
    board::{MOST_QUEENS, Size},
    words::{grouped, megabytes, plural},
};

/// Why no boards were read from a text. It prints as a clause in lower case. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum ReadError {
    #[error("the input is empty")]
    Empty,
    #[error("the text is over the limit of {limit}", limit = megabytes(MOST_BYTES as u64))]
    TooLarge,
    #[error(
        "no board was found. Boards can be rows such as .Q.., lists of columns such as [1, 3, 0, 2], or squares such as b4 d3 a2 c1"
    )]
    NoBoard,
    #[error("the text has more than the limit of {limit} boards", limit = grouped(MOST_BOARDS as u64))]
    TooManyBoards,
    #[error("the board on line {line} has {queens} queens, and the limit is {MOST_QUEENS}")]
    TooManyQueens { line: u32, queens: usize },
    #[error("line {line} is of a {n}×{n} board, and the largest is {largest}×{largest}", largest = Size::MAX)]
    BoardTooLarge { line: u32, n: usize },
    #[error("“{base}” is not a base: use 0 or 1")]
    Base { base: u8 },

    #[error(
        "line {line} has an empty list where a board should be. The solver may store the list that it works on, and not a copy of it"
    )]
    EmptyList { line: u32 },
    #[error("line {line} has [{word}] in place of its contents. Print it with JSON.stringify")]
    Placeholder { line: u32, word: String },
    #[error("line {line} is cut short with “...”. Have the program print all of it")]
    CutShort { line: u32 },
    #[error("line {line} gives rows and columns in two lists. Print pairs, or only each row's column")]
    TwoLists { line: u32 },

    #[error("{}", plural!(squares,
        "line {line} has a row of {squares} square, but other rows have {width}",
        "line {line} has a row of {squares} squares, but other rows have {width}"))]
    RowLength { line: u32, squares: u64, width: usize },
    #[error("{}", plural!(rows,
        "the board that starts on line {line} has {rows} row, but {columns} columns",
        "the board that starts on line {line} has {rows} rows, but {columns} columns"))]
    RowCount { line: u32, rows: u64, columns: usize },

    #[error("{}", plural!(numbers,
        "line {line} has a list of {numbers} number, but other lists have {length}, and all boards must have one size",
        "line {line} has a list of {numbers} numbers, but other lists have {length}, and all boards must have one size"))]
    ListLength { line: u32, numbers: u64, length: u32 },
    #[error(
        "line {line} has {digits} digits with nothing between them, and columns past 9 need two. Print a space after each column"
    )]
    JoinedDigits { line: u32, digits: u32 },
    #[error(
        "line {line_with_0} has a column 0 and line {line_with_n} a column {n}, but a {n}×{n} board has only one of the two. The lists may each be a number short. If 0 stands for no queen, count from 1"
    )]
    BothBases { line_with_0: u32, line_with_n: u32, n: u8 },
    #[error("line {line} has a column that is off a {n}×{n} board, whose columns are {first} to {last}")]
    ColumnOffBoard { line: u32, n: u8, first: u8, last: u8 },

    #[error("line {line} has a 0, which is off a board that counts from 1")]
    ZeroInPair { line: u32 },
    #[error("from line {line} on, the same squares come up again, as in a log of moves. Give only the finished boards")]
    LogOfMoves { line: u32 },
    #[error("from line {line} on, Q1, Q2 and so on seem to name queens, and not squares. Print each as a plain Q")]
    NumberedQueens { line: u32 },
    #[error("from line {line} on, Q1, Q2 and so on seem to name queens, and not squares. Put a colon after each")]
    QueenLabels { line: u32 },
    #[error(
        "from line {line} on, names such as r1 and c2 seem to be rows and columns, and not squares. Print them as r=1 c=2"
    )]
    AxisLabels { line: u32 },

    #[error("{}", plural!(ranks,
        "line {line} has {ranks} rank, but the first board has {n}",
        "line {line} has {ranks} ranks, but the first board has {n}"))]
    RankCount { line: u32, ranks: u64, n: usize },
    #[error("{}", plural!(squares,
        "line {line} has a rank of {squares} square on a board of {n} ranks",
        "line {line} has a rank of {squares} squares on a board of {n} ranks"))]
    RankLength { line: u32, squares: u64, n: usize },
}
