//! Finds the search's statistics at given moments, in slices. Their differences tell what lay under a queen.

use crate::{
    puzzle::effort::Effort,
    puzzle::search::{Search, Stats},
    puzzle::timeline::{Checkpoints, Goal, Path},
};

pub(super) struct StatsLookup {
    /// Sorted.
    known: Vec<(Path, Stats)>,
    walker: Search,
}

/// What happened while one queen stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stay {
    pub(crate) placed_at: u64,
    pub(crate) taken_back_at: u64,
    pub(crate) solutions: u64,
}

impl StatsLookup {
    pub(super) fn new(start: &Search) -> Self {
        Self { known: Vec::new(), walker: start.clone() }
    }

    pub(super) fn get(&self, moment: &Path) -> Option<Stats> {
        let at = self.known.binary_search_by(|(path, _)| path.cmp(moment)).ok()?;
        Some(self.known[at].1)
    }

    /// Of the queen who is placed at this moment, once both her ends have been looked up.
    pub(super) fn stay(&self, placing: &Path) -> Option<Stay> {
        let (first, last) = (self.get(placing)?, self.get(&placing.taking_back())?);
        Some(Stay {
            placed_at: first.steps(),
            taken_back_at: last.steps(),
            solutions: last.solutions - first.solutions,
        })
    }

    pub(super) fn lacks(&self, wanted: &[Path]) -> bool {
        wanted.iter().any(|moment| self.get(moment).is_none())
    }

    /// Does one slice of looking up, and forgets what is no longer wanted.
    pub(super) fn work(&mut self, mut wanted: Vec<Path>, checkpoints: &mut Checkpoints) {
        wanted.sort_unstable();
        self.known.retain(|(path, _)| wanted.binary_search(path).is_ok());
        let mut effort = Effort::slice();
        for moment in wanted {
            if let Err(at) = self.known.binary_search_by(|(path, _)| path.cmp(&moment)) {
                checkpoints.approach(&mut self.walker, Goal::At(moment));
                if !checkpoints.walk(&mut self.walker, Goal::At(moment), &mut effort) {
                    return;
                }
                self.known.insert(at, (moment, self.walker.stats()));
            }
        }
    }
}
