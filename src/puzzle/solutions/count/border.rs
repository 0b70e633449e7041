//! Every solution has one queen on each side of the board, and a corner queen serves two sides.
//!
//! A symmetry maps the solutions with one border onto those with its image, one to one.
//! So of each family of up to eight borders, only one has to be searched.

use crate::{
    puzzle::board::{Size, Square},
    puzzle::solutions::PartialSolution,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Border {
    size: Size,
    /// Each queen's distance along her side, going clockwise: top, right, bottom, left.
    along: [u8; 4],
}

impl Border {
    /// The least border of each family whose queens are safe from each other.
    pub(super) fn one_of_each_family(size: Size) -> impl Iterator<Item = Self> {
        let n = u32::from(size.get());
        // The least of a family has its top queen in the left half, or its mirror image would be less.
        (0..n.div_ceil(2) * n.pow(3))
            .map(move |digits| Self { size, along: [3, 2, 1, 0].map(|place| (digits / n.pow(place) % n) as u8) })
            .filter(|border| border.along.iter().all(|&along| along >= border.along[0]))
            .filter(|border| border.images().iter().all(|image| border <= image) && border.is_safe())
    }

    /// Under each of the four turns, then each of them mirrored.
    pub(super) fn images(self) -> [Self; 8] {
        let [top, right, bottom, left] = self.along;
        let mirrored = [top, left, bottom, right].map(|along| self.size.last() - along);
        std::array::from_fn(|index| {
            let mut along = if index < 4 { self.along } else { mirrored };
            along.rotate_right(index % 4);
            Self { along, ..self }
        })
    }

    pub(super) fn partial(self) -> PartialSolution {
        self.squares().into_iter().fold(PartialSolution::empty(self.size), |partial, queen| {
            partial.with(queen.row(), queen.col()).unwrap_or(partial)
        })
    }

    fn squares(self) -> [Square; 4] {
        let ([top, right, bottom, left], last) = (self.along, self.size.last());
        [(0, top), (right, last), (last, last - bottom), (last - left, 0)].map(|(row, col)| self.size.square(row, col))
    }

    fn is_safe(self) -> bool {
        let squares = self.squares();
        squares.iter().all(|queen| squares.iter().all(|&other| queen.direction_to(other).is_none()))
    }
}
