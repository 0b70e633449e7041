use crate::{
    board::{Size, Square, file_name},
    keyword::keywords,
};

keywords! {
    /// How rows, columns and squares are named.
    enum Labels {
        Chess = "chess",
        /// From 0 at the top left, as in code.
        Index = "index",
    }
}

impl Labels {
    pub(crate) fn square(self, square: Square) -> String {
        match self {
            Self::Chess => square.to_string(),
            Self::Index => format!("({},\u{a0}{})", square.row(), square.col()),
        }
    }

    pub(crate) fn row(self, size: Size, row: u8) -> String {
        match self {
            Self::Chess => (size.get() - row).to_string(),
            Self::Index => row.to_string(),
        }
    }

    pub(crate) fn column(self, col: u8) -> String {
        match self {
            Self::Chess => file_name(col),
            Self::Index => col.to_string(),
        }
    }
}
