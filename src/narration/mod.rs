//! The sentences that several modes say about a board or a search.
//!
//! Each sentence is written whole, with named blanks, so that it can be translated.

mod guess;
mod search;
mod sentence;
mod squares;

pub(crate) use guess::{Mistake, judge_guess, next_move};
pub(crate) use sentence::{Sentence, Tone};
pub(crate) use squares::describe_square;

use crate::{
    board::{Line, Placement, Size, Square},
    drawing::Labels,
    words::listed,
};

/// Beyond this many, queens are counted and not named.
const MOST_NAMED_QUEENS: usize = 4;

/// Fills a sentence's blanks with the names that the board's labels give.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Narrator {
    pub(crate) size: Size,
    pub(crate) labels: Labels,
}

impl Narrator {
    /// Marked as a [`Sentence`] expects.
    pub(crate) fn square(self, square: Square) -> String {
        format!("*{}*", self.labels.square(square))
    }

    pub(crate) fn row(self, row: u8) -> String {
        self.labels.row(self.size, row)
    }

    /// "d5 and b4", or "these 7 queens".
    pub(crate) fn queens(self, queens: &Placement) -> String {
        match queens.len() {
            count if count > MOST_NAMED_QUEENS => format!("these {count} queens"),
            _ => listed(&Vec::from_iter(queens.queens().map(|queen| self.square(queen)))),
        }
    }

    /// "by b4 along its column and by c3 along a diagonal"
    fn by_attackers(self, square: Square, queens: &Placement) -> String {
        let on_line = |line| {
            let attackers = queens.queens().filter(|queen| queen.line_to(square) == Some(line));
            let attackers = Placement::of(self.size, attackers);
            let names = self.queens(&attackers);
            Some(match (line, attackers.len()) {
                (_, 0) => return None,
                (Line::Row, _) => format!("by {names} along its row"),
                (Line::Column, _) => format!("by {names} along its column"),
                (Line::Diagonal, 1) => format!("by {names} along a diagonal"),
                (Line::Diagonal, _) => format!("by {names} along its diagonals"),
            })
        };
        let lines = [Line::Row, Line::Column, Line::Diagonal];
        listed(&Vec::from_iter(lines.into_iter().filter_map(on_line)))
    }
}
