//! The searches that the reader has left, so that Back finds each with its list, tree and score.

use serde::{Deserialize, Serialize};

use crate::figure::player::Reached;

/// Browsers keep about 50 history entries.
const MOST_PLACES: usize = 50;

/// The reader's guesses in practice.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) right: u64,
    pub(crate) wrong: u64,
}

/// A step of a search, with what the reader had there.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Place {
    /// Tells one search from another.
    pub(super) search: String,
    pub(super) step: u64,
    pub(super) reached: Reached,
    pub(super) score: Score,
}

/// Latest first.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Earlier(Vec<Place>);

impl Earlier {
    pub(super) fn keep(&mut self, place: Place) {
        self.0.retain(|old| old.search != place.search || old.step != place.step);
        self.0.insert(0, place);
        self.0.truncate(MOST_PLACES);
    }

    pub(super) fn forget(&mut self, search: &str) {
        self.0.retain(|place| place.search != search);
    }

    pub(super) fn at_step(&self, search: &str, step: u64) -> Option<&Place> {
        self.0.iter().find(|place| place.search == search && place.step == step)
    }

    /// The place in this search where the reader had come furthest.
    pub(super) fn furthest_in(&self, search: &str) -> Option<&Place> {
        // Of equals, `max_by_key` takes the last.
        self.0.iter().rev().filter(|place| place.search == search).max_by_key(|place| place.reached.furthest)
    }
}
