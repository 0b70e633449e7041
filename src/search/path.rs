use super::Search;
use crate::board::{Size, bits};

/// Identifies a step without its number, which can take long to count: the column of each queen
/// that the search has placed, and then its cursor. Later moments compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Path {
    items: [u8; Size::MAX.get() as usize + 1],
    len: u8,
}

impl Path {
    pub(super) const EMPTY: Self = Self { items: [0; _], len: 0 };

    pub(super) fn then(mut self, item: u8) -> Self {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
        self
    }

    pub(super) fn as_slice(&self) -> &[u8] {
        &self.items[..usize::from(self.len)]
    }
}

impl Search {
    pub(super) fn path(&self) -> Path {
        let filled_rows = bits(self.open_rows & !self.empty_rows);
        let columns = filled_rows.map(|row| self.columns[usize::from(row)]);
        columns.fold(Path::EMPTY, Path::then).then(self.cursor)
    }
}
