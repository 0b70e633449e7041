use std::collections::BTreeSet;

use crate::puzzle::board::{Placement, Size, Square, Symmetry};

/// Stands for a row with no queen. It is no column, even with `SHARES_ROW` taken off.
const EMPTY_ROW: u8 = u8::MAX;
/// Added to the column of a queen who has another after her in the same row.
const SHARES_ROW: u8 = 0x40;

/// The boards of a text, each with the line on which it starts. They take a byte a queen, since there may be a million.
#[derive(Clone, Debug)]
pub(crate) struct Boards {
    size: Size,
    /// Each queen's column, row after row and board after board.
    columns: Vec<u8>,
    /// Each board's line, and where its columns end.
    entries: Vec<(u32, u32)>,
}

impl Boards {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, columns: Vec::new(), entries: Vec::new() }
    }

    pub(crate) fn of(size: Size, boards: impl IntoIterator<Item = (u32, Placement)>) -> Self {
        let mut all = Self::new(size);
        for (line, board) in boards {
            all.push(line, &board);
        }
        all
    }

    pub(crate) fn push(&mut self, line: u32, board: &Placement) {
        let mut next_row = 0;
        for queen in board.queens() {
            if queen.row() < next_row
                && let Some(previous) = self.columns.last_mut()
            {
                *previous += SHARES_ROW;
            }
            self.columns.extend((next_row..queen.row()).map(|_| EMPTY_ROW));
            self.columns.push(queen.col());
            next_row = queen.row() + 1;
        }
        self.entries.push((line, self.columns.len() as u32));
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn line(&self, index: usize) -> u32 {
        self.entries[index].0
    }

    /// Equal boards have equal keys. Full boards sort in the order in which the search finds them.
    pub(crate) fn key(&self, index: usize) -> &[u8] {
        let start = if index == 0 { 0 } else { self.entries[index - 1].1 };
        &self.columns[start as usize..self.entries[index].1 as usize]
    }

    pub(crate) fn get(&self, index: usize) -> Placement {
        let mut row = 0;
        let queens = self.key(index).iter().filter_map(|&column| {
            let queen = Square::new(self.size, row, column % SHARES_ROW);
            if column == EMPTY_ROW || column < SHARES_ROW {
                row += 1;
            }
            queen
        });
        Placement::of(self.size, queens)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, Placement)> {
        (0..self.len()).map(|index| (self.line(index), self.get(index)))
    }

    pub(crate) fn only(&self, indexes: impl IntoIterator<Item = usize>) -> Self {
        Self::of(self.size, indexes.into_iter().map(|index| (self.line(index), self.get(index))))
    }

    pub(crate) fn image(&self, symmetry: Symmetry) -> Self {
        Self::of(self.size, self.iter().map(|(line, board)| (line, board.image(symmetry))))
    }

    /// A solution of n = 4 or more does not turn up by chance, so it shows that the text was read rightly.
    pub(crate) fn has_real_solution(&self) -> bool {
        self.size >= Size::FOUR && self.iter().any(|(_, board)| board.is_solution())
    }

    pub(crate) fn has_duplicates(&self) -> bool {
        BTreeSet::from_iter((0..self.len()).map(|index| self.key(index))).len() < self.len()
    }

    pub(crate) fn are_all_solutions(&self) -> bool {
        self.iter().all(|(_, board)| board.is_solution())
    }
}
