//! Check: a solver's output, the verdict on it, and its boards.

mod sentences;
mod state;
#[cfg(feature = "app")]
pub(super) mod view;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, Images, play};
use crate::settings::Panel;

pub(super) const DEFINITION: Definition = Definition {
    title: "Check",
    carried: Carried::Nothing,
    has_undo: false,
    keys: &[("Ctrl+V", "paste a text"), ("Right L", "next board"), ("Left J", "previous board")],
    legend: play::DEFINITION.legend,
    options: &[],
    images: Images::None,
    embed_choices: &["locked"],
    snippet_title: |_| "Check your N-Queens solver".to_owned(),
    panels: &[Panel::Controls, Panel::Narration],
};
