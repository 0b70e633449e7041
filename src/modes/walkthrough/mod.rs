//! Walkthrough: a story told in scenes, with questions. It is ours, of the 4-queens search, unless an author gives their own.

mod blanks;
mod cost;
pub(crate) mod ours;
mod script;
mod stage;
mod state;
pub(crate) mod write;

pub(crate) use self::{
    cost::{Cost, LARGEST_N},
    script::Script,
    state::{Action, State},
};
use super::{Carried, Definition, keys::*, search};

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Walkthrough"),
    carried: Carried::Nothing,
    keys: &[PLAY, FORWARD, BACK, RESTART, SOLUTIONS, COUNTS, SPEED],
    snippet_title: |settings, lang| match settings.size {
        _ if settings.story.is_empty() => tr!(lang, "The 4-queens walkthrough").to_owned(),
        n => tr!(lang, "The {n}-queens puzzle, scene by scene", n),
    },
    ..search::DEFINITION
};
