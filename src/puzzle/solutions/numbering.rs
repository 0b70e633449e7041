use super::{Index, MOST_WALKED_ROWS, Selection};
use crate::puzzle::board::Placement;

/// Finds a solution's place in the order of the search.
pub(crate) struct Numbering {
    solution: Placement,
    index: Index,
    /// The number counts from 1.
    pub(crate) number_and_total: Option<(u64, u64)>,
}

impl Numbering {
    /// `None` where the search around these pins is too long to be followed to its end.
    pub(crate) fn new(pins: &Placement, solution: Placement) -> Option<Self> {
        if Selection::containing(*pins).open_rows() > MOST_WALKED_ROWS {
            return None;
        }
        Some(Self { solution, index: Index::new(pins).ok()?, number_and_total: None })
    }

    pub(crate) fn has_work(&self) -> bool {
        self.number_and_total.is_none()
    }

    pub(crate) fn work(&mut self) {
        self.index.grow();
        if self.index.is_whole() {
            let index = self.index.find(&self.solution).unwrap_or_default();
            self.number_and_total = Some((index + 1, self.index.known()));
        }
    }
}
