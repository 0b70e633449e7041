//! Your code: a reader's program, run and watched, or what it printed, checked.

mod beside;
pub(crate) mod output;
pub(crate) mod program;
mod state;

pub(crate) use self::{
    beside::Beside,
    state::{Action, State},
};
use super::{Carried, Definition, Images, play};

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Your code"),
    carried: Carried::Nothing,
    has_undo: false,
    keys: &[
        ("Ctrl+V", msg!("paste a text")),
        ("Ctrl+Enter", msg!("run, from the editor")),
        ("Esc Tab", msg!("leave the editor")),
        ("→ L", msg!("next board or step")),
        ("← J", msg!("previous board or step")),
        (". ,", msg!("next, previous line")),
        super::keys::PLAY,
    ],
    legend: play::DEFINITION.legend,
    images: Images::None,
    snippet_title: |_, lang| tr!(lang, "Check your N-Queens solver").to_owned(),
};
