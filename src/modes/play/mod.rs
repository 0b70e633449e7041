//! Play, the "Try it" tab: placing queens by hand, with hints and puzzles.

mod completion_query;
mod sentences;
mod state;
mod undo;
#[cfg(feature = "app")]
pub(super) mod view;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, Images, keys::COUNTS};
use crate::settings::Panel;

pub(super) const DEFINITION: Definition = Definition {
    title: "Try it",
    carried: Carried::Queens,
    has_undo: true,
    keys: &[
        ("Ctrl+Z J", "undo"),
        ("Ctrl+Y L", "redo"),
        ("H", "hint"),
        ("Ctrl+V", "paste a position"),
        ("R", "clear the board"),
        COUNTS,
    ],
    legend: "A dot marks an attacked square and a ring a safe one. A red line joins two queens that attack each other.",
    options: &[],
    images: Images::Still,
    embed_choices: &["locked"],
    snippet_title: |settings| format!("Solve the {}-queens puzzle", settings.size),
    panels: &[Panel::Controls, Panel::Narration],
};
