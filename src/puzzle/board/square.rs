use std::fmt;

use super::{Error, Size};

/// A square of a board of some size. It prints as its chess name.
///
/// Rows and columns count from 0 at the top left. Ranks count from 1 at the
/// bottom, and the files after `z` are `aa`, `ab` and so on.
///
/// ```
/// use nqueens::{Size, Square};
///
/// let corner = Square::parse(Size::new(4)?, "A4")?;
/// assert_eq!((corner.row(), corner.col()), (0, 0));
/// assert_eq!(corner.to_string(), "a4");
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    col: u8,
    size: Size,
}

impl Square {
    /// The square at `row` and `col`, if the board has one.
    pub fn new(size: Size, row: u8, col: u8) -> Option<Self> {
        if row < size.get() && col < size.get() { Some(Self { row, col, size }) } else { None }
    }

    #[inline]
    pub(super) fn at(size: Size, row: u8, col: u8) -> Self {
        debug_assert!(row < size.get() && col < size.get());
        Self { row, col, size }
    }

    /// Reads a chess name such as `b4`, in either letter case.
    pub fn parse(size: Size, name: &str) -> Result<Self, Error> {
        let name = name.trim();
        let read = || {
            let (file, rank) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
            let col = file_column(file)?;
            Self::new(size, size.get().checked_sub(rank.parse().ok()?)?, col)
        };
        read().ok_or_else(|| Error::Square(name.to_owned(), size))
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn col(self) -> u8 {
        self.col
    }

    pub(crate) const fn size(self) -> Size {
        self.size
    }

    /// Its row and column as a pair, counted from `base`.
    pub(crate) fn numbered(self, base: u8) -> String {
        format!("({},\u{a0}{})", self.row + base, self.col + base)
    }

    /// The square `down` rows and `right` columns away, if the board has one.
    pub(crate) fn offset(self, down: i8, right: i8) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        Self::new(self.size, row, self.col.checked_add_signed(right)?)
    }
}

/// The letters that name a column.
pub(crate) fn file_name(col: impl Into<u32>) -> String {
    let col = col.into();
    let prefix = (col / 26).checked_sub(1).map(file_name).unwrap_or_default();
    format!("{prefix}{}", char::from(b'a' + (col % 26) as u8))
}

/// The column that letters name, in either case.
pub(crate) fn file_column(name: &str) -> Option<u8> {
    let col = match name.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] => letter - b'a',
        [b'a', letter @ b'a'..=b'z'] => 26 + letter - b'a',
        _ => return None,
    };
    if col < Size::MAX.get() { Some(col) } else { None }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", file_name(self.col), self.size.get() - self.row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        for square in Size::MAX.squares() {
            let name = square.to_string().to_uppercase();
            assert_eq!(Square::parse(Size::MAX, &name), Ok(square));
        }
        assert_eq!(Size::MAX.square(0, 25).to_string(), "z32");
        assert_eq!(Size::MAX.square(31, 26).to_string(), "aa1");
    }

    #[test]
    fn refuses_names_off_the_board() {
        for name in ["i1", "a9", "a0", "a", "4", "", "4a", "a-1", "a256", "é4"] {
            let error = Square::parse(Size::CHESSBOARD, name).unwrap_err();
            assert!(error.to_string().ends_with("use a1 to h8"), "{error}");
        }
    }
}
