//! Ways to solve the puzzle, step by step. Each is a file that implements [`Algorithm`].
//!
//! Their cost is counted in **checks**: a check asks whether, or how often, one square is attacked.
//! Every square that a method looks at is a check, so no look-ahead is free.

mod algorithm;
mod backtracking;
mod brute_force;
mod forward_checking;
mod min_conflicts;
mod race;
mod repair;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    algorithm::{BUDGET, Cost, Limit},
    min_conflicts::conflicts_in,
    race::{Race, checks_a_step},
    solver::Solver,
};
pub use self::{
    repair::{is_solution, repair},
    solver::Method,
};
pub(crate) use super::timeline::Status;
