use crate::board::{Placement, Size};

/// The boards of a text, each with the line on which it starts. They take two bytes a queen, since there may be a million.
#[derive(Clone, Debug)]
pub(crate) struct Boards {
    size: Size,
    queens: Vec<(u8, u8)>,
    /// Each board's line, and the end of its queens.
    entries: Vec<(u32, u32)>,
}

impl Boards {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, queens: Vec::new(), entries: Vec::new() }
    }

    pub(crate) fn of(size: Size, boards: impl IntoIterator<Item = (u32, Placement)>) -> Self {
        let mut all = Self::new(size);
        boards.into_iter().for_each(|(line, board)| all.push(line, &board));
        all
    }

    pub(crate) fn push(&mut self, line: u32, board: &Placement) {
        self.queens.extend(board.queens().map(|queen| (queen.row(), queen.col())));
        self.entries.push((line, self.queens.len() as u32));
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

    pub(crate) fn get(&self, index: usize) -> Placement {
        let start = index.checked_sub(1).map_or(0, |before| self.entries[before].1);
        let queens = &self.queens[start as usize..self.entries[index].1 as usize];
        Placement::of(self.size, queens.iter().map(|&(row, col)| self.size.square(row, col)))
    }

    /// A solution of n = 4 or more does not turn up by chance, so it shows that the text was read rightly.
    pub(super) fn has_real_solution(&self) -> bool {
        self.size >= Size::FOUR && self.iter().any(|(_, board)| board.is_solution())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, Placement)> {
        (0..self.len()).map(|index| (self.line(index), self.get(index)))
    }
}
