use std::fmt;

use super::{Error, Lines, Size, Square, bits};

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

    /// A queen on each of the squares. It fails if one was made for a board of another size.
    ///
    /// ```
    /// use nqueens::{Placement, Size, Square};
    ///
    /// let size = Size::new(4)?;
    /// let squares = (0..).zip([1, 3, 0, 2]).filter_map(|(row, col)| Square::new(size, row, col));
    /// assert_eq!(Placement::new(size, squares)?.to_string(), "b4 d3 a2 c1");
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn new(size: Size, squares: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        let mut queens = Self::empty(size);
        for square in squares {
            if square.size() != size {
                return Err(Error::OtherBoard(square, size));
            }
            queens = queens.with(square);
        }
        Ok(queens)
    }

    /// The same, for squares that are known to be of this board.
    pub(crate) fn of(size: Size, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut placement = Self::empty(size);
        for queen in queens {
            placement.rows[usize::from(queen.row())] |= 1 << queen.col();
        }
        placement
    }

    /// Reads square names, separated by spaces, commas or semicolons.
    pub fn parse(size: Size, names: &str) -> Result<Self, Error> {
        words(names).try_fold(Self::empty(size), |queens, name| Ok(queens.with(Square::parse(size, name)?)))
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The queens, from the top row down.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        (0..self.size.get())
            .flat_map(move |row| bits(self.rows[usize::from(row)]).map(move |col| self.size.square(row, col)))
    }

    /// Whether there is a queen for every row, and no two attack each other.
    pub fn is_solution(&self) -> bool {
        self.len() == usize::from(self.size.get()) && !self.has_clash()
    }

    pub(crate) fn has_clash(&self) -> bool {
        let mut lines = Lines::default();
        for (row, queens) in (0..self.size.get()).zip(self.rows) {
            if queens == 0 {
                continue;
            }
            if !queens.is_power_of_two() || queens & !lines.safe(row) != 0 {
                return true;
            }
            lines = lines.toggled(row, queens.trailing_zeros() as u8);
        }
        false
    }

    /// The number of queens.
    ///
    /// ```
    /// use nqueens::{Placement, Size};
    ///
    /// assert_eq!(Placement::parse(Size::new(8)?, "b4 d5")?.len(), 2);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there is no queen.
    ///
    /// ```
    /// use nqueens::{Placement, Size};
    ///
    /// assert!(Placement::empty(Size::new(8)?).is_empty());
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether a queen stands on the square. None stands on a square of a board of another size.
    ///
    /// ```
    /// use nqueens::{Placement, Size, Square};
    ///
    /// let size = Size::new(8)?;
    /// assert!(Placement::parse(size, "b4 d5")?.contains(Square::parse(size, "d5")?));
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn contains(&self, square: Square) -> bool {
        square.size() == self.size && self.rows[usize::from(square.row())] & (1 << square.col()) != 0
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
        self.queens().filter(move |queen| queen.direction_to(square).is_some())
    }

    /// Each pair of queens that attack each other, once, in reading order.
    /// A queen between the two does not block the attack.
    ///
    /// ```
    /// use nqueens::{Placement, Size};
    ///
    /// let queens = Placement::parse(Size::new(4)?, "b4 d3 c2 a1")?;
    /// let clashes: Vec<_> = queens.clashes().map(|(a, b)| format!("{a} {b}")).collect();
    /// assert_eq!(clashes, ["d3 c2"]);
    /// # Ok::<(), nqueens::Error>(())
    /// ```
    pub fn clashes(&self) -> impl Iterator<Item = (Square, Square)> {
        self.queens().flat_map(|first| {
            self.attackers(first).filter(move |&second| first < second).map(move |second| (first, second))
        })
    }
}

/// The items of a list as people type it.
pub(crate) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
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
    use super::*;
    use crate::testing::{queens, size};

    #[test]
    fn a_square_of_another_board_is_refused_and_never_contained() {
        for square in [size(8).square(0, 0), Size::MAX.square(31, 31)] {
            let error = Placement::new(size(4), [square]).unwrap_err();
            assert_eq!(error, Error::OtherBoard(square, size(4)));
            assert!(error.to_string().ends_with("not to the 4×4 board"));
            assert!(!queens(4, "a4").contains(square));
        }
    }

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
