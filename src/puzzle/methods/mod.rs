//! Ways to solve the puzzle, step by step. Each is a file that implements [`Algorithm`](algorithm::Algorithm).
//!
//! Their cost is counted in queens placed, and in **checks**: a check asks whether, or how often, one square is attacked.
//! Every square that a method looks at is a check, so no look-ahead is free.

mod algorithm;
mod annealing;
mod backtracking;
mod brute_force;
mod forward_checking;
mod full_board;
mod hill_climbing;
mod method;
mod min_conflicts;
mod race;
mod repair;
mod setup;
mod solver;
mod starts;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    algorithm::{BUDGET, Cost, Limit, Measure},
    min_conflicts::conflicts_in,
    race::{Race, Runner, checks_a_step},
    solver::Solver,
    starts::{STARTS, Starts, Tally},
};
pub use self::{
    method::Method,
    repair::{is_solution, repair},
    setup::{MOST_SIDEWAYS, Pick, Setup, line_without_one_queen},
};
pub(crate) use super::timeline::Status;
