//! Numbers the solutions that an `Index` cannot (unique ones, or too many open rows), by listing them and saving a few.

use std::task::Poll;

use super::{Selection, Walk};
use crate::{puzzle::board::Placement, puzzle::effort::Effort};

/// When there are this many checkpoints, every other one is dropped.
const MOST_CHECKPOINTS: usize = 1024;

pub(super) struct CheckpointIndex {
    /// `None` after the last solution.
    walk: Option<Walk>,
    known: u64,
    /// The solutions at index 0, `spacing`, 2 × `spacing` and so on.
    checkpoints: Vec<Placement>,
    spacing: u64,
}

impl CheckpointIndex {
    pub(super) fn new(selection: Selection) -> Self {
        Self { walk: Some(Walk::new(selection)), known: 0, checkpoints: Vec::new(), spacing: 1 }
    }

    pub(super) fn known(&self) -> u64 {
        self.known
    }

    pub(super) fn is_whole(&self) -> bool {
        self.walk.is_none()
    }

    /// Walks on, until `enough` solutions are known or the effort is spent.
    pub(super) fn grow(&mut self, enough: u64, effort: &mut Effort) {
        while self.known < enough
            && let Some(Poll::Ready(next)) = self.walk.as_mut().map(|walk| walk.next(effort))
        {
            match next {
                Some(solution) => self.add(solution),
                None => self.walk = None,
            }
        }
    }

    /// The last checkpoint that is not past a known `index`, and its own index.
    pub(super) fn checkpoint(&self, index: u64) -> Option<(u64, Placement)> {
        let at = index / self.spacing;
        Some((at * self.spacing, *self.checkpoints.get(at as usize)?))
    }

    fn add(&mut self, solution: Placement) {
        if self.known.is_multiple_of(self.spacing) {
            if self.checkpoints.len() == MOST_CHECKPOINTS {
                self.checkpoints = self.checkpoints.iter().step_by(2).copied().collect();
                self.spacing *= 2;
            }
            self.checkpoints.push(solution);
        }
        self.known += 1;
    }
}
