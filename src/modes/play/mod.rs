//! Play, the "Try it" tab: placing queens by hand, with hints and puzzles.

mod completion_query;
mod sentences;
mod state;
mod undo;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, Images, keys::COUNTS};

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Try it"),
    carried: Carried::Queens,
    has_undo: true,
    keys: &[
        ("Ctrl+Z J", msg!("undo")),
        ("Ctrl+Y L", msg!("redo")),
        ("H", msg!("hint")),
        ("Ctrl+V", msg!("paste a position")),
        ("R", msg!("clear the board")),
        COUNTS,
    ],
    legend: msg!(
        "A dot marks an attacked square and a ring a safe one. A red line joins two queens that attack each other."
    ),
    images: Images::Still,
    snippet_title: |settings, lang| tr!(lang, "Solve the {n}-queens puzzle", n = settings.size),
};
