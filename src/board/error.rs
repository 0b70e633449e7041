use super::{MOST_INDEXED_ROWS, Size, Square};

/// Why a size, a square or a set of queens was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The given text or number is not a board size.
    #[error("{} is not a board size: use a whole number from 1 to {}", excerpt(.0), Size::MAX)]
    Size(String),
    /// The given text names no square of a board of this size.
    #[error(
        "{} is not a square of the {size}×{size} board: use a1 to {}",
        excerpt(.0),
        .1.square(0, .1.last()),
        size = .1
    )]
    Square(String, Size),
    /// These two queens attack each other.
    #[error("{0} and {1} attack each other, so they cannot both be pinned")]
    Clash(Square, Square),
    /// The square was made for a board of another size than this one.
    #[error("{square} belongs to a {other}×{other} board, not to the {size}×{size} board", square = .0, other = .0.size(), size = .1)]
    OtherBoard(Square, Size),
    /// The given text or number is not a size that can be counted.
    #[error(
        "{} is not a size that can be counted: use a whole number from 1 to {}",
        excerpt(.0),
        Size::LARGEST_COUNTABLE
    )]
    Uncountable(String),
    /// This many rows have no pinned queen, which is too many for an [`Index`](crate::Index).
    #[error("{0} rows have no pinned queen, and solutions are numbered only up to {MOST_INDEXED_ROWS} such rows")]
    TooManyOpenRows(usize),
    /// The given text names no [`Order`](crate::Order).
    #[error("{} is not an order: use rows or columns", excerpt(.0))]
    Order(String),
}

/// Quotes what a user typed, cut short enough to sit inside a sentence.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    if text.is_empty() {
        return "an empty value".to_owned();
    }
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    }
}
