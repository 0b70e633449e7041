use std::fmt;

use super::{Error, Size, Square, bits};

/// The limit on a board that a user gives, since the number of clashes grows with the square of the queens.
pub(crate) const MOST_QUEENS: usize = 100;

/// Any number of queens on a board. They may attack each other.
///
/// It prints as the names of its squares, from the top row down.
///
/// ```
/// use nqueens::{Placement, Size};
///
/// let queens = Placement::parse(Size::new(4)?, "C1, a2, B4, d3")?;
/// assert_eq!(queens.to_string(), "b4 d3 a2 c1");
/// assert!(queens.is_solution());
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    size: Size,
    /// For each row, a bit for each column that holds a queen.
    rows: [u32; Size::MAX.get() as usize],
}

impl Placement {
    /// A board with no queens.
    pub fn empty(size: Size) -> Self {
        Self { size, rows: [0; _] }
    }

    pub(crate) fn of(size: Size, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut placement = Self::empty(size);
        for queen in queens {
            placement.rows[usize::from(queen.row())] |= 1 << queen.col();
        }
        placement
    }

    /// Reads square names, separated by spaces, commas or semicolons.
    pub fn parse(size: Size, names: &str) -> Result<Self, Error> {
        words(names).try_fold(Self::empty(size), |queens, name| {
            Ok(queens.with(Square::parse(size, name)?))
        })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The queens, from the top row down.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        (0..self.size.get()).flat_map(move |row| {
            bits(self.rows[usize::from(row)]).map(move |col| self.size.square(row, col))
        })
    }

    /// Whether there is a queen for every row, and no two attack each other.
    pub fn is_solution(&self) -> bool {
        self.len() == usize::from(self.size.get()) && self.clashes().next().is_none()
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        self.rows[usize::from(square.row())] & (1 << square.col()) != 0
    }

    pub(crate) fn with(mut self, square: Square) -> Self {
        self.rows[usize::from(square.row())] |= 1 << square.col();
        self
    }

    /// Adds a queen on an empty square, or removes the one that is there.
    pub(crate) fn toggled(mut self, square: Square) -> Self {
        self.rows[usize::from(square.row())] ^= 1 << square.col();
        self
    }

    /// The queens that attack `square`. One queen does not shield it from another.
    pub(crate) fn attackers(&self, square: Square) -> impl Iterator<Item = Square> {
        self.queens()
            .filter(move |queen| queen.line_to(square).is_some())
    }

    /// Each pair of queens that attack each other, once.
    pub(crate) fn clashes(&self) -> impl Iterator<Item = (Square, Square)> {
        self.queens().flat_map(|first| {
            self.attackers(first)
                .filter(move |&second| first < second)
                .map(move |second| (first, second))
        })
    }
}

/// The items of a list as people type it.
pub(crate) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|word| !word.is_empty())
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, queen) in self.queens().enumerate() {
            write!(f, "{}{queen}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::queens;

    #[test]
    fn reads_names_however_they_are_separated() {
        for text in ["b4,d5", " D5 ;\tB4\n", "b4, d5,", "b4 d5 b4", "b4\u{a0}d5"] {
            assert_eq!(queens(8, text).to_string(), "d5 b4");
        }
    }

    #[test]
    fn a_solution_is_full_and_free_of_clashes() {
        assert!(queens(4, "b4 d3 a2 c1").is_solution());
        assert!(!queens(4, "b4 d3 a2").is_solution());
        assert!(!queens(4, "b4 d3 a2 a1").is_solution());
        assert_eq!(queens(4, "a4 b3 c2 d1").clashes().count(), 6);
    }
}
