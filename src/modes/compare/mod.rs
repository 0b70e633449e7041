//! Compare: the methods racing on one clock, or one of them in the player of Search.

pub(crate) mod measurements;
mod profile;
pub(crate) mod race;
mod sentences;
mod state;

pub(crate) use state::{Action, Shown, State};

use super::{Carried, Definition, Images, keys::*, search};

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Compare"),
    carried: Carried::Size,
    has_undo: false,
    keys: &[PLAY, FORWARD, BACK, RESTART, ("N", msg!("next solution, or skip to the finish")), SPEED],
    legend: msg!(
        "A red cross is a square that the newest queen has removed, and a dashed frame a dead end. A dotted frame marks where brute force fails, or where a moved queen was."
    ),
    images: Images::Animated,
    snippet_title: |settings, lang| match settings.method {
        Some(_) => (search::DEFINITION.snippet_title)(settings, lang),
        None => tr!(lang, "Ways to solve the {n}-queens puzzle", n = settings.size),
    },
};
