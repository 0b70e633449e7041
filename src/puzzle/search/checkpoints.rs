//! Makes jumps quick by saving copies of a search along the way.

use super::{Goal, Search, Stats};
use crate::puzzle::effort::Effort;

/// When there are this many checkpoints, every other one is dropped.
const MOST_CHECKPOINTS: usize = 4096;

/// Searches with more open rows take too long to run to the end in the background.
const MOST_SURVEYED_ROWS: u32 = 14;

/// This many steps are a few seconds' work. All of n = 14 lies within them.
pub(crate) const STEPS_IN_REACH: u64 = 1_000_000_000;

/// Copies of one search at evenly spaced steps, up to the furthest step reached.
#[derive(Clone, Debug)]
pub(crate) struct Checkpoints {
    /// The search at step 0, `spacing`, 2 × `spacing` and so on. Never empty.
    saved: Vec<Search>,
    spacing: u64,
    furthest: Search,
}

impl Checkpoints {
    /// `start` is a search at step 0.
    pub(crate) fn new(start: &Search) -> Self {
        Self { saved: vec![start.clone()], spacing: 1, furthest: start.clone() }
    }

    /// The statistics of the whole search, once its end has been seen.
    pub(crate) fn total(&self) -> Option<Stats> {
        self.furthest.is_finished().then(|| self.furthest.stats())
    }

    pub(crate) fn furthest(&self) -> &Search {
        &self.furthest
    }

    /// Whether the last step is unknown, and the search is short enough to run to it in the background.
    pub(crate) fn needs_survey(&self) -> bool {
        self.total().is_none() && self.furthest.open_rows.count_ones() <= MOST_SURVEYED_ROWS
    }

    /// Runs on from the furthest step, to find the last one.
    pub(crate) fn survey(&mut self, effort: &mut Effort) {
        self.walk(&mut self.furthest.clone(), Goal::END, effort);
    }

    pub(crate) fn ends_at(&self, step: u64) -> bool {
        self.total().is_some_and(|total| total.steps() == step)
    }

    /// Like `approach`, and it lands on the step itself if that is a checkpoint.
    pub(crate) fn approach_step(&self, search: &mut Search, step: u64) {
        if search.position() != step {
            self.approach(search, Goal::Step(step + 1));
        }
    }

    /// Moves `search` to the last checkpoint before `goal`, unless it is already between the two.
    pub(crate) fn approach(&self, search: &mut Search, goal: Goal) {
        let before_goal = self.saved.partition_point(|checkpoint| !goal.is_met(checkpoint));
        let nearest = &self.saved[before_goal.saturating_sub(1)];
        if goal.is_met(search) || nearest.position() > search.position() {
            search.clone_from(nearest);
        }
    }

    /// Moves `search` forwards, saving checkpoints not yet saved. Returns true when it
    /// has come to `goal` or to the end, and false when the effort ran out first.
    pub(crate) fn walk(&mut self, search: &mut Search, goal: Goal, effort: &mut Effort) -> bool {
        self.walk_within(search, goal, u64::MAX, effort)
    }

    /// The same, with step `last` as the end.
    pub(crate) fn walk_within(&mut self, search: &mut Search, goal: Goal, last: u64, effort: &mut Effort) -> bool {
        let has_arrived = |search: &Search| goal.is_met(search) || search.is_finished() || search.position() >= last;
        while !has_arrived(search) && !effort.is_spent() {
            let next_checkpoint = self.saved.len() as u64 * self.spacing;
            effort.spend(search.leap(|landed| !goal.is_met(landed) && landed.position() <= next_checkpoint.min(last)));
            if search.position() == next_checkpoint {
                self.add_checkpoint(search);
            }
        }
        if search.position() > self.furthest.position() {
            self.furthest.clone_from(search);
        }
        has_arrived(search)
    }

    fn add_checkpoint(&mut self, search: &Search) {
        if self.saved.len() == MOST_CHECKPOINTS {
            self.spacing *= 2;
            self.saved.retain(|checkpoint| checkpoint.position().is_multiple_of(self.spacing));
        }
        self.saved.push(search.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    fn surveyed(n: u8) -> Checkpoints {
        let mut checkpoints = Checkpoints::new(&Search::new(size(n)));
        while checkpoints.needs_survey() {
            checkpoints.survey(&mut Effort::slice());
        }
        checkpoints
    }

    #[test]
    fn a_long_search_is_covered_by_a_bounded_number_of_checkpoints() {
        let checkpoints = surveyed(14);
        assert_eq!(checkpoints.total().unwrap().solutions, 365_596);
        assert!((MOST_CHECKPOINTS / 2..=MOST_CHECKPOINTS).contains(&checkpoints.saved.len()));
    }

    #[test]
    fn a_huge_search_stays_open_ended() {
        assert_eq!(surveyed(15).total(), None);
    }
}
