//! Walkthrough: the 4-queens search told in scenes, with questions.

mod state;
pub(crate) mod story;
#[cfg(feature = "app")]
pub(super) mod view;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, keys::*, search};
use crate::settings::Panel;

pub(super) const DEFINITION: Definition = Definition {
    title: "Walkthrough",
    carried: Carried::Nothing,
    keys: &[PLAY, FORWARD, BACK, RESTART, SOLUTIONS, COUNTS, SPEED],
    options: &["panels"],
    snippet_title: |_| "The 4-queens walkthrough".to_owned(),
    panel_height: |panel, settings| match panel {
        Panel::Controls => 105,
        Panel::Narration | Panel::Stats | Panel::Map | Panel::Solutions | Panel::Tree | Panel::Code => {
            (search::DEFINITION.panel_height)(panel, settings)
        }
    },
    ..search::DEFINITION
};
