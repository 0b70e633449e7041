use serde::{Deserialize, Serialize};

use super::{crash::Crash, line::Quote, log::MOST_MOVES};
use crate::{check::notation::ReadError, words::Lang};

/// The most columns of one board that is too large to draw.
pub(super) const LONGEST_LIST: usize = 1_000_000;

/// Why a text gets no verdict. It prints as a clause in lower case, and says what would settle it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Undecided {
    Unreadable(ReadError),
    Empty,
    Base {
        base: u8,
    },
    NotText,
    SourceCode {
        line: u32,
    },
    TooManyMoves,
    ListTooLong,
    CountTooLarge {
        largest: u8,
    },
    /// Before anything that shows n.
    Crashed(Crash),

    CountNeedsSize,
    LogNeedsSize,
    OtherSize {
        line: u32,
        found: u32,
        n: u8,
    },
    StatesOtherSize {
        line: u32,
        stated: u8,
        n: u8,
    },

    MovesNotRead {
        line: u32,
    },
    LogNeedsAnswer,
    MayBeBoard(Quote),
    MayBeCount {
        line: u32,
    },
    MayBeError(Quote),
}

impl Undecided {
    /// A clause, to follow "because".
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(cause) => cause.in_words(lang),
            Self::Empty => tr!(lang, "the input is empty").to_owned(),
            Self::Base { base } => tr!(lang, "“{base}” is not a base: use 0 or 1", base),
            Self::NotText => {
                tr!(lang, "this is not text. Give what the program printed, and not a picture or another file")
                    .to_owned()
            }
            Self::SourceCode { line } => {
                tr!(lang, "line {line} is part of a program. Run it, and give what it prints", line)
            }
            Self::TooManyMoves => {
                let limit = MOST_MOVES as u64;
                tr!(lang, "the log has more than the limit of {limit} moves. Run it on a smaller board", limit)
            }
            Self::ListTooLong => {
                tr!(lang, "the list has more than the limit of {limit} columns", limit = LONGEST_LIST as u64)
            }
            Self::CountTooLarge { largest } => tr!(lang, "a count can be checked up to n = {largest}", largest),
            Self::Crashed(crash) => {
                let (message, advice) = (&crash.summary, crash.advice(lang));
                tr!(lang, "your program crashed: {message}. {advice}", message, advice)
            }
            Self::CountNeedsSize => {
                tr!(lang, "the text gives a count of solutions, and not the size of the board. Give n").to_owned()
            }
            Self::LogNeedsSize => {
                tr!(lang, "the text is a log of moves that does not show the size of its board. Give n").to_owned()
            }
            Self::OtherSize { line, found, n } => {
                tr!(lang, "line {line} is of a board of {found}×{found}, but n is {n}", line, found, n)
            }
            Self::StatesOtherSize { line, stated, n } => {
                tr!(lang, "line {line} says that n is {stated}, but the boards are {n}×{n}. Give n", line, stated, n)
            }
            Self::MovesNotRead { line } => tr!(
                lang,
                "from line {line} on, the text looks like steps of a search that cannot be followed. Have the program print its solutions or their count",
                line
            ),
            Self::LogNeedsAnswer => {
                tr!(lang, "the moves do not show which boards the program takes for solutions. Have it print them too")
                    .to_owned()
            }
            Self::MayBeBoard(Quote { line, text }) => tr!(
                lang,
                "line {line}, {text}, looks like part of a board, but does not fit the rest. Mend it, or take it out",
                line,
                text
            ),
            Self::MayBeCount { line } => tr!(
                lang,
                "line {line} may give a wrong count of solutions. Have it say what it counts, as in “4 solutions”, or take it out",
                line
            ),
            Self::MayBeError(Quote { line, text }) => {
                tr!(lang, "line {line}, {text}, may be an error message. If it is not, take it out", line, text)
            }
        }
    }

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

impl From<ReadError> for Undecided {
    fn from(cause: ReadError) -> Self {
        Self::Unreadable(cause)
    }
}
