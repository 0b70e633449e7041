//! Tries every board that has one queen a row, counting up in base n with a digit for each row. A step is one board.
//!
//! A board is tested from the top, a check for each queen, as far as the first one that is attacked.

use super::{About, Algorithm, Cost, Limit, Status};
use crate::{
    figure::drawing::Picture,
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::board::{Placement, Size, Square, bits},
    puzzle::solutions::PartialSolution,
};

#[derive(Clone, Debug)]
pub(crate) struct BruteForce {
    pins: PartialSolution,
    /// A digit for each open row.
    columns: [u8; Size::MAX.get() as usize],
    /// The first queen that is attacked.
    attacked: Option<Square>,
    cost: Cost,
    status: Status,
}

impl BruteForce {
    fn squares(&self) -> impl Iterator<Item = Square> {
        bits(self.pins.empty_rows).map(|row| self.pins.size.square(row, self.columns[usize::from(row)]))
    }

    /// Counts on by `boards`. Returns false if that passes the last board.
    fn advance(&mut self, mut boards: u64) -> bool {
        let n = u64::from(self.pins.size.get());
        for row in (0..self.pins.size.get()).rev().filter(|row| self.pins.empty_rows >> row & 1 == 1) {
            let digit = &mut self.columns[usize::from(row)];
            let sum = u64::from(*digit) + boards % n;
            (*digit, boards) = ((sum % n) as u8, boards / n + sum / n);
        }
        boards == 0
    }

    /// Passes over the boards that differ only below the attacked queen. They fail just as this one did.
    fn skip_alike(&mut self, attacked: Square, limit: Limit) -> bool {
        let (size, below) = (self.pins.size, self.pins.empty_rows & (!1 << attacked.row()));
        let checks_each = u64::from((self.pins.empty_rows ^ below).count_ones());
        let alike = bits(below).fold(0_u64, |alike, row| {
            alike
                .saturating_mul(size.get().into())
                .saturating_add((size.last() - self.columns[usize::from(row)]).into())
        });
        let room = (limit.steps - self.cost.steps).min((limit.checks - self.cost.checks) / checks_each);
        let skipped = if limit == Limit::NONE { alike } else { alike.min(room) };
        if skipped == alike {
            bits(below).for_each(|row| self.columns[usize::from(row)] = size.last());
        } else {
            self.advance(skipped);
        }
        self.count(skipped, skipped.saturating_mul(checks_each));
        skipped > 0
    }

    fn count(&mut self, steps: u64, checks: u64) {
        self.cost.steps = self.cost.steps.saturating_add(steps);
        self.cost.checks = self.cost.checks.saturating_add(checks);
    }
}

impl Algorithm for BruteForce {
    const ABOUT: About = About {
        title: msg!("Brute force"),
        help: "Goes through every board that has one queen a row; those that fail alike are passed over in one go",
        description: msg!(
            "Try every board with one queen a row until one is safe. A clash at the top does not stop it from trying all that lies below."
        ),
        is_random: false,
        is_exhaustive: true,
    };

    fn start(pins: PartialSolution, _: u64) -> Self {
        Self { pins, columns: [0; _], attacked: None, cost: Cost::default(), status: Status::Searching }
    }

    /// Only the first clash is drawn, since that is where its test ends.
    fn picture(&self) -> Picture {
        let queens = self.queens();
        let mut picture = Picture::still(queens, self.pins.queens());
        (picture.pointed, picture.shows_attacks) = (self.attacked, false);
        if let Some(queen) = self.attacked {
            let above = queens.attackers(queen).filter(|&attacker| attacker < queen);
            picture.threats = above.map(|attacker| (attacker, queen)).collect();
        }
        picture
    }

    fn tell_last_step(&self, narrator: Narrator) -> Option<Sentence> {
        let lang = narrator.lang;
        let (number, queen) = (lang.grouped(self.cost.steps), narrator.square(self.attacked?));
        let text = tr!(lang, "Board {number} fails at {queen}, which is attacked from above.", number, queen);
        Some(Sentence::new(Tone::Bad, tr!(lang, "Attacked"), text))
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn status(&self) -> Status {
        self.status
    }

    fn queens(&self) -> Placement {
        self.squares().filter(|_| self.cost.steps > 0).fold(self.pins.queens(), Placement::with)
    }

    fn leap(&mut self, limit: Limit) -> u64 {
        let effort = self.pins.size.get().into();
        if self.attacked.is_some_and(|attacked| self.skip_alike(attacked, limit)) {
            return effort;
        }
        let last = self.columns;
        if self.cost.steps > 0 && !self.advance(1) {
            (self.columns, self.status) = (last, Status::Exhausted);
            return effort;
        }
        let (mut position, mut checks) = (self.pins, 0);
        let attacked = self.squares().find(|queen| {
            checks += 1;
            position.with(queen.row(), queen.col()).map(|next| position = next).is_none()
        });
        self.count(1, checks);
        (self.attacked, self.status) = (attacked, attacked.map_or(Status::Solved, |_| Status::Searching));
        effort
    }
}
