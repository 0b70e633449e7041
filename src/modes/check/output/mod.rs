//! A solver's output, the verdict on it, and its boards.

mod log;
mod phase;
mod sentences;
mod state;

pub(super) use self::state::Saved;
pub(crate) use self::{
    log::PlayedLog,
    phase::{Phase, Refusal},
    state::{Action, Source, State},
};
