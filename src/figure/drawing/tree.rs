//! The search tree, with a small board for each node. A node is 100 units wide.

use super::tidy;
use crate::{
    puzzle::search::{Ending, Node},
    puzzle::timeline::Path,
};

pub(crate) const NODE: i32 = 100;
/// The root is a dot at this height.
const ROOT_Y: i32 = 6;
/// From the root down to the first boards.
const FIRST_GAP: i32 = 34;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree {
    /// In the order of the search, with the root first. Some may not have been reached.
    pub(crate) nodes: Vec<Node>,
    /// For each node that is folded and finished, once that has been looked up.
    pub(crate) solutions_under: Vec<Option<u64>>,
    pub(crate) now: Path,
    /// The furthest moment reached.
    pub(crate) known: Path,
    /// Otherwise it is the current path, with the other choices in each row.
    pub(crate) is_whole: bool,
}

/// How a node and the line to it are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// The search has not come to it yet.
    Hidden,
    /// The reader has gone back to before it.
    Later,
    OnBoard,
    LedToSolution,
    LedNowhere,
}

impl Look {
    pub(crate) fn class(self) -> &'static str {
        match self {
            Self::Hidden | Self::Later => "later",
            Self::OnBoard => "on-board",
            Self::LedToSolution => "led-to-solution",
            Self::LedNowhere => "led-nowhere",
        }
    }
}

pub(crate) struct Layout {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// The middle of each node's top edge.
    pub(crate) places: Vec<(i32, i32)>,
    /// Whether there is room for words to the right of each node. Otherwise they go under it, if anywhere.
    pub(crate) has_side_notes: bool,
}

impl Tree {
    pub(crate) fn looks(&self) -> Vec<Look> {
        let mut has_solution: Vec<_> = (self.nodes.iter().zip(&self.solutions_under))
            .map(|(node, under)| node.ending == Some(Ending::Solution) && node.moment() <= self.now || *under > Some(0))
            .collect();
        for (index, node) in self.nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                has_solution[parent] |= has_solution[index];
            }
        }
        let look = |(node, has_solution): (&Node, bool)| match node.placing {
            placing if placing > self.known => Look::Hidden,
            placing if placing > self.now => Look::Later,
            _ if node.is_on_board(&self.now) && !(has_solution && node.ending.is_some()) => Look::OnBoard,
            _ if has_solution => Look::LedToSolution,
            _ => Look::LedNowhere,
        };
        self.nodes.iter().zip(has_solution).map(look).collect()
    }

    /// Nodes stand where they will in the finished tree, so none moves as it grows.
    pub(crate) fn layout(&self, is_narrow: bool) -> Layout {
        let leaves = (0..self.nodes.len()).filter(|&index| self.children(index).next().is_none()).count() as i32;
        let has_side_notes = self.is_whole && leaves <= 7 && !is_narrow;
        let (slot, level) = match (self.is_whole, has_side_notes) {
            (_, true) => (236, 126),
            (true, _) => (112, 124),
            (false, _) => (146, 148),
        };
        let (xs, width) = if self.is_whole { self.tidy(slot) } else { self.centred_rows(slot) };
        let top = |node: &Node| if node.depth() == 0 { ROOT_Y } else { FIRST_GAP + (node.depth() as i32 - 1) * level };
        let shift = if has_side_notes { (NODE - slot) / 2 + 6 } else { 0 };
        Layout {
            width,
            height: self.nodes.iter().map(top).max().unwrap_or(0) + if self.is_whole { NODE + 6 } else { level - 12 },
            places: xs.iter().map(|x| x + shift).zip(self.nodes.iter().map(top)).collect(),
            has_side_notes,
        }
    }

    /// The line from a node's parent to it.
    pub(crate) fn edge(&self, index: usize, layout: &Layout) -> String {
        let Some(parent) = self.nodes[index].parent else {
            return String::new();
        };
        let ((x1, y1), (x2, y2)) = (layout.places[parent], layout.places[index]);
        format!("M{x1} {}L{x2} {y2}", if parent == 0 { y1 } else { y1 + NODE })
    }

    pub(crate) fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        (parent + 1..self.nodes.len()).filter(move |&index| self.nodes[index].parent == Some(parent))
    }

    fn tidy(&self, slot: i32) -> (Vec<i32>, i32) {
        let xs = Vec::from_iter(
            tidy::across(&Vec::from_iter(self.nodes.iter().map(|node| node.parent)), slot)
                .into_iter()
                .map(|x| x + slot / 2),
        );
        let width = xs.iter().max().unwrap_or(&0) + slot / 2;
        (xs, width)
    }

    fn centred_rows(&self, slot: i32) -> (Vec<i32>, i32) {
        let mut counts = vec![0; self.nodes.iter().map(Node::depth).max().unwrap_or(0) + 1];
        self.nodes.iter().for_each(|node| counts[node.depth()] += 1);
        let width = slot * counts.iter().copied().max().unwrap_or(1);
        let mut next: Vec<_> = counts.iter().map(|count| (width - slot * (count - 1)) / 2).collect();
        let place = |node: &Node| {
            next[node.depth()] += slot;
            next[node.depth()] - slot
        };
        (self.nodes.iter().map(place).collect(), width)
    }
}
