//! The six tabs, and the model that holds them. They know no DOM and no clock.
//! A mode is a value of [`Mode`], a folder, and a line in the table below.
//!
//! Each folder has a `DEFINITION`, a `State` that implements [`ModeState`], and its own `Action`s.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod play;
pub(crate) mod search;
pub(crate) mod solutions;
pub(crate) mod walkthrough;

mod action;
mod definition;
mod link;
mod model;
pub(crate) mod shown;
mod state;
mod tab;
mod table;
#[cfg(test)]
mod tests;
mod visit;

pub(crate) use action::Action;
pub(crate) use definition::{Carried, Definition, Images, keys};
pub(crate) use link::{Link, is_long_text};
pub(crate) use model::Model;
pub(crate) use state::{Activity, Clicks, ModeState};

pub(crate) use crate::figure::settings::Mode;
use crate::figure::settings::{Host, Settings};

table::modes! {
    Search: search,
    Walkthrough: walkthrough,
    Play: play,
    Solutions: solutions,
    Compare: compare,
    Check: check,
}
