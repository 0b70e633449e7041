//! How many lines a right answer has taken, for each square.

use crate::{check::program::Judgement, puzzle::board::Size, puzzle::search::Search};

/// The mean may grow by this much, since a larger board has more to write out.
const MOST_GROWTH: f64 = 1.08;

#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    /// For each square that a plain search tries.
    pub(super) mean: f64,
    /// For the square that took longest to reject.
    most: Option<u32>,
    /// Whether they are too few for a search that finds one solution, and for one that finds them all.
    pub(super) are_too_few_for_one: bool,
    pub(super) are_too_few_for_all: bool,
}

impl Lines {
    pub(super) fn of(judgement: &Judgement, size: Size) -> Self {
        let mut search = Search::new(size);
        search.seek(u64::MAX);
        let (stats, count) = (search.stats(), judgement.lines.len() as u64);
        Self {
            mean: count as f64 / stats.tried as f64,
            most: judgement.search.as_ref().and_then(|search| search.longest_rejection()),
            are_too_few_for_one: count < stats.solutions,
            are_too_few_for_all: count < 2 * stats.placed,
        }
    }

    /// The lines for a square on this board and on one with two more rows, if they have grown.
    pub(super) fn growth_to(self, larger: Self) -> Option<(f64, f64)> {
        match (self.most, larger.most) {
            // A scan takes at least a line for each further queen.
            (Some(small), Some(large)) if large >= small + 2 => Some((small.into(), large.into())),
            _ if larger.mean > MOST_GROWTH * self.mean => Some((self.mean, larger.mean)),
            _ => None,
        }
    }
}
