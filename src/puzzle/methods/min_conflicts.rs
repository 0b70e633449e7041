//! Starts with a random queen in each row, and keeps moving an attacked one to the least attacked square of her row.
//!
//! Each step costs a check for each queen, to see who is attacked, and a move one more for each square of the row.

use super::{About, Algorithm, Cost, Limit, Status};
use crate::{
    figure::drawing::{Counted, Picture, Role, Weights},
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::board::{Placement, Square, bits},
    puzzle::solutions::PartialSolution,
};

/// It scatters the queens afresh after this many moves a row, since it can circle for ever.
const MOVES_A_ROW: u64 = 8;
/// A board that has a solution nearly always yields in the first two.
const MOST_STARTS: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Repair {
    Scatter { is_first: bool },
    Move { from: Square, to: Square },
}

#[derive(Clone, Debug)]
pub(crate) struct MinConflicts {
    pins: PartialSolution,
    queens: Placement,
    random: fastrand::Rng,
    last: Option<Repair>,
    cost: Cost,
    status: Status,
}

impl MinConflicts {
    /// Each square of a row, and how many queens of other rows attack it.
    fn conflicts_in(&self, row: u8) -> impl Iterator<Item = (Square, u64)> {
        let size = self.pins.size;
        let squares = (0..size.get()).map(move |col| size.square(row, col));
        squares.map(move |square| {
            (square, self.queens.attackers(square).filter(|queen| queen.row() != row).count() as u64)
        })
    }

    /// It draws a `u32`, since a `usize` would differ between wasm and native code.
    fn pick(&mut self, squares: &[Square]) -> Option<Square> {
        squares.get(self.random.u32(..squares.len().max(1) as u32) as usize).copied()
    }

    fn scatter(&mut self) -> Repair {
        let size = self.pins.size;
        let queens =
            bits(self.pins.empty_rows).map(|row| size.square(row, self.random.u32(..u32::from(size.get())) as u8));
        self.queens = queens.fold(self.pins.queens(), Placement::with);
        Repair::Scatter { is_first: self.cost.steps == 0 }
    }

    fn move_one(&mut self) -> Option<Repair> {
        let is_in_trouble = |queen: &Square| {
            self.pins.empty_rows >> queen.row() & 1 == 1 && self.queens.attackers(*queen).next().is_some()
        };
        let attacked: Vec<_> = self.queens.queens().filter(is_in_trouble).collect();
        let from = self.pick(&attacked)?;
        // She must move, even to a worse square. That gets it out of most local minima.
        let others: Vec<_> = self.conflicts_in(from.row()).filter(|&(square, _)| square != from).collect();
        let least = others.iter().map(|&(_, conflicts)| conflicts).min()?;
        let best: Vec<_> =
            others.iter().filter(|&&(_, conflicts)| conflicts == least).map(|&(square, _)| square).collect();
        let to = self.pick(&best)?;
        self.queens = self.queens.toggled(from).with(to);
        self.cost.checks += u64::from(self.pins.size.get());
        Some(Repair::Move { from, to })
    }
}

impl Algorithm for MinConflicts {
    const ABOUT: About = About {
        title: msg!("Min-conflicts"),
        help: "Repairs a random board, and prints one solution",
        description: msg!(
            "Start at random, and move an attacked queen to the least attacked square of her row. It can never prove that there is no solution."
        ),
        is_random: true,
        is_exhaustive: false,
    };

    fn start(pins: PartialSolution, seed: u64) -> Self {
        Self {
            pins,
            queens: pins.queens(),
            random: fastrand::Rng::with_seed(seed),
            last: None,
            cost: Cost::default(),
            status: Status::Searching,
        }
    }

    fn picture(&self) -> Picture {
        let mut picture = Picture::of_position(self.queens, self.pins.queens());
        picture.shows_attacks = false;
        let Some(Repair::Move { from, to }) = self.last else {
            return picture;
        };
        let values = self.conflicts_in(to.row()).collect();
        picture.weights = Some(Weights { values, counted: Counted::Attackers });
        picture.pointed = Some(from);
        picture.about(to, Role::Standing)
    }

    fn tell_last_step(&self, narrator: Narrator) -> Option<Sentence> {
        let lang = narrator.lang;
        let step = match self.last? {
            Repair::Move { from, to } => {
                let (from, to) = (narrator.square(from), narrator.square(to));
                Sentence::new(
                    Tone::Good,
                    tr!(lang, "Move"),
                    tr!(lang, "{from} moves to {to}, the least attacked.", from, to),
                )
            }
            Repair::Scatter { is_first: false } => Sentence::new(
                Tone::Plain,
                tr!(lang, "Start over"),
                tr!(lang, "It was stuck, and scatters the queens again."),
            ),
            Repair::Scatter { is_first: true } => {
                Sentence::new(Tone::Plain, tr!(lang, "Scatter"), tr!(lang, "Each row gets a queen at random."))
            }
        };
        let count = self.queens.clashes().count() as u64;
        Some(step.and(&plural!(lang, count, "In conflict: {count} pair.", "In conflict: {count} pairs."), lang))
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn status(&self) -> Status {
        self.status
    }

    fn queens(&self) -> Placement {
        self.queens
    }

    fn leap(&mut self, _: Limit) -> u64 {
        let n = u64::from(self.pins.size.get());
        let steps_a_start = MOVES_A_ROW * n;
        if self.status == Status::Solved || self.cost.steps == MOST_STARTS * steps_a_start {
            self.status = Status::GaveUp;
            return 1;
        }
        self.last = match self.cost.steps % steps_a_start {
            0 => Some(self.scatter()),
            _ => self.move_one(),
        };
        self.cost.steps += 1;
        self.cost.checks += n;
        if self.queens.is_solution() {
            self.status = Status::Solved;
        }
        n * n
    }
}
