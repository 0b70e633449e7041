//! Backtracking that keeps track of every empty row's safe squares, and fills the row with the fewest first.
//!
//! Placing a queen costs a check for her square, and one for each square that was still safe in another row.

use super::{About, Algorithm, Cost, Limit, Status};
use crate::{
    figure::drawing::{Picture, Role},
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::board::{Line, Placement, Size, Square, bits},
    puzzle::solutions::PartialSolution,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Place(Square),
    Remove(Square),
}

#[derive(Clone, Debug)]
pub(crate) struct ForwardChecking {
    position: PartialSolution,
    /// The rows in the order in which they were filled.
    rows: [u8; Size::MAX.get() as usize],
    depth: usize,
    last: Option<Move>,
    cost: Cost,
    status: Status,
}

impl ForwardChecking {
    /// The empty row with the fewest safe squares, and those squares. Of equals, the top one.
    fn tightest_row(&self) -> Option<(u8, u32)> {
        bits(self.position.empty_rows)
            .map(|row| (row, self.position.safe(row)))
            .min_by_key(|(_, safe)| safe.count_ones())
    }

    fn place(&mut self, row: u8, col: u8) {
        let others = bits(self.position.empty_rows ^ (1 << row)).map(|other| self.position.safe(other).count_ones());
        self.cost.checks += 1 + u64::from(others.sum::<u32>());
        self.cost.placed += 1;
        self.position.toggle(row, col);
        self.rows[self.depth] = row;
        self.depth += 1;
        self.last = Some(Move::Place(self.position.size.square(row, col)));
    }

    fn remove(&mut self) {
        self.depth -= 1;
        let row = self.rows[self.depth];
        let col = self.position.column(row);
        self.position.toggle(row, col);
        self.last = Some(Move::Remove(self.position.size.square(row, col)));
    }
}

impl Algorithm for ForwardChecking {
    const ABOUT: About = About {
        title: msg!("Forward checking"),
        help: "Fills the row with the fewest safe squares first",
        description: msg!(
            "Cross off what each queen attacks, and fill the tightest row first. It sees dead ends sooner, but pays to look ahead at every step."
        ),
        is_random: false,
        is_exhaustive: true,
    };

    fn start(position: PartialSolution, _: u64) -> Self {
        Self { position, rows: [0; _], depth: 0, last: None, cost: Cost::default(), status: Status::Searching }
    }

    fn picture(&self) -> Picture {
        let (queens, size) = (self.queens(), self.position.size);
        let mut picture = Picture::still(queens, Placement::empty(size));
        match (self.last, self.tightest_row()) {
            (Some(Move::Remove(square)), _) => picture.about(square, Role::Lifted),
            (Some(Move::Place(queen)), Some((row, safe))) => {
                let is_newly_ruled_out = |square: &Square| {
                    self.position.empty_rows >> square.row() & 1 == 1 && queens.attackers(*square).eq([queen])
                };
                picture.crossed = size.squares().filter(is_newly_ruled_out).collect();
                picture.dead_line = (safe == 0).then_some(Line::row(row));
                picture.pointed = bits(safe).next().map(|col| size.square(row, col));
                picture.about(queen, Role::Standing)
            }
            _ => picture,
        }
    }

    fn tell_last_step(&self, narrator: Narrator) -> Option<Sentence> {
        let lang = narrator.lang;
        let (row, safe) = self.tightest_row().unwrap_or_default();
        let (Move::Place(square) | Move::Remove(square)) = self.last?;
        let (queen, row, count) =
            (narrator.square(square), narrator.line(Line::row(row)), u64::from(safe.count_ones()));
        Some(match self.last? {
            Move::Place(_) if count == 0 => Sentence::new(
                Tone::Bad,
                tr!(lang, "Dead end"),
                tr!(lang, "{queen} leaves {row} no safe square.", queen, row),
            ),
            Move::Place(_) => Sentence::new(
                Tone::Good,
                tr!(lang, "Place"),
                plural!(
                    lang,
                    count,
                    "A queen goes on {queen}. Next is {row}, with {count} safe square.",
                    "A queen goes on {queen}. Next is {row}, with {count} safe squares.",
                    queen,
                    row
                ),
            ),
            Move::Remove(_) => Sentence::new(
                Tone::Plain,
                tr!(lang, "Backtrack"),
                tr!(lang, "The queen on {queen} leads nowhere, and is taken back.", queen),
            ),
        })
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn status(&self) -> Status {
        self.status
    }

    fn queens(&self) -> Placement {
        self.position.queens()
    }

    fn leap(&mut self, _: Limit) -> u64 {
        let (row, untried) = match self.last {
            Some(Move::Remove(square)) => (square.row(), self.position.safe(square.row()) & (!1 << square.col())),
            _ => self.tightest_row().unwrap_or_default(),
        };
        match bits(untried).next() {
            Some(col) => self.place(row, col),
            None if self.depth > 0 => self.remove(),
            // With every row pinned, the first step finds the solution.
            None if self.position.empty_rows == 0 && self.cost.steps == 0 => {}
            None => {
                self.status = Status::Exhausted;
                return 1;
            }
        }
        self.cost.steps += 1;
        self.status = if self.position.empty_rows == 0 { Status::Solved } else { Status::Searching };
        self.position.size.get().into()
    }
}
