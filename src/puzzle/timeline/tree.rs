//! A timeline as a tree of boards. It is asked for, branch by branch, so a search of any length has one.

use super::{Domain, Path, Timeline};
use crate::puzzle::board::{Placement, Square};

/// What happens under some queens.
pub(crate) struct Branch {
    pub(crate) queens: Placement,
    /// In the order of their turns.
    pub(crate) tries: Vec<Try>,
    /// Empty, unless the source looks ahead.
    pub(crate) domains: Vec<Domain>,
}

#[derive(Clone, Copy)]
pub(crate) struct Try {
    pub(crate) square: Square,
    pub(crate) is_placed: bool,
}

/// The board just after a square has been tried or, for the root, before any has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) kind: NodeKind,
    pub(crate) depth: usize,
    /// The moment at which it appears.
    pub(crate) moment: Path,
    /// The moment from which its outcome is known.
    pub(crate) settled: Path,
    pub(crate) queens: Placement,
    /// The square that was tried. The root has none.
    pub(crate) square: Option<Square>,
    /// The squares that are rejected under it, each with the moment of that.
    pub(crate) rejections: Vec<(Path, Square)>,
    pub(crate) domains: Vec<Domain>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeKind {
    Open,
    /// Its children are left out. It has this many solutions under it, if that is known.
    Folded(Option<u64>),
    DeadEnd,
    Solution,
    Rejected,
}

impl Node {
    /// Whether its queens are all on the board at the moment `now`.
    pub(crate) fn is_on_board(&self, now: &Path) -> bool {
        self.kind != NodeKind::Rejected && now.turns().starts_with(self.moment.turns())
    }
}

/// The nodes in the order of visiting, with the root first. A node's children are there if `opens` accepts it.
/// That includes a node for each rejected try, `with_rejected`.
pub(crate) fn nodes(timeline: &dyn Timeline, with_rejected: bool, opens: &mut dyn FnMut(&Node) -> bool) -> Vec<Node> {
    let mut nodes = Vec::new();
    let mut waiting = Vec::from_iter(node(timeline, &[], None));
    while let Some((mut parent, tries)) = waiting.pop() {
        let is_opened = parent.kind != NodeKind::Rejected && opens(&parent);
        if !is_opened && parent.kind == NodeKind::Open {
            parent.kind = NodeKind::Folded(None);
        }
        let turns = parent.moment.turns();
        for (turn, Try { square, is_placed }) in tries.into_iter().enumerate().rev() {
            if is_opened && is_placed {
                waiting.extend(node(timeline, &[turns, &[turn as u8]].concat(), Some(square)));
            } else if is_opened && with_rejected {
                let moment = Path::new(turns, turn as u8 + 1);
                let rejected = Node {
                    kind: NodeKind::Rejected,
                    depth: parent.depth + 1,
                    moment,
                    settled: moment,
                    queens: parent.queens,
                    square: Some(square),
                    rejections: vec![(moment, square)],
                    domains: Vec::new(),
                };
                waiting.push((rejected, Vec::new()));
            }
        }
        if is_opened && with_rejected {
            parent.rejections.clear();
        }
        nodes.push(parent);
    }
    nodes
}

fn node(timeline: &dyn Timeline, turns: &[u8], square: Option<Square>) -> Option<(Node, Vec<Try>)> {
    let Branch { queens, tries, domains } = timeline.branch(turns)?;
    let moment = Path::new(turns, 0);
    let (kind, settled) = if tries.iter().any(|tried| tried.is_placed) {
        (NodeKind::Open, moment.taking_back())
    } else if queens.is_solution() {
        (NodeKind::Solution, Path::new(turns, 1))
    } else {
        (NodeKind::DeadEnd, Path::new(turns, tries.len() as u8))
    };
    let rejected = (1..).zip(&tries).filter(|(_, tried)| !tried.is_placed);
    let rejections = rejected.map(|(cursor, tried)| (Path::new(turns, cursor), tried.square)).collect();
    Some((Node { kind, depth: turns.len(), moment, settled, queens, square, rejections, domains }, tries))
}
