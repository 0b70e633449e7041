//! The search tree as a figure: which nodes it has, and where they stand.

mod node;

use std::cell::Cell;

use super::MARGIN;
use crate::{
    figure::drawing::{parts::Drawing, tidy},
    figure::settings::{Nodes, Problem, Settings},
    puzzle::board::{Placement, Square},
    puzzle::search::{Ending, Search},
    puzzle::timeline::Path,
    words::Lang,
};

/// All of n = 7 has 551.
const MOST_NODES: usize = 1000;
/// In pixels. A tree that needs more to be read is refused.
const WIDEST: i32 = 1600;
/// In a deeper search, counting the solutions under a closed node would take too long.
const DEEPEST_COUNTED: usize = 10;
/// A node's width, in the units of the layout.
const NODE: i32 = 100;

#[derive(Clone)]
pub(super) struct TreeView {
    /// In the order of visiting, with the root first.
    items: Vec<Item>,
    pins: Placement,
    /// The end of the range.
    last: Path,
}

#[derive(Clone)]
struct Item {
    parent: Option<usize>,
    depth: i32,
    /// The moment at which it appears.
    moment: Path,
    queens: Placement,
    /// The square that was tried. The root has none.
    square: Option<Square>,
    kind: Kind,
    /// The attacked squares of the next line, each with the moment that rejects it.
    attacked: Vec<(Path, Square)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Open,
    /// Its children are left out. It has this many solutions under it, if that is known.
    Closed(Option<u64>),
    Leaf(Ending),
    Rejected,
}

/// How the nodes are drawn and spaced.
struct Layout {
    nodes: Nodes,
    /// Whether a board has its name and outcome beside it.
    has_side_notes: bool,
    /// The middle of each node, in units.
    xs: Vec<i32>,
    width: i32,
    /// The pixels in which it can just be read.
    least_width: i32,
}

impl TreeView {
    /// The nodes of the queens that stand at some time from `first` to `last`.
    pub(super) fn new(first: &Search, last: Path, settings: &Settings) -> Result<Self, Problem> {
        let is_in_range =
            |placing: Path| placing <= last && (placing.columns().is_empty() || placing.taking_back() > first.path());
        let is_expanded = |(depth, &nth): (usize, &u8)| {
            first.square_at(depth, nth).is_some_and(|square| settings.expand.contains(&square.into()))
        };
        let opened = Cell::new(0);
        let is_open = |columns: &[u8]| {
            let is_open = settings.depth.is_none_or(|depth| (columns.len() as u64) < depth)
                && (settings.expand.is_empty() || columns.iter().enumerate().all(is_expanded))
                && is_in_range(Path::new(columns, 0));
            opened.set(opened.get() + usize::from(is_open));
            is_open && opened.get() <= MOST_NODES
        };
        let nodes = first.tree(&Path::new(&[], u8::MAX), &is_open);
        if let Some(square) = settings
            .expand
            .iter()
            .filter_map(|square| square.on(settings.size))
            .find(|&square| settings.depth.is_none() && nodes.iter().all(|node| node.square != Some(square)))
        {
            return Err(Problem::NotOnPath(square));
        }

        let mut items = Vec::new();
        for node in nodes.iter().filter(|node| is_in_range(node.placing)).take(MOST_NODES + 1) {
            let rejecting = |&square| (Path::new(node.placing.columns(), first.order().locate(square).1 + 1), square);
            let kind = match node.ending {
                Some(ending) => Kind::Leaf(ending),
                None if node.is_folded => Kind::Closed(solutions_with(&node.queens, first)),
                None => Kind::Open,
            };
            let has_children = settings.rejected && is_open(node.placing.columns());
            let (depth, attacked) = (node.depth() as i32, Vec::from_iter(node.rejected.iter().map(rejecting)));
            let tries = attacked.iter().filter(|(moment, _)| has_children && (first.path()..=last).contains(moment));
            let rejected = |&(moment, square)| Item {
                parent: None,
                depth: depth + 1,
                moment,
                queens: node.queens,
                square: Some(square),
                kind: Kind::Rejected,
                attacked: Vec::new(),
            };
            items.extend(tries.map(rejected));
            let attacked = if has_children || node.is_folded { Vec::new() } else { attacked };
            items.push(Item {
                parent: None,
                depth,
                moment: node.placing,
                queens: node.queens,
                square: node.square,
                kind,
                attacked,
            });
        }
        if items.len() > MOST_NODES {
            return Err(Problem::LargeTree);
        }
        items.sort_by_key(|item| item.moment);
        for index in 0..items.len() {
            items[index].parent = items[..index].iter().rposition(|item| item.depth < items[index].depth);
        }
        let tree = Self { items, pins: first.pins(), last };
        match tree.layout(settings, WIDEST) {
            layout if layout.least_width <= WIDEST => Ok(tree),
            Layout { nodes: Nodes::Boards, .. } => Err(Problem::LargeTreeOfBoards),
            _ => Err(Problem::LargeTree),
        }
    }

    /// Nodes stand where they will in the finished tree, so none moves as it grows.
    pub(super) fn drawing(&self, now: Option<&Search>, settings: &Settings, width: i32, lang: Lang) -> Drawing {
        let layout = self.layout(settings, width);
        let width = width.max(layout.least_width);
        let largest = if layout.nodes == Nodes::Boards { (i32::from(settings.size.get()) * 14).max(84) } else { 44 };
        let room = (width - 2 * MARGIN).min(layout.width * largest / NODE * 5 / 4);
        let side = (room * NODE / layout.width).min(largest);
        let deepest = self.items.iter().map(|item| item.depth).max().unwrap_or(0);
        // Under a wide row, the lines would lie too flat to follow.
        let level = (side * 3 / 2).max((room / 3 / deepest.max(1)).min(side + 64)).max(side + 22);
        let top = MARGIN + if settings.numbered { 8 } else { 0 };
        let places = Vec::from_iter(
            layout
                .xs
                .iter()
                .zip(&self.items)
                .map(|(x, item)| ((width - room) / 2 + x * room / layout.width, top + item.depth * level)),
        );

        let height = top + MARGIN + deepest * level + side + if layout.has_side_notes { 0 } else { 14 };
        let mut drawing = Drawing::new(width, height, Vec::new());
        let painter = node::Painter::new(self, &layout, now.map_or(self.last, Search::path), side, settings);
        painter.draw(&places, &mut drawing, lang);
        Drawing { least_width: layout.least_width, description: self.description(settings, lang), ..drawing }
    }

    fn layout(&self, settings: &Settings, width: i32) -> Layout {
        let (parents, n) = (Vec::from_iter(self.items.iter().map(|item| item.parent)), i32::from(settings.size.get()));
        let slots = tidy::across(&parents, NODE);
        let spaced = |nodes, slot: i32, least_side: i32| {
            let has_side_notes = slot > 2 * NODE;
            let xs = Vec::from_iter(
                slots.iter().map(|x| x * slot / NODE + if has_side_notes { NODE / 2 + 4 } else { slot / 2 }),
            );
            let width = slots.iter().max().unwrap_or(&0) * slot / NODE + slot;
            Layout {
                nodes,
                has_side_notes,
                xs,
                width,
                least_width: (width * least_side + NODE - 1) / NODE + 2 * MARGIN,
            }
        };
        let least_board = (n * 8).max(36);
        let (with_notes, boards) =
            (spaced(Nodes::Boards, 224, least_board.max(52)), spaced(Nodes::Boards, 120, least_board));
        match settings.nodes.unwrap_or(if boards.least_width <= 1200 { Nodes::Boards } else { Nodes::Dots }) {
            Nodes::Boards if with_notes.least_width <= width => with_notes,
            Nodes::Boards => boards,
            Nodes::Dots if settings.numbered => spaced(Nodes::Dots, 120, node::LEAST_WITH_TEXT),
            Nodes::Dots => Some(spaced(Nodes::Dots, 120, node::LEAST_WITH_TEXT))
                .filter(|named| named.least_width <= 1000)
                .unwrap_or_else(|| spaced(Nodes::Dots, 120, 6)),
        }
    }

    fn description(&self, settings: &Settings, lang: Lang) -> String {
        let count =
            |wanted: &dyn Fn(Kind) -> bool| self.items[1..].iter().filter(|item| wanted(item.kind)).count() as u64;
        let (n, solutions) = (settings.size, count(&|kind| kind == Kind::Leaf(Ending::Solution)));
        let is_whole = settings.span().is_whole() && count(&|kind| matches!(kind, Kind::Closed(_))) == 0;
        match is_whole {
            true if solutions == 0 => tr!(lang, "The whole search tree for the {n}×{n} board. It has no solution.", n),
            true => plural!(
                lang,
                solutions,
                "The whole search tree for the {n}×{n} board, with its one solution.",
                "The whole search tree for the {n}×{n} board, with its {solutions} solutions.",
                n
            ),
            false => tr!(lang, "Part of the search tree for the {n}×{n} board.", n),
        }
    }
}

fn solutions_with(queens: &Placement, search: &Search) -> Option<u64> {
    let mut under = Search::in_order(queens, search.order()).ok().filter(|_| search.depth() <= DEEPEST_COUNTED)?;
    under.seek(u64::MAX);
    Some(under.stats().solutions)
}
