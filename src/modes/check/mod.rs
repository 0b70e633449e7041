//! Check: a solver's output, the verdict on it, and its boards.

mod log;
mod phase;
mod sentences;
mod state;

pub(crate) use self::{
    log::PlayedLog,
    phase::{Phase, Refusal},
    state::{Action, Source, State},
};

use super::{Carried, Definition, Images, play};

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Check"),
    carried: Carried::Nothing,
    has_undo: false,
    keys: &[
        ("Ctrl+V", msg!("paste a text")),
        ("→ L", msg!("next board or step")),
        ("← J", msg!("previous board or step")),
        ("Space K", msg!("play or pause a log")),
    ],
    legend: play::DEFINITION.legend,
    images: Images::None,
    snippet_title: |_, lang| tr!(lang, "Check your N-Queens solver").to_owned(),
};
