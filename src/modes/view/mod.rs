//! The parts that several modes' views are built from.

pub(super) mod code_choices;
mod context;
pub(super) mod search_panels;
pub(crate) mod setup;
mod stage;
pub(super) mod transport;

pub(crate) use context::{Callbacks, ViewContext};
pub(super) use stage::{Parts, board_key, narration, stage};

/// The text of the style sheets with these names, as `build.rs` has compiled them.
macro_rules! style_sheets {
    ($($name:literal)*) => {
        concat!($(include_str!(concat!(env!("OUT_DIR"), "/", $name, ".css"))),*)
    };
}
pub(crate) use style_sheets;
