//! Walkthrough: the 4-queens search told in scenes, with questions.

mod state;
pub(crate) mod story;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, keys::*, search};

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Walkthrough"),
    carried: Carried::Nothing,
    keys: &[PLAY, FORWARD, BACK, RESTART, SOLUTIONS, COUNTS, SPEED],
    snippet_title: |_, lang| tr!(lang, "The 4-queens walkthrough").to_owned(),
    ..search::DEFINITION
};
