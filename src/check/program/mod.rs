//! Judges a run of someone's program, from its trace.
//!
//! `tries` finds the loop that recurses, `reading` works out which square each of its turns is about, `search` makes
//! steps of those, `answer` reads what the program reports, and `judge` weighs the answer and the search.

mod answer;
mod judge;
mod judgement;
mod reading;
mod search;
#[cfg(test)]
mod tests;
mod trace;
mod tries;

pub(crate) use self::{
    judge::judge,
    judgement::{Coding, Correction, Doubt, Finding, Judgement, MoveFault, Outcome, ReadSearch, Start, WrongMove},
};
