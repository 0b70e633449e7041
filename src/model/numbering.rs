use crate::{
    board::Placement,
    solutions::{Index, MOST_WALKED_ROWS, Selection},
};

/// Finds a solution's place in the order of the search.
pub(super) struct Numbering {
    solution: Placement,
    index: Index,
    /// Its number from 1, and how many there are.
    pub(super) rank: Option<(u64, u64)>,
}

impl Numbering {
    /// `None` where the search around these pins is too long to be followed to its end.
    pub(super) fn new(pins: &Placement, solution: Placement) -> Option<Self> {
        let is_short = Selection::containing(*pins).open_rows() <= MOST_WALKED_ROWS;
        let index = is_short.then(|| Index::new(pins).ok())??;
        Some(Self {
            solution,
            index,
            rank: None,
        })
    }

    pub(super) fn has_work(&self) -> bool {
        self.rank.is_none()
    }

    pub(super) fn work(&mut self) {
        self.index.grow();
        if self.index.is_whole() {
            let index = self.index.find(&self.solution).unwrap_or_default();
            self.rank = Some((index + 1, self.index.known()));
        }
    }
}
