use crate::puzzle::board::Size;

/// Names a moment without counting the steps to it. Later moments compare greater.
///
/// A queen's *turn* counts the squares that were tried before hers, under the same queens. In our search it is her
/// column. A path has the turn of each placed queen, and then a cursor: the tries dealt with under the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    items: [u8; Size::MAX.get() as usize + 1],
    len: u8,
}

impl Path {
    pub(crate) const START: Self = Self { items: [0; _], len: 1 };
    /// After every moment.
    pub(crate) const END: Self = Self { items: [u8::MAX; _], len: 1 };

    pub(crate) fn new(turns: &[u8], cursor: u8) -> Self {
        let mut items = [0; _];
        items[..turns.len()].copy_from_slice(turns);
        items[turns.len()] = cursor;
        Self { items, len: turns.len() as u8 + 1 }
    }

    pub(crate) fn turns(&self) -> &[u8] {
        &self.items[..usize::from(self.len) - 1]
    }

    /// The step that placed the queen at this depth, counted from 0.
    pub(crate) fn placing(&self, depth: usize) -> Self {
        Self::new(&self.items[..=depth], 0)
    }

    /// The step that takes back the newest queen.
    pub(crate) fn taking_back(&self) -> Self {
        match self.turns().split_last() {
            Some((newest, others)) => Self::new(others, newest + 1),
            None => *self,
        }
    }
}

impl Ord for Path {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.items[..usize::from(self.len)].cmp(&other.items[..usize::from(other.len)])
    }
}

impl PartialOrd for Path {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
