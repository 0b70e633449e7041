use super::{MOST_INDEXED_ROWS, Size, Square};
use crate::words::Lang;

/// Why a size, a square or a set of queens was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Lang::ENGLISH))]
#[non_exhaustive]
pub enum Error {
    /// The given text or number is not a board size.
    Size(String),
    /// The given text names no square of a board of this size.
    Square(String, Size),
    /// These two queens attack each other.
    Clash(Square, Square),
    /// The square was made for a board of another size than this one.
    OtherBoard(Square, Size),
    /// The given text or number is not a size that can be counted.
    Uncountable(String),
    /// This many rows have no pinned queen, which is too many for an [`Index`](crate::Index).
    TooManyOpenRows(usize),
    /// The given text names no [`Order`](crate::Order).
    Order(String),
}

impl Error {
    /// A clause, to follow "because".
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Size(value) => tr!(
                lang,
                "{value} is not a board size: use a whole number from 1 to {most}",
                value = excerpt(value, lang),
                most = Size::MAX
            ),
            Self::Square(value, size) => tr!(
                lang,
                "{value} is not a square of the {size}×{size} board: use a1 to {last}",
                value = excerpt(value, lang),
                size,
                last = size.square(0, size.last())
            ),
            Self::Clash(first, second) => {
                tr!(lang, "{first} and {second} attack each other, so they cannot both be pinned", first, second)
            }
            Self::OtherBoard(square, size) => tr!(
                lang,
                "{square} belongs to a {other}×{other} board, not to the {size}×{size} board",
                square,
                other = square.size(),
                size
            ),
            Self::Uncountable(value) => tr!(
                lang,
                "{value} is not a size that can be counted: use a whole number from 1 to {most}",
                value = excerpt(value, lang),
                most = Size::LARGEST_COUNTABLE
            ),
            Self::TooManyOpenRows(rows) => tr!(
                lang,
                "{rows} rows have no pinned queen, and solutions are numbered only up to {most} such rows",
                rows,
                most = MOST_INDEXED_ROWS
            ),
            Self::Order(value) => {
                tr!(lang, "{value} is not an order: use rows or columns", value = excerpt(value, lang))
            }
        }
    }
}

/// In characters. It fits inside a sentence.
pub(crate) const LONGEST_QUOTE: usize = 40;

/// What a user typed, for a sentence about it.
pub(crate) fn excerpt(text: &str, lang: Lang) -> String {
    if text.is_empty() { tr!(lang, "an empty value").to_owned() } else { quoted(text, LONGEST_QUOTE) }
}

/// In quotation marks, and cut short after so many characters.
pub(crate) fn quoted(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    }
}
