//! Stands in for an index where there can be none: it walks the solutions, and keeps a few as landmarks.

use std::task::Poll;

use super::{Selection, Walk};
use crate::{board::Placement, search::Effort};

/// When there are this many landmarks, every other one is dropped.
const MOST_LANDMARKS: usize = 1024;

pub(super) struct Stream {
    /// `None` after the last solution.
    frontier: Option<Walk>,
    known: u64,
    /// The solutions at index 0, `spacing`, 2 × `spacing` and so on.
    landmarks: Vec<Placement>,
    spacing: u64,
}

impl Stream {
    pub(super) fn new(selection: Selection) -> Self {
        Self {
            frontier: Some(Walk::new(selection)),
            known: 0,
            landmarks: Vec::new(),
            spacing: 1,
        }
    }

    pub(super) fn known(&self) -> u64 {
        self.known
    }

    pub(super) fn is_whole(&self) -> bool {
        self.frontier.is_none()
    }

    /// Walks on, until `enough` solutions are known or the effort is spent.
    pub(super) fn grow(&mut self, enough: u64, effort: &mut Effort) {
        while self.known < enough
            && let Some(Poll::Ready(next)) = self.frontier.as_mut().map(|walk| walk.next(effort))
        {
            match next {
                Some(solution) => self.note(solution),
                None => self.frontier = None,
            }
        }
    }

    /// The last landmark that is not past a known `index`, and its own index.
    pub(super) fn landmark(&self, index: u64) -> Option<(u64, Placement)> {
        let at = index / self.spacing;
        Some((at * self.spacing, *self.landmarks.get(at as usize)?))
    }

    fn note(&mut self, solution: Placement) {
        if self.known.is_multiple_of(self.spacing) {
            if self.landmarks.len() == MOST_LANDMARKS {
                self.landmarks = self.landmarks.iter().step_by(2).copied().collect();
                self.spacing *= 2;
            }
            self.landmarks.push(solution);
        }
        self.known += 1;
    }
}
