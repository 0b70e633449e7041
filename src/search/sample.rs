use super::{Effort, Path, Search, subtree::MOST_ROWS};
use crate::board::bits;

/// One moment of a search, with what the map needs to know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    pub(crate) step: u64,
    /// Found so far.
    pub(crate) solutions: u64,
    pub(crate) path: Path,
    /// How many of its queens, from the top, are known to be part of one solution.
    pub(crate) solvable_depth: u8,
}

impl Search {
    /// Without `effort`, it does not look for the queens that lead to a solution.
    pub(crate) fn sample(&self, effort: Option<&mut Effort>) -> Sample {
        let solvable_depth = effort.map_or(0, |effort| self.clone().solvable_depth(effort));
        Sample { step: self.position(), solutions: self.stats.solutions, path: self.path(), solvable_depth }
    }

    /// Takes queens back until the rest can be completed, as long as that is quick to tell.
    fn solvable_depth(mut self, effort: &mut Effort) -> u8 {
        while self.empty_rows.count_ones() <= MOST_ROWS {
            if self.has_completion(effort) {
                return self.path().columns().len() as u8;
            }
            if self.take_back().is_none() {
                break;
            }
        }
        0
    }

    fn has_completion(&mut self, effort: &mut Effort) -> bool {
        effort.spend(2);
        self.row().is_none()
            || bits(self.safe_columns()).any(|col| {
                self.put(col);
                let has_completion = self.has_completion(effort);
                self.take_back();
                has_completion
            })
    }
}
