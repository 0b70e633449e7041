//! What an author adds to a board. Squares are held by their chess names, so they fit any board that has them.

use std::fmt;

use super::art;
use crate::puzzle::board::{Size, Square, file_name};

/// A square's column, and its rank from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Named(u8, u8);

impl Named {
    pub(crate) fn on(self, size: Size) -> Option<Square> {
        Square::new(size, size.get().checked_sub(self.1)?, self.0)
    }
}

impl From<Square> for Named {
    fn from(square: Square) -> Self {
        Self(square.col(), square.size().get() - square.row())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    Square(Named),
    Column(u8),
    Rank(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow(pub(crate) Named, pub(crate) Named);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SquareText(pub(crate) Named, pub(crate) String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) highlight: Vec<Highlight>,
    pub(crate) rays: Vec<Named>,
    pub(crate) arrows: Vec<Arrow>,
    pub(crate) text: Vec<SquareText>,
}

impl Marks {
    pub(super) fn highlights(&self, size: Size) -> String {
        art::area(size, &|square| {
            let named = Named::from(square);
            [Highlight::Square(named), Highlight::Column(named.0), Highlight::Rank(named.1)]
                .iter()
                .any(|one| self.highlight.contains(one))
        })
    }

    pub(super) fn ray_lines(&self, size: Size) -> String {
        let to_edge = |queen: Square, (down, right)| {
            let edge = std::iter::successors(queen.offset(down, right), |square| square.offset(down, right)).last()?;
            Some(art::line(queen, edge, false))
        };
        let queens = self.rays.iter().filter_map(|queen| queen.on(size));
        queens.flat_map(|queen| art::DIRECTIONS.map(|direction| to_edge(queen, direction))).flatten().collect()
    }

    pub(super) fn arrow_lines(&self, size: Size) -> String {
        self.arrows.iter().filter_map(|Arrow(from, to)| Some(art::arrow(from.on(size)?, to.on(size)?))).collect()
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", file_name(self.0), self.1)
    }
}

impl fmt::Display for Highlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::Column(col) => f.write_str(&file_name(*col)),
            Self::Rank(rank) => rank.fmt(f),
        }
    }
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl fmt::Display for SquareText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}
