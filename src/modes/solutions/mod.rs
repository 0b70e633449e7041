//! Solutions: a list of every solution, with one of them open.

pub(crate) mod counting;
pub(crate) mod download;
mod earlier;
pub(crate) mod sentences;
mod state;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, Images, play};

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Solutions"),
    carried: Carried::Pins,
    has_undo: false,
    keys: &[("→ L", msg!("next solution")), ("← J", msg!("previous solution")), ("R", msg!("close the solution"))],
    legend: play::DEFINITION.legend,
    images: Images::None,
    snippet_title: |settings, lang| tr!(lang, "Every solution of the {n}-queens puzzle", n = settings.size),
};
