//! The search as a tree of placed queens. It is derived from the current moment, not recorded.

use super::{Path, Search, Tally};
use crate::board::{Lines, Size, Square, bits};

/// One queen that the search has placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) square: Square,
    pub(crate) depth: u8,
    /// From the left of the branch, in halves of a node's width.
    pub(crate) x: u16,
    pub(crate) parent_x: Option<u16>,
    /// Whether she is on the board now.
    pub(crate) is_on_path: bool,
    pub(crate) fate: Fate,
    /// The step that places her, or the one after if that finds a solution.
    pub(crate) moment: Path,
    /// The step that takes her back, or if that is still to come, the one that places her.
    pub(crate) latest: Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// More queens follow her, or the search does not know yet.
    Onward,
    DeadEnd,
    Solution,
    /// Taken back, and drawn without her subtree. The tally is `None` until it has been counted.
    Folded(Option<Tally>),
}

/// Nodes that are drawn together, each before those under her.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Branch {
    pub(crate) nodes: Vec<Node>,
    /// The room that it needs when fully grown, in nodes.
    pub(crate) width: u16,
    pub(crate) height: u8,
}

impl Search {
    /// A branch for each queen of the first row. Nodes stand where they will in the
    /// finished tree, so none moves as it grows. Only for short searches.
    pub(crate) fn whole_tree(&self) -> Vec<Branch> {
        let now = self.path();
        let grown = |(square, parent)| {
            let mut branch = Branch::default();
            branch.grow(square, parent, &now);
            branch.height = self.open_rows.count_ones() as u8;
            branch.nodes.retain(|node| node.latest.as_slice() <= now.as_slice());
            branch
        };
        Parent::root(self).choices().map(grown).collect()
    }

    /// The queens on the board, and before each, those already taken back from her row.
    pub(crate) fn folded_tree(&self) -> Branch {
        let now = self.path();
        let mut branch = Branch { height: self.open_rows.count_ones() as u8, ..Branch::default() };
        let mut next = Some((Parent::root(self), None));
        while let Some((parent, parent_x)) = next.take() {
            for (slot, (square, below)) in (0..).zip(parent.choices()) {
                let mut node = below.node(square, &now);
                if node.latest.as_slice() > now.as_slice() {
                    break;
                }
                (node.x, node.parent_x) = (2 * slot + 1, parent_x);
                if node.is_on_path {
                    next = Some((below, Some(node.x)));
                } else if node.fate == Fate::Onward {
                    node.fate = Fate::Folded(None);
                }
                branch.width = branch.width.max(slot + 1);
                branch.nodes.push(node);
            }
        }
        branch
    }
}

impl Branch {
    /// Adds a node and all under her. Leaves stand side by side, and a parent over her children.
    fn grow(&mut self, square: Square, parent: Parent, now: &Path) -> usize {
        let index = self.nodes.len();
        self.nodes.push(parent.node(square, now));
        let children: Vec<_> = parent.choices().map(|(square, below)| self.grow(square, below, now)).collect();
        let x = match children.first().zip(children.last()) {
            Some((&first, &last)) => self.nodes[first].x.midpoint(self.nodes[last].x),
            None => {
                self.width += 1;
                2 * self.width - 1
            }
        };
        self.nodes[index].x = x;
        for child in children {
            self.nodes[child].parent_x = Some(x);
        }
        index
    }
}

/// The board at a node of the tree, or at its root.
#[derive(Clone, Copy)]
struct Parent {
    size: Size,
    lines: Lines,
    empty_rows: u32,
    /// The columns of the queens that lead here.
    columns: Path,
    /// The step that takes back the last of them.
    exit: Path,
}

impl Parent {
    fn root(search: &Search) -> Self {
        Self {
            size: search.size,
            lines: Lines::of(search.pins().queens()),
            empty_rows: search.open_rows,
            columns: Path::EMPTY,
            exit: Path::EMPTY,
        }
    }

    /// Each safe square of the row, and the board with a queen on it.
    fn choices(self) -> impl Iterator<Item = (Square, Self)> {
        let row = self.empty_rows.trailing_zeros() as u8;
        let safe = match self.empty_rows {
            0 => 0,
            _ => self.lines.safe(row) & self.size.mask(),
        };
        bits(safe).map(move |col| {
            let below = Self {
                size: self.size,
                lines: self.lines.toggled(row, col),
                empty_rows: self.empty_rows ^ (1 << row),
                columns: self.columns.then(col),
                exit: self.columns.then(col + 1),
            };
            (self.size.square(row, col), below)
        })
    }

    /// The node of the queen on `square` who led here, as it looks at the moment `now`.
    fn node(self, square: Square, now: &Path) -> Node {
        let (is_full, columns) = (self.empty_rows == 0, self.columns.as_slice());
        let last_try = self.columns.then(if is_full { 1 } else { self.size.get() });
        let is_on_path = now.as_slice().len() > columns.len() && now.as_slice().starts_with(columns);
        Node {
            square,
            depth: columns.len() as u8 - 1,
            x: 0,
            parent_x: None,
            is_on_path,
            fate: match self.choices().next() {
                None if now.as_slice() < last_try.as_slice() => Fate::Onward,
                None if is_full => Fate::Solution,
                None => Fate::DeadEnd,
                Some(_) => Fate::Onward,
            },
            moment: self.columns.then(is_full.into()),
            latest: if is_on_path { self.columns.then(0) } else { self.exit },
        }
    }
}
