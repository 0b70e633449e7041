//! The lists and counts that the reader has left, so that each is as it was when they return.

use std::ops::Range;

use super::counting::Counting;
use crate::puzzle::solutions::Selection;

const MOST_LISTS: usize = 50;

/// How far the reader had come in a list.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) selection: Selection,
    pub(super) wanted_length: u64,
    pub(super) in_view: Range<u64>,
}

#[derive(Default)]
pub(super) struct Earlier {
    /// Latest first.
    places: Vec<Place>,
    /// One for each size, finished or paused.
    pub(super) counts: Vec<Counting>,
}

impl Earlier {
    pub(super) fn keep_place(&mut self, place: Place) {
        self.places.insert(0, place);
        self.places.truncate(MOST_LISTS);
    }

    pub(super) fn place_in(&self, selection: Selection) -> Option<Place> {
        self.places.iter().find(|place| place.selection == selection).cloned()
    }

    /// Puts the count that was begun for its size in the place of `current`, and pauses the others.
    pub(super) fn resume_count(&mut self, current: &mut Counting) {
        if let Some(at) = self.counts.iter().position(|count| count.n() == current.n()) {
            *current = self.counts.swap_remove(at);
        }
        for count in &mut self.counts {
            count.pause();
        }
    }
}
