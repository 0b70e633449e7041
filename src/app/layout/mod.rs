//! The parts that several modes' views are built from.

pub(crate) mod code_choices;
mod context;
pub(crate) mod method_choice;
pub(crate) mod search_panels;
pub(crate) mod setup;
mod stage;
pub(crate) mod transport;

pub(crate) use context::{Callbacks, ViewContext};
pub(crate) use stage::{Parts, board_key, narration, stage};
