//! Random access to a search, through a bounded number of bookmarks.

use super::{Effort, Goal, Search, Stats};

/// When there are this many bookmarks, every other one is dropped.
const MOST_BOOKMARKS: usize = 1024;

/// Searches with more open rows take too long to walk to the end unasked.
const MOST_SURVEYED_ROWS: u32 = 14;

/// What is known of one search: evenly spaced moments, up to the furthest one reached.
#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    /// The search at step 0, `spacing`, 2 × `spacing` and so on. Never empty.
    bookmarks: Vec<Search>,
    spacing: u64,
    frontier: Search,
}

impl Timeline {
    /// `start` is a search at step 0.
    pub(crate) fn new(start: &Search) -> Self {
        Self {
            bookmarks: vec![start.clone()],
            spacing: 1,
            frontier: start.clone(),
        }
    }

    /// The statistics of the whole search, once its end has been seen.
    pub(crate) fn total(&self) -> Option<Stats> {
        self.frontier.is_finished().then(|| self.frontier.stats())
    }

    /// The furthest step reached.
    pub(crate) fn reach(&self) -> u64 {
        self.frontier.position()
    }

    /// Whether the end is unknown, and near enough to go and look for.
    pub(crate) fn needs_survey(&self) -> bool {
        self.total().is_none() && self.frontier.open_rows.count_ones() <= MOST_SURVEYED_ROWS
    }

    /// Pushes the frontier towards the end.
    pub(crate) fn survey(&mut self, effort: &mut Effort) {
        self.walk(&mut self.frontier.clone(), Goal::END, effort);
    }

    /// Where solutions lie: the last step of each stretch between bookmarks that holds
    /// any, and how many it holds.
    pub(crate) fn solution_marks(&self) -> impl Iterator<Item = (u64, u64)> {
        let ends = self.bookmarks.iter().skip(1).chain([&self.frontier]);
        self.bookmarks
            .iter()
            .zip(ends)
            .map(|(from, to)| (to.position(), to.stats.solutions - from.stats.solutions))
            .filter(|&(_, solutions)| solutions > 0)
    }

    /// Puts `search` on the best known moment from which to walk to `goal`.
    pub(crate) fn approach(&self, search: &mut Search, goal: Goal) {
        let before_goal = self
            .bookmarks
            .partition_point(|bookmark| !goal.is_met(bookmark));
        let nearest = &self.bookmarks[before_goal.saturating_sub(1)];
        if goal.is_met(search) || nearest.position() > search.position() {
            search.clone_from(nearest);
        }
    }

    /// Moves `search` forwards, leaving bookmarks on new ground. Returns true when it
    /// has come to `goal` or to the end, and false when the effort ran out first.
    pub(crate) fn walk(&mut self, search: &mut Search, goal: Goal, effort: &mut Effort) -> bool {
        self.walk_within(search, goal, u64::MAX, effort)
    }

    /// The same, with step `last` as the end.
    pub(crate) fn walk_within(
        &mut self,
        search: &mut Search,
        goal: Goal,
        last: u64,
        effort: &mut Effort,
    ) -> bool {
        let has_arrived = |search: &Search| {
            goal.is_met(search) || search.is_finished() || search.position() >= last
        };
        while !has_arrived(search) && !effort.is_spent() {
            let next_bookmark = self.bookmarks.len() as u64 * self.spacing;
            effort.spend(search.leap(|landed| {
                !goal.is_met(landed) && landed.position() <= next_bookmark.min(last)
            }));
            if search.position() == next_bookmark {
                self.add_bookmark(search);
            }
        }
        if search.position() > self.reach() {
            self.frontier.clone_from(search);
        }
        has_arrived(search)
    }

    fn add_bookmark(&mut self, search: &Search) {
        if self.bookmarks.len() == MOST_BOOKMARKS {
            self.spacing *= 2;
            self.bookmarks
                .retain(|bookmark| bookmark.position().is_multiple_of(self.spacing));
        }
        self.bookmarks.push(search.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    fn surveyed(n: u8) -> Timeline {
        let mut timeline = Timeline::new(&Search::new(size(n)));
        while timeline.needs_survey() {
            timeline.survey(&mut Effort::slice());
        }
        timeline
    }

    #[test]
    fn a_short_search_marks_each_solution_on_its_step() {
        let marks: Vec<_> = surveyed(4).solution_marks().collect();
        assert_eq!(marks, [(31, 1), (48, 1)]);
    }

    #[test]
    fn a_long_search_is_covered_by_a_bounded_number_of_bookmarks() {
        let timeline = surveyed(14);
        assert_eq!(timeline.total().unwrap().solutions, 365_596);
        let marked: u64 = timeline.solution_marks().map(|(_, count)| count).sum();
        assert_eq!(marked, 365_596);
        assert!((MOST_BOOKMARKS / 2..=MOST_BOOKMARKS).contains(&timeline.bookmarks.len()));
    }

    #[test]
    fn a_huge_search_stays_open_ended() {
        assert_eq!(surveyed(15).total(), None);
    }
}
