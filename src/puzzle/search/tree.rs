//! The search as a tree of boards. It is derived from a moment, not recorded.

use super::{Path, Search};
use crate::puzzle::board::{Placement, Square, bits};

/// The board just after the search has placed a queen or, for the root, before it has placed any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// The moment at which her board appears.
    pub(crate) placing: Path,
    pub(crate) queens: Placement,
    /// The newest queen. The root has none.
    pub(crate) square: Option<Square>,
    /// An index into the list of nodes.
    pub(crate) parent: Option<usize>,
    /// The squares of the next row that have been rejected so far.
    pub(crate) rejected: Vec<Square>,
    /// `None` until the search has tried the whole of the next row, and for a board that has children.
    pub(crate) ending: Option<Ending>,
    /// Whether it has children that are left out.
    pub(crate) is_folded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    DeadEnd,
    Solution,
}

impl Node {
    /// How many queens the search has placed on it.
    pub(crate) fn depth(&self) -> usize {
        self.placing.columns().len()
    }

    /// Whether its queens are all on the board at the moment `now`.
    pub(crate) fn is_on_board(&self, now: &Path) -> bool {
        now.columns().starts_with(self.placing.columns())
    }

    /// Where a click on it leads: to her placing or, for a solution, the step that announces it.
    pub(crate) fn moment(&self) -> Path {
        Path::new(self.placing.columns(), (self.ending == Some(Ending::Solution)).into())
    }
}

impl Search {
    /// The nodes in the order of the search, marked with what is known at the moment `known`. That includes
    /// the nodes that it has yet to reach, so that a layout can keep room for them.
    ///
    /// A node's children are there if `is_open` accepts its columns.
    pub(crate) fn tree(&self, known: &Path, is_open: &dyn Fn(&[u8]) -> bool) -> Vec<Node> {
        let mut nodes = Vec::new();
        self.restarted().add_nodes(None, known, is_open, &mut nodes);
        nodes
    }

    /// The placing of every other queen that could stand in the rows that `now` has come to.
    pub(crate) fn siblings(&self, now: &Path) -> impl Iterator<Item = Path> {
        let (mut search, mut placings) = (self.restarted(), Vec::new());
        for chosen in now.columns().iter().copied().map(Some).chain([None]) {
            for col in bits(search.safe_columns()).filter(|&col| Some(col) != chosen) {
                placings.push(Path::new(Path::new(search.path().columns(), col).as_slice(), 0));
            }
            chosen.inspect(|&col| search.put(col));
        }
        placings.into_iter()
    }

    fn add_nodes(
        &mut self,
        parent: Option<usize>,
        known: &Path,
        is_open: &dyn Fn(&[u8]) -> bool,
        nodes: &mut Vec<Node>,
    ) {
        let (placing, safe, index) = (self.path(), self.safe_columns(), nodes.len());
        let is_tried = |cursor| Path::new(placing.columns(), cursor) <= *known;
        let rejected = bits(self.size.mask() & !safe).filter(|col| is_tried(col + 1));
        let ending = if self.row().is_some() { Ending::DeadEnd } else { Ending::Solution };
        let is_folded = safe != 0 && !is_open(placing.columns());
        nodes.push(Node {
            placing,
            queens: self.queens(),
            square: self.newest_queen(),
            parent,
            rejected: rejected.filter_map(|col| self.square_at(placing.columns().len(), col)).collect(),
            ending: (safe == 0 && is_tried(self.width())).then_some(ending),
            is_folded,
        });
        for col in bits(safe).filter(|_| !is_folded) {
            self.put(col);
            self.add_nodes(Some(index), known, is_open, nodes);
            self.take_back();
        }
    }
}
