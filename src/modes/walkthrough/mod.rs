//! Walkthrough: the 4-queens search told in scenes, with questions.

mod state;
pub(crate) mod story;
#[cfg(feature = "app")]
pub(super) mod view;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, keys::*, search};
use crate::settings::{Chapter, Panel};

pub(super) const DEFINITION: Definition = Definition {
    title: "Walkthrough",
    carried: Carried::Nothing,
    keys: &[PLAY, FORWARD, BACK, RESTART, SOLUTIONS, COUNTS, SPEED],
    options: &["panels"],
    snippet_title: |_| "The 4-queens walkthrough".to_owned(),
    panel_height: |panel, settings| match panel {
        // The second part opens the code by itself.
        Panel::Narration if settings.chapter == Chapter::Code => {
            [Panel::Narration, Panel::Code].map(|panel| (search::DEFINITION.panel_height)(panel, settings)).iter().sum()
        }
        Panel::Code if settings.chapter == Chapter::Code => 0,
        Panel::Controls => 105,
        Panel::Narration | Panel::Stats | Panel::Map | Panel::Solutions | Panel::Tree | Panel::Code => {
            (search::DEFINITION.panel_height)(panel, settings)
        }
    },
    ..search::DEFINITION
};
