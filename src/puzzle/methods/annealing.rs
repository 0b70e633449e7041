//! Picks a move at random. It makes one that adds d conflicts with the chance e^(−d/T), and any other always.
//!
//! The temperature T starts at 1 and falls by 1% after every n steps. Below 0.01 it gives up.
//! A step costs two checks: the queen's square, and the one that she may go to.

use super::{
    algorithm::{Algorithm, Cost, Limit},
    full_board::FullBoard,
    setup::Setup,
};
use crate::puzzle::timeline::{Choice, Moment, Status};

const FIRST_TEMPERATURE: f64 = 1.0;
const COOLING: f64 = 0.99;
const LAST_TEMPERATURE: f64 = 0.01;
const MILLION: u32 = 1_000_000;

#[derive(Clone, Debug)]
pub(super) struct Annealing {
    board: FullBoard,
    /// Of the last step.
    temperature: f64,
    /// That the last step's move had, in millionths.
    chance: u32,
}

impl Annealing {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { board: FullBoard::new(setup), temperature: FIRST_TEMPERATURE, chance: MILLION }
    }

    fn next_temperature(&self) -> f64 {
        let steps = self.board.cost.steps;
        let cools = steps > 0 && steps.is_multiple_of(self.board.size.get().into());
        if cools { self.temperature * COOLING } else { self.temperature }
    }
}

impl Algorithm for Annealing {
    fn cost(&self) -> Cost {
        Cost { checks: 2 * self.board.cost.steps, ..self.board.cost }
    }

    fn status(&self) -> Status {
        if self.board.conflicts == 0 {
            Status::Solved
        } else if self.next_temperature() < LAST_TEMPERATURE {
            Status::GaveUp
        } else {
            Status::Searching
        }
    }

    fn leap(&mut self, _: Limit) -> u64 {
        self.temperature = self.next_temperature();
        let board = &mut self.board;
        board.cost.steps += 1;
        if let Some(row) = board.one_of(board.open_rows)
            && let Some(col) = board.one_of(board.size.mask() ^ 1 << board.queen(row).col())
        {
            let to = board.size.square(row, col);
            // The system's own `exp` may round differently from one machine to the next.
            let chance = libm::exp(-f64::from(board.change_of(to)) / self.temperature).min(1.0);
            self.chance = (chance * f64::from(MILLION)) as u32;
            if board.below(MILLION) < self.chance { board.shift(to) } else { board.refuse(to) }
        }
        8
    }

    fn moment(&self) -> Moment {
        let temperature = (self.temperature * f64::from(MILLION)) as u32;
        self.board.moment(Choice::ByChance { temperature, chance: self.chance })
    }
}
