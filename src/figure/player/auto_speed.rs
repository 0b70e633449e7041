//! `speed=auto`: slow enough to read at first, then gathering pace, and lingering on the first solutions.

use super::ShownSearch;
use crate::puzzle::search::{Search, Step};

/// A search of at most this many steps stays at reading pace.
const SHORT_SEARCH: u64 = 100;
/// The slow opening ends with the first queen taken back, or here.
const LONGEST_OPENING: u64 = 40;
/// How many seconds each of the first solutions stays.
const SOLUTION_SECONDS: [f64; 3] = [3.0, 1.5, 1.5];
/// After the opening, each step adds this many steps a second.
const ACCELERATION: f64 = 0.9;
/// The top speed would play the whole search in this time.
const WHOLE_SEARCH_SECONDS: f64 = 45.0;
const TOP_SPEED: f64 = 1_000_000.0;

#[derive(Clone, Copy)]
pub(crate) struct AutoSpeed {
    opening_steps: u64,
}

impl AutoSpeed {
    /// `search` is at step 0.
    pub(crate) fn new(mut search: Search) -> Self {
        while search.position() < LONGEST_OPENING && !matches!(search.step(), None | Some(Step::Remove { .. })) {}
        Self { opening_steps: search.position() }
    }

    /// The steps a second at which to leave the moment that is shown.
    pub(crate) fn rate(self, shown: &ShownSearch) -> f64 {
        let (search, total) = (shown.search(), shown.total().map(|total| total.steps()));
        if let Some(seconds) = shown.solution_shown().and_then(|number| SOLUTION_SECONDS.get(number as usize - 1)) {
            return 1.0 / seconds;
        }
        if total.is_some_and(|total| total <= SHORT_SEARCH) {
            return 1.0;
        }
        if search.position() > self.opening_steps {
            let top = total.map_or(TOP_SPEED, |total| (total as f64 / WHOLE_SEARCH_SECONDS).clamp(4.0, TOP_SPEED));
            return top.min(4.0 + ACCELERATION * (search.position() - self.opening_steps) as f64);
        }
        1.0 / match search.last_step() {
            Some(Step::Remove { .. }) => 1.8,
            _ if search.is_at_dead_end() => 1.5,
            _ if search.position() <= 3 => 1.0,
            Some(Step::Reject { .. }) => 0.2,
            _ => 0.5,
        }
    }

    /// The next solution that playback must not pass over, if one is left.
    pub(crate) fn next_stop(shown: &ShownSearch) -> Option<u64> {
        Some(shown.search().stats().solutions + 1).filter(|&number| number <= SOLUTION_SECONDS.len() as u64)
    }
}
