use std::str::FromStr;

use super::{Error, Placement, Size, Square, Symmetry};

/// The way in which a [`Search`](crate::Search) goes across the board.
///
/// ```
/// assert_eq!("columns".parse(), Ok(nqueens::Order::Columns));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Fills rows from the top, trying each from the left.
    #[default]
    Rows,
    /// Fills columns from the left, trying each from the top.
    Columns,
}

/// A row or a column: what a search fills with one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) order: Order,
    pub(crate) index: u8,
}

// Column order is row order with the board transposed. These four are the only places that know it.
impl Order {
    /// The square that is tried `nth` in a line.
    #[inline]
    pub(crate) fn square(self, size: Size, line: u8, nth: u8) -> Square {
        match self {
            Self::Rows => size.square(line, nth),
            Self::Columns => size.square(nth, line),
        }
    }

    /// A square's line, and its place in that line.
    pub(crate) fn locate(self, square: Square) -> (Line, u8) {
        let (index, nth) = match self {
            Self::Rows => (square.row(), square.col()),
            Self::Columns => (square.col(), square.row()),
        };
        (Line { order: self, index }, nth)
    }

    /// The same square of the transposed board, in column order.
    pub(crate) fn turned(self, square: Square) -> Square {
        self.square(square.size(), square.row(), square.col())
    }

    /// Turns a board in this order into the same board in row order, and back again.
    #[doc(hidden)]
    pub fn transposed(self, queens: &Placement) -> Placement {
        match self {
            Self::Rows => *queens,
            Self::Columns => queens.image(Symmetry::Transpose),
        }
    }
}

impl Line {
    pub(crate) fn row(index: u8) -> Self {
        Self { order: Order::Rows, index }
    }

    pub(crate) fn column(index: u8) -> Self {
        Self { order: Order::Columns, index }
    }

    pub(crate) fn contains(self, square: Square) -> bool {
        self.order.locate(square).0 == self
    }

    /// In the order in which they are tried.
    pub(crate) fn squares(self, size: Size) -> impl Iterator<Item = Square> {
        (0..size.get()).map(move |nth| self.order.square(size, self.index, nth))
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "rows" => Ok(Self::Rows),
            "columns" => Ok(Self::Columns),
            _ => Err(Error::Order(text.trim().to_owned())),
        }
    }
}
