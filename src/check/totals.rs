//! The right number of solutions for each size that a text speaks of.

use std::collections::BTreeMap;

use crate::{
    puzzle::board::Size,
    puzzle::solutions::{Count, Counter},
};

/// The largest board whose solutions are counted. That takes a fifth of a second.
pub(crate) const LARGEST_COUNTED: u8 = 16;
pub(super) const LARGEST_PUBLISHED: u8 = LARGEST_COUNTED + PUBLISHED.len() as u8;
/// The published counts for the sizes after that (OEIS A000170). A verdict that uses one says so.
const PUBLISHED: [u64; 9] = [
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
];

pub(super) struct Totals {
    waiting: BTreeMap<Size, Counter>,
    counted: BTreeMap<Size, Count>,
}

impl Totals {
    pub(super) fn new(sizes: impl Iterator<Item = Size>) -> Self {
        let mut waiting = BTreeMap::new();
        for size in sizes.filter(|size| size.get() <= LARGEST_COUNTED) {
            waiting.entry(size).or_insert_with(|| Counter::of_board(size));
        }
        Self { waiting, counted: BTreeMap::new() }
    }

    /// Does one slice of work, and says whether all is done.
    pub(super) fn work(&mut self) -> bool {
        let Some(mut next) = self.waiting.first_entry() else { return true };
        if let Some(count) = next.get_mut().work() {
            self.counted.insert(next.remove_entry().0, count);
        }
        false
    }

    pub(super) fn counted(&self, size: Size) -> Option<Count> {
        self.counted.get(&size).copied()
    }

    pub(super) fn total(&self, size: Size) -> Option<u64> {
        match self.counted(size) {
            Some(count) => Some(count.total),
            None => PUBLISHED.get(usize::from(size.get().checked_sub(LARGEST_COUNTED + 1)?)).copied(),
        }
    }
}
