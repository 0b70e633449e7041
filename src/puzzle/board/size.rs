use std::{fmt, str::FromStr};

use super::{Error, Square};

/// An index of this many open rows takes a few seconds to build.
pub(crate) const MOST_INDEXED_ROWS: usize = 17;

/// The side of a board, from 1 to 32.
///
/// ```
/// use nqueens::Size;
///
/// assert_eq!(Size::new(8)?.get(), 8);
/// assert!("four".parse::<Size>().is_err());
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The largest board: one of its rows fills a `u32`.
    pub const MAX: Self = Self(32);
    /// A larger board has more solutions than a JavaScript number holds exactly.
    pub(crate) const LARGEST_COUNTABLE: Self = Self(25);
    pub(crate) const FOUR: Self = Self(4);
    pub(crate) const CHESSBOARD: Self = Self(8);

    /// Checks that `n` is from 1 to 32.
    pub fn new(n: u8) -> Result<Self, Error> {
        if (1..=Self::MAX.0).contains(&n) { Ok(Self(n)) } else { Err(Error::Size(n.to_string())) }
    }

    /// The same for a number of any type, where the caller has its own reason to give.
    pub(crate) fn of(n: impl TryInto<u8>) -> Option<Self> {
        Self::new(n.try_into().ok()?).ok()
    }

    /// The number of rows, which is also the number of columns.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Every board has a solution, but for 2×2 and 3×3.
    pub(crate) const fn has_solution(self) -> bool {
        !matches!(self.0, 2 | 3)
    }

    /// The index of the bottom row, and of the rightmost column.
    pub(crate) const fn last(self) -> u8 {
        self.0 - 1
    }

    /// One bit for each row or column.
    #[inline(always)]
    pub(crate) const fn mask(self) -> u32 {
        u32::MAX >> (32 - self.0)
    }

    /// The square at coordinates that are known to be on the board.
    #[inline]
    pub(crate) fn square(self, row: u8, col: u8) -> Square {
        Square::at(self, row, col)
    }

    /// Every square, in reading order.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |col| self.square(row, col)))
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        text.parse::<u8>().ok().and_then(Self::of).ok_or_else(|| Error::Size(text.to_owned()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_what_is_not_1_to_32_and_says_the_range() {
        for text in ["0", "-1", "33", "50", "4.5", "four", "", "264"] {
            let message = text.parse::<Size>().unwrap_err().to_string();
            assert!(message.contains("from 1 to 32"), "{message}");
            assert!(message.contains(text), "{message}");
        }
        assert_eq!(" 32 ".parse(), Ok(Size::MAX));
    }

    #[test]
    fn a_long_value_is_cut_short_in_the_message() {
        let message = "é".repeat(5000).parse::<Size>().unwrap_err().to_string();
        assert!(message.starts_with(&format!("“{}…”", "é".repeat(40))));
    }
}
