//! The six tabs. A mode is a folder, and a line in the table below.
//!
//! Each folder has a `DEFINITION`, a `State` that implements [`ModeState`], its own `Action`s, and a `view`.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod play;
pub(crate) mod search;
pub(crate) mod solutions;
pub(crate) mod walkthrough;

mod action;
mod definition;
mod link;
pub(crate) mod shown;
mod state;
mod table;
#[cfg(feature = "app")]
pub(crate) mod view;

pub(crate) use action::Action;
pub(crate) use definition::{Carried, Definition, Images, keys};
pub(crate) use link::Link;
pub(crate) use state::ModeState;

// In the order of the tabs. The folder's name is the value of the `mode` setting.
table::modes! {
    Search: search,
    Walkthrough: walkthrough,
    Play: play,
    Solutions: solutions,
    Compare: compare,
    Check: check,
}
