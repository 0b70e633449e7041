//! Finds the step and the count of solutions at given moments, in slices. Their differences tell what lay under a queen.

use crate::puzzle::{
    effort::Effort,
    timeline::{Checkpoints, Goal, Path, Timeline},
};

pub(super) struct StatsLookup {
    known: Vec<Known>,
    walker: Box<dyn Timeline>,
}

#[derive(Clone, Copy)]
struct Known {
    moment: Path,
    step: u64,
    solutions_before: u64,
    solutions: u64,
}

/// What happened while one queen stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stay {
    pub(crate) placed_at: u64,
    pub(crate) taken_back_at: u64,
    pub(crate) solutions: u64,
}

impl StatsLookup {
    pub(super) fn new(walker: Box<dyn Timeline>) -> Self {
        Self { known: Vec::new(), walker }
    }

    fn get(&self, moment: &Path) -> Option<&Known> {
        self.known.iter().find(|known| known.moment == *moment)
    }

    pub(super) fn step_of(&self, moment: &Path) -> Option<u64> {
        Some(self.get(moment)?.step)
    }

    /// Of the queen who is placed at this moment, once both her ends have been looked up.
    pub(super) fn stay(&self, placing: &Path) -> Option<Stay> {
        let (first, last) = (self.get(placing)?, self.get(&placing.taking_back())?);
        Some(Stay {
            placed_at: first.step,
            taken_back_at: last.step,
            solutions: last.solutions - first.solutions_before,
        })
    }

    pub(super) fn lacks(&self, wanted: &[Path]) -> bool {
        wanted.iter().any(|moment| self.get(moment).is_none())
    }

    /// Does one slice of looking up, and forgets what is no longer wanted.
    pub(super) fn work(&mut self, mut wanted: Vec<Path>, checkpoints: &mut Checkpoints) {
        // In order, each look-up goes on from the one before.
        wanted.sort_unstable();
        self.known.retain(|known| wanted.contains(&known.moment));
        let mut effort = Effort::slice();
        for moment in wanted {
            if self.get(&moment).is_some() {
                continue;
            }
            if !checkpoints.seek(&mut self.walker, Goal::At(moment).into(), &mut effort) {
                return;
            }
            let found = self.walker.moment();
            let solutions_before = found.stats.solutions - u64::from(found.is_solution);
            self.known.push(Known { moment, step: found.step, solutions_before, solutions: found.stats.solutions });
        }
    }
}
