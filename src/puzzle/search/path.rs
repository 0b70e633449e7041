use super::Search;
use crate::puzzle::board::{Size, Square, bits};

/// Names a moment of a search without counting the steps to it: the column of each queen
/// that the search has placed, and then its cursor. Later moments compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    items: [u8; Size::MAX.get() as usize + 1],
    len: u8,
}

impl Path {
    /// The moment with queens in these columns, and `cursor` squares of the next row dealt with.
    pub(crate) fn new(columns: &[u8], cursor: u8) -> Self {
        let mut items = [0; _];
        items[..columns.len()].copy_from_slice(columns);
        items[columns.len()] = cursor;
        Self { items, len: columns.len() as u8 + 1 }
    }

    /// The columns of the queens that the search has placed, from the top.
    pub(crate) fn columns(&self) -> &[u8] {
        &self.items[..usize::from(self.len) - 1]
    }

    /// How many squares of the next row have been dealt with.
    pub(crate) fn cursor(&self) -> u8 {
        self.items[usize::from(self.len) - 1]
    }

    /// The step that placed the queen at this depth, counted from 0.
    pub(crate) fn placing(&self, depth: usize) -> Self {
        Self::new(&self.items[..=depth], 0)
    }

    /// The step that takes back the newest queen.
    pub(crate) fn taking_back(&self) -> Self {
        match self.columns().split_last() {
            Some((newest, others)) => Self::new(others, newest + 1),
            None => *self,
        }
    }

    pub(super) fn as_slice(&self) -> &[u8] {
        &self.items[..usize::from(self.len)]
    }
}

impl Ord for Path {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.as_slice().cmp(other.as_slice())
    }
}

impl PartialOrd for Path {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Search {
    pub(crate) fn path(&self) -> Path {
        let mut path = Path { items: [0; _], len: 0 };
        let columns = bits(self.open_rows & !self.empty_rows).map(|row| self.columns[usize::from(row)]);
        for item in columns.chain([self.cursor]) {
            path.items[usize::from(path.len)] = item;
            path.len += 1;
        }
        path
    }

    /// How many queens it places for a solution: one in each row that has no pin.
    pub(crate) fn depth(&self) -> usize {
        self.open_rows.count_ones() as usize
    }

    /// The square that a path means by this column at this depth.
    pub(crate) fn square_at(&self, depth: usize, col: u8) -> Option<Square> {
        Some(self.square(bits(self.open_rows).nth(depth)?, col))
    }
}
