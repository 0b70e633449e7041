use crate::{
    puzzle::board::{Line, Order, Placement, Size, Square, file_name},
    words::keyword::keywords,
};

keywords! {
    /// How rows, columns and squares are named.
    enum Labels {
        Chess = "chess",
        /// From 0 at the top left, as in code.
        Index = "index",
        OneBased = "one-based",
        None = "none",
    }
}

impl Labels {
    /// The number of the top row and the left column, where both are numbered.
    pub(crate) fn base(self) -> Option<u8> {
        match self {
            Self::Index => Some(0),
            Self::OneBased => Some(1),
            Self::Chess | Self::None => None,
        }
    }

    /// For words that must name a square even if the board has no labels.
    pub(crate) fn or_chess(self) -> Self {
        if self == Self::None { Self::Chess } else { self }
    }

    /// Empty with no labels.
    pub(crate) fn square(self, square: Square) -> String {
        match self.base() {
            Some(base) => square.numbered(base),
            None if self == Self::Chess => square.to_string(),
            None => String::new(),
        }
    }

    pub(crate) fn row(self, size: Size, row: u8) -> String {
        self.line(size, Line::row(row))
    }

    pub(crate) fn column(self, size: Size, col: u8) -> String {
        self.line(size, Line::column(col))
    }

    /// Empty with no labels.
    pub(crate) fn line(self, size: Size, Line { order, index }: Line) -> String {
        match (self.base(), order) {
            (Some(base), _) => (index + base).to_string(),
            _ if self == Self::None => String::new(),
            (_, Order::Rows) => (size.get() - index).to_string(),
            (_, Order::Columns) => file_name(index),
        }
    }

    /// Queens as a field shows them.
    pub(crate) fn typed(self, queens: &Placement) -> String {
        match self.base() {
            Some(_) => Vec::from_iter(queens.queens().map(|queen| self.square(queen).replace('\u{a0}', " "))).join(" "),
            None => queens.to_string(),
        }
    }
}
