//! The chapter in which the reader writes a solver, in four exercises.
//!
//! `exercise` says what each one asks, `attempt` runs the reader's code, `grade` judges each run, and `work` keeps
//! what they have written.

mod attempt;
mod exercise;
mod grade;
mod lines;
mod positions;
mod sentences;
mod state;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use self::{
    exercise::Exercise,
    state::{Action, Workshop},
    work::Work,
};
