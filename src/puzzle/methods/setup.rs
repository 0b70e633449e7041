//! A method, with all that decides its run.

use serde::{Deserialize, Serialize};

use super::method::Method;
use crate::{
    puzzle::board::{Line, Order, Placement, Size},
    puzzle::solutions::PartialSolution,
    words::keyword::Keyword,
};

/// The largest value of [`Setup::sideways`]. Courses use 100.
pub const MOST_SIDEWAYS: u64 = 10_000;

/// The row that forward checking fills next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Pick {
    /// The one with the fewest safe squares; of equals, the first
    Fewest,
    /// The first that has no queen
    InOrder,
}

impl Keyword for Pick {
    const WORDS: &[(&str, Self)] = &[("fewest", Self::Fewest), ("in-order", Self::InOrder)];
}

/// The same setup gives the same run everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Setup {
    pub method: Method,
    /// If any attack each other, the run has none.
    pub pins: Placement,
    pub order: Order,
    pub pick: Pick,
    pub seed: u64,
    /// The board that a method repairs. Unless each line has one queen, that is a random one.
    pub start: Placement,
    /// How many level moves in a row hill climbing may make.
    pub sideways: u64,
}

impl Setup {
    /// On an empty board, with the default for each choice.
    pub fn new(method: Method, size: Size) -> Self {
        let empty = Placement::empty(size);
        Self { method, pins: empty, order: Order::Rows, pick: Pick::Fewest, seed: 1, start: empty, sideways: 0 }
    }

    /// The same run on the transposed board, if it is in column order.
    pub(super) fn in_rows(self) -> Self {
        let (pins, start) = (self.order.transposed(&self.pins), self.order.transposed(&self.start));
        Self { pins, start, order: Order::Rows, ..self }
    }

    pub(super) fn position(&self) -> PartialSolution {
        PartialSolution::of(&self.pins).unwrap_or(PartialSolution::empty(self.pins.size()))
    }
}

/// The number, from 0, of the first row or column that keeps these queens from being a start.
pub fn line_without_one_queen(queens: &Placement, order: Order) -> Option<u8> {
    let count_in = |index| queens.queens().filter(|&queen| Line { order, index }.contains(queen)).count();
    (0..queens.size().get()).find(|&index| count_in(index) != 1)
}
