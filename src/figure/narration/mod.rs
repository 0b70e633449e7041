//! The sentences that several modes say about a board or a search.
//!
//! Each sentence is written whole, with named blanks, so that it can be translated.

mod formulas;
mod guess;
mod methods;
mod repairs;
mod sentence;
mod squares;
mod steps;

pub(crate) use formulas::split_formulas;
pub(crate) use guess::{Mistake, judge_guess, next_move};
pub(crate) use sentence::{Sentence, Tone};
pub(crate) use squares::{describe_board, describe_square};

use crate::{
    figure::drawing::Labels,
    puzzle::board::{Direction, Line, Order, Placement, Size, Square},
    words::Lang,
};

/// Beyond this many, queens are counted and not named.
const MOST_NAMED_QUEENS: u64 = 4;

/// Fills a sentence's blanks with the names that the board's labels give.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Narrator {
    pub(crate) size: Size,
    pub(crate) labels: Labels,
    pub(crate) lang: Lang,
}

impl Narrator {
    /// Marked as a [`Sentence`] expects.
    pub(crate) fn square(self, square: Square) -> String {
        let lang = self.lang;
        match self.labels {
            Labels::None => {
                tr!(
                    lang,
                    "the {col} square of the {row} row",
                    col = lang.ordinal(square.col() + 1),
                    row = lang.ordinal(square.row() + 1)
                )
            }
            labels => format!("*{}*", labels.square(square)),
        }
    }

    /// "row 3", "column c" or "the 2nd row".
    pub(crate) fn line(self, line: Line) -> String {
        let lang = self.lang;
        let (name, nth) = (self.labels.line(self.size, line), lang.ordinal(line.index + 1));
        match (line.order, self.labels) {
            (Order::Rows, Labels::None) => tr!(lang, "the {nth} row", nth),
            (Order::Columns, Labels::None) => tr!(lang, "the {nth} column", nth),
            (Order::Rows, _) => tr!(lang, "row {name}", name),
            (Order::Columns, _) => tr!(lang, "column {name}", name),
        }
    }

    /// "d5 and b4", or "these 7 queens".
    pub(crate) fn queens(self, queens: &Placement) -> String {
        match queens.len() as u64 {
            count if count > MOST_NAMED_QUEENS || self.labels == Labels::None => {
                plural!(self.lang, count, "this queen", "these {count} queens")
            }
            _ => self.lang.listed(&Vec::from_iter(queens.queens().map(|queen| self.square(queen)))),
        }
    }

    /// "by b4 along its column and by c3 along a diagonal"
    fn by_attackers(self, square: Square, queens: &Placement) -> String {
        let lang = self.lang;
        let on_line = |line| {
            let attackers = queens.queens().filter(|queen| queen.direction_to(square) == Some(line));
            let attackers = Placement::of(self.size, attackers);
            let count = attackers.len() as u64;
            let names = if self.labels == Labels::None {
                plural!(lang, count, "a queen", "{count} queens")
            } else {
                self.queens(&attackers)
            };
            Some(match (line, attackers.len()) {
                (_, 0) => return None,
                (Direction::Row, _) => tr!(lang, "by {names} along its row", names),
                (Direction::Column, _) => tr!(lang, "by {names} along its column", names),
                (Direction::Diagonal, 1) => tr!(lang, "by {names} along a diagonal", names),
                (Direction::Diagonal, _) => tr!(lang, "by {names} along its diagonals", names),
            })
        };
        let lines = [Direction::Row, Direction::Column, Direction::Diagonal];
        lang.listed(&Vec::from_iter(lines.into_iter().filter_map(on_line)))
    }
}
