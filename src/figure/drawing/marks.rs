//! What an author adds to a board. Squares are held by their chess names, so they fit any board that has them.

use std::fmt;

use super::art;
use crate::{
    puzzle::board::{Size, Square, file_name},
    words::keyword::{Keyword, keywords},
};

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
pub(crate) struct Highlight {
    pub(crate) colour: Colour,
    pub(crate) area: Area,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    Square(Named),
    Column(u8),
    Rank(u8),
    /// Two squares of one row, column or diagonal, and those between them.
    Between(Named, Named),
}

keywords! {
    /// Of a highlight. All but the first also have stripes of their own, for those who cannot tell the colours apart.
    enum Colour {
        Yellow = "yellow",
        Red = "red",
        Blue = "blue",
        Green = "green",
        Purple = "purple",
    }
}

impl Area {
    fn contains(self, square: Named) -> bool {
        match self {
            Self::Square(own) => own == square,
            Self::Column(col) => square.0 == col,
            Self::Rank(rank) => square.1 == rank,
            Self::Between(from, to) => {
                let offset =
                    |end: Named| (i32::from(end.0) - i32::from(square.0), i32::from(end.1) - i32::from(square.1));
                let (a, b) = (offset(from), offset(to));
                // The two ends lie in line with it, and on opposite sides.
                a.0 * b.1 == a.1 * b.0 && a.0 * b.0 + a.1 * b.1 <= 0
            }
        }
    }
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
    pub(super) fn highlights(&self, colour: Colour, size: Size) -> String {
        let is_tinted =
            |square: Square| self.highlight.iter().any(|one| one.colour == colour && one.area.contains(square.into()));
        let stripes = match colour {
            Colour::Yellow => return art::area(size, &is_tinted),
            Colour::Red => art::LEVEL_STRIPES,
            Colour::Blue => art::UPRIGHT_STRIPES,
            Colour::Green => art::RISING_STRIPES,
            Colour::Purple => art::FALLING_STRIPES,
        };
        art::stamp(stripes, &mut size.squares().filter(|&square| is_tinted(square)))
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
        if self.colour != Colour::Yellow {
            write!(f, "{}:", self.colour.word())?;
        }
        match self.area {
            Area::Square(square) => square.fmt(f),
            Area::Column(col) => f.write_str(&file_name(col)),
            Area::Rank(rank) => rank.fmt(f),
            Area::Between(from, to) => write!(f, "{from}-{to}"),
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
