//! The rule of attack: a queen attacks every other square of her row, her column and her two diagonals.

use super::{Size, Square};

/// One of the four straight tracks through a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Track {
    Row,
    Column,
    /// The diagonal that rises to the right.
    Rising,
    Falling,
}

/// A way in which a queen attacks, as a sentence names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Row,
    Column,
    Diagonal,
}

/// One step along each track, in both senses, as rows down and columns right.
const STEPS: [(i8, i8); 8] = [(1, -1), (1, 0), (1, 1), (-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1)];

// `inline(always)`: the app is built for size, and each rejection asks about every queen.
impl Track {
    /// The tracks that queens in different rows can share.
    pub(crate) const ACROSS_ROWS: [Self; 3] = [Self::Column, Self::Rising, Self::Falling];

    /// Which track of this kind a square is on, as a number below 2n. The board may be larger than any `Size`.
    #[inline(always)]
    pub(crate) fn number(self, n: usize, row: usize, col: usize) -> usize {
        match self {
            Self::Row => row,
            Self::Column => col,
            Self::Rising => row + col,
            Self::Falling => n + row - col,
        }
    }

    /// Whether both squares are on one track of this kind.
    #[inline(always)]
    pub(crate) fn joins(self, a: Square, b: Square) -> bool {
        let n = Size::MAX.get().into();
        self.number(n, a.row().into(), a.col().into()) == self.number(n, b.row().into(), b.col().into())
    }
}

impl Square {
    /// How a queen here attacks `other`, if she does. She does not attack her own square.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        match (Track::Row.joins(self, other), Track::Column.joins(self, other)) {
            (true, true) => None,
            (true, false) => Some(Direction::Row),
            (false, true) => Some(Direction::Column),
            _ if Track::Rising.joins(self, other) || Track::Falling.joins(self, other) => Some(Direction::Diagonal),
            _ => None,
        }
    }

    /// The squares that a queen here attacks, as eight rays that each run from beside her to the edge.
    pub(crate) fn rays(self) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        STEPS.into_iter().map(move |(down, right)| {
            std::iter::successors(self.offset(down, right), move |square| square.offset(down, right))
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::{
        puzzle::board::{Attacks, Lines, Placement},
        testing::{pins, seeded, size, square},
    };

    #[test]
    fn a_queen_attacks_along_her_row_her_column_and_both_diagonals() {
        let letter = |other| match square(4, "b3").direction_to(other) {
            Some(Direction::Row) => 'r',
            Some(Direction::Column) => 'c',
            Some(Direction::Diagonal) => 'd',
            None => '.',
        };
        assert_eq!(String::from_iter(size(4).squares().map(letter)), ["dcd.", "r.rr", "dcd.", ".c.d"].concat());
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn counts_and_clashes_follow_the_rule(n in 1..=32_u8, places in vec(any::<(u8, u8)>(), 0..8)) {
            let queens = Placement::of(size(n), places.iter().map(|(row, col)| size(n).square(row % n, col % n)));
            let attacks = Attacks::of(&queens);
            for square in size(n).squares() {
                prop_assert_eq!(usize::from(attacks.on(square)), queens.attackers(square).count());
            }
            prop_assert_eq!(queens.has_clash(), queens.clashes().next().is_some());
        }

        #[test]
        fn lines_follow_the_rule(pins in pins()) {
            let lines = Lines::of(pins.queens());
            for square in pins.size().squares() {
                if pins.queens().all(|queen| queen.row() != square.row()) {
                    let is_safe = lines.safe(square.row()) >> square.col() & 1 == 1;
                    prop_assert_eq!(is_safe, pins.attackers(square).next().is_none());
                }
            }
        }
    }
}
