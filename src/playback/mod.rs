//! Playing a search: the controls, the timing, and the search as the page holds it.

mod control;
mod loaded_solutions;
mod shown_search;
mod subtree_totals;
mod timing;

pub(crate) use control::Control;
pub(crate) use loaded_solutions::LoadedSolutions;
pub(crate) use shown_search::{FoundSolution, ShownSearch, Tree};
pub(crate) use timing::{Due, LOOP_PAUSE_MS, Pace, Playback};
