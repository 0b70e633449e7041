//! Search: watching a method, steering it, pinning queens, and making its moves.

mod earlier;
mod sentences;
mod state;

pub(crate) use state::{Action, State};

use super::{Carried, Definition, Images, keys::*};
use crate::puzzle::methods::Method;

pub(super) const DEFINITION: Definition = Definition {
    title: msg!("Search"),
    carried: Carried::Pins,
    has_undo: false,
    keys: &[PLAY, FORWARD, BACK, RESTART, SOLUTIONS, COUNTS, SPEED, ("B", msg!("skip attacked squares"))],
    legend: msg!(
        "A dot marks an attacked square and a ring a safe one. A cross has been tried. A dashed frame is a dead end."
    ),
    images: Images::Animated,
    snippet_title: |settings, lang| match (settings.size, settings.is_diagram()) {
        (n, true) => tr!(lang, "Queens on a {n}×{n} board", n),
        (n, false) if settings.method() == Method::Backtracking => {
            tr!(lang, "Backtracking solves the {n}-queens puzzle", n)
        }
        (n, false) => tr!(lang, "{method} on the {n}-queens puzzle", method = settings.method().title(lang), n),
    },
};
