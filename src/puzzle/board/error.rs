use super::{MOST_INDEXED_ROWS, Size, Square};

/// Why a size, a square or a set of queens was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The given text or number is not a board size.
    #[error("{}", tr!("{value} is not a board size: use a whole number from 1 to {most}", value = excerpt(.0), most = Size::MAX))]
    Size(String),
    /// The given text names no square of a board of this size.
    #[error("{}", tr!("{value} is not a square of the {size}×{size} board: use a1 to {last}", value = excerpt(.0), size = .1, last = .1.square(0, .1.last())))]
    Square(String, Size),
    /// These two queens attack each other.
    #[error("{}", tr!("{first} and {second} attack each other, so they cannot both be pinned", first = .0, second = .1))]
    Clash(Square, Square),
    /// The square was made for a board of another size than this one.
    #[error("{}", tr!("{square} belongs to a {other}×{other} board, not to the {size}×{size} board", square = .0, other = .0.size(), size = .1))]
    OtherBoard(Square, Size),
    /// The given text or number is not a size that can be counted.
    #[error("{}", tr!("{value} is not a size that can be counted: use a whole number from 1 to {most}", value = excerpt(.0), most = Size::LARGEST_COUNTABLE))]
    Uncountable(String),
    /// This many rows have no pinned queen, which is too many for an [`Index`](crate::Index).
    #[error("{}", tr!("{rows} rows have no pinned queen, and solutions are numbered only up to {most} such rows", rows = .0, most = MOST_INDEXED_ROWS))]
    TooManyOpenRows(usize),
    /// The given text names no [`Order`](crate::Order).
    #[error("{}", tr!("{value} is not an order: use rows or columns", value = excerpt(.0)))]
    Order(String),
}

/// Quotes what a user typed, cut short enough to sit inside a sentence.
pub(crate) fn excerpt(text: &str) -> String {
    excerpt_of(text, 40)
}

/// The same, at a length of so many characters.
pub(crate) fn excerpt_of(text: &str, longest: usize) -> String {
    if text.is_empty() {
        return tr!("an empty value").to_owned();
    }
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    }
}
