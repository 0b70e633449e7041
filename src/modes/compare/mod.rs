//! Compare: the methods racing on one clock, or one of them step by step.

pub(crate) mod measurements;
mod sentences;
mod state;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, Images, keys::*};

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Compare"),
    carried: Carried::Size,
    has_undo: false,
    keys: &[PLAY, FORWARD, BACK, RESTART, ("N", msg!("skip to the finish")), SPEED],
    legend: msg!(
        "A cross marks a square that is ruled out, and a dashed frame a dead end. A dotted frame marks where brute force fails, where forward checking goes next, and where a repaired queen was."
    ),
    images: Images::None,
    snippet_title: |settings, lang| tr!(lang, "Ways to solve the {n}-queens puzzle", n = settings.size),
};
