//! Playing a search: the controls, the timing, and the search as the page holds it.

mod auto_speed;
mod control;
mod loaded_solutions;
mod map;
mod panels;
mod sampler;
mod shown_log;
mod shown_search;
mod solvable;
mod stats_lookup;
mod timing;

pub(crate) use auto_speed::AutoSpeed;
pub(crate) use control::Control;
pub(crate) use loaded_solutions::LoadedSolutions;
pub(crate) use panels::Pointed;
pub(crate) use shown_log::ShownLog;
pub(crate) use shown_search::{FoundSolution, Reached, ShownSearch};
pub(crate) use stats_lookup::Stay;
pub(crate) use timing::{Due, LOOP_PAUSE_MS, Pace, Playback};
