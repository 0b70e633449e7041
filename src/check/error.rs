use serde::{Deserialize, Serialize};

use super::output::{Crash, LONGEST_LIST, MOST_MOVES, Quote};
use crate::{check::notation::ReadError, words::grouped};

/// Why a text gets no verdict. It prints as a clause in lower case, and says what would settle it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Undecided {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{}", tr!("the input is empty"))]
    Empty,
    #[error("{}", tr!("“{base}” is not a base: use 0 or 1", base))]
    Base { base: u8 },
    #[error("{}", tr!("this is not text. Give what the program printed, and not a picture or another file"))]
    NotText,
    #[error("{}", tr!("line {line} is part of a program. Run it, and give what it prints", line))]
    SourceCode { line: u32 },
    #[error("{}", tr!("the log has more than the limit of {limit} moves. Run it on a smaller board", limit = grouped(MOST_MOVES as u64)))]
    TooManyMoves,
    #[error("{}", tr!("the list has more than the limit of {limit} columns", limit = grouped(LONGEST_LIST as u64)))]
    ListTooLong,
    #[error("{}", tr!("a count can be checked up to n = {largest}", largest))]
    CountTooLarge { largest: u8 },
    /// Before anything that shows n.
    #[error("{}", tr!("your program crashed: {message}. {advice}", message = .0.summary, advice = .0.advice()))]
    Crashed(Crash),

    #[error("{}", tr!("the text gives a count of solutions, and not the size of the board. Give n"))]
    CountNeedsSize,
    #[error("{}", tr!("the text is a log of moves that does not show the size of its board. Give n"))]
    LogNeedsSize,
    #[error("{}", tr!("line {line} is of a board of {found}×{found}, but n is {n}", line, found, n))]
    OtherSize { line: u32, found: u32, n: u8 },
    #[error("{}", tr!("line {line} says that n is {stated}, but the boards are {n}×{n}. Give n", line, stated, n))]
    StatesOtherSize { line: u32, stated: u8, n: u8 },

    #[error("{}", tr!("from line {line} on, the text looks like steps of a search that cannot be followed. Have the program print its solutions or their count", line))]
    MovesNotRead { line: u32 },
    #[error("{}", tr!("the moves do not show which boards the program takes for solutions. Have it print them too"))]
    LogNeedsAnswer,
    #[error("{}", tr!("line {line}, {text}, looks like part of a board, but does not fit the rest. Mend it, or take it out", line = .0.line, text = .0.text))]
    MayBeBoard(Quote),
    #[error("{}", tr!("line {line} may give a wrong count of solutions. Have it say what it counts, as in “4 solutions”, or take it out", line))]
    MayBeCount { line: u32 },
    #[error("{}", tr!("line {line}, {text}, may be an error message. If it is not, take it out", line = .0.line, text = .0.text))]
    MayBeError(Quote),
}

impl Undecided {
    /// Whether the text may be a log in a shape that cannot be read, so that the user should be shown one that can.
    pub(crate) fn calls_for_log(&self) -> bool {
        matches!(
            self,
            Self::Unreadable(ReadError::NoBoard | ReadError::MostlyUnread { .. }) | Self::MovesNotRead { .. }
        )
    }

    pub(crate) fn calls_for_size(&self) -> bool {
        matches!(
            self,
            Self::CountNeedsSize
                | Self::LogNeedsSize
                | Self::OtherSize { .. }
                | Self::StatesOtherSize { .. }
                | Self::Unreadable(ReadError::MayHaveUnusedSlots { .. })
        )
    }
}
