//! Where a tree's nodes stand, and how large they are. They stand where they will in the finished tree, so none moves.

use super::Tree;
use crate::{
    figure::drawing::tidy,
    figure::settings::{Nodes, Problem, Settings},
    figure::views::MARGIN,
    puzzle::timeline::Node,
};

/// In pixels. A figure that needs more to be read is refused.
const WIDEST: i32 = 1600;
/// A node's width, in the units of a figure's spacing.
const NODE: i32 = 100;
/// The room of a node, in the same units: alone, and with its name and outcome beside it.
const SLOT: i32 = 120;
const SLOT_WITH_NOTES: i32 = 224;
/// A narrower dot, in pixels, has no room for its name.
const LEAST_WITH_NAME: i32 = 24;
/// In a panel, the root is a point this far over the first row.
const ROOT_GAP: i32 = 14;

/// All lengths are pixels.
pub(super) struct Layout {
    pub(super) form: Form,
    pub(super) notes: Notes,
    /// Whether a node is named by its number in the order of visiting.
    pub(super) is_numbered: bool,
    pub(super) has_root: bool,
    /// The width and height of a node.
    pub(super) node: (i32, i32),
    /// The middle of each node's top edge.
    pub(super) places: Vec<(i32, i32)>,
    pub(super) width: i32,
    pub(super) height: i32,
    /// The width in which it can just be read.
    pub(super) least_width: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Board,
    /// A circle with the square's name. Where rows are low, it is flattened.
    NamedDot,
    Dot,
}

/// Where a node's outcome is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notes {
    /// In full, under the square's name.
    Beside,
    Under,
    /// As a mark on its right.
    After,
    Nowhere,
}

/// One way to space a figure, in units.
struct Spacing {
    nodes: Nodes,
    slot: i32,
    width: i32,
    /// In pixels.
    least_width: i32,
}

impl Spacing {
    /// The most telling one that can be read in `room` pixels. `span` is the units between the outermost nodes.
    fn choose(span: i32, settings: &Settings, room: i32) -> Self {
        let spaced = |nodes, slot: i32, least_side: i32| {
            let width = span * slot / NODE + slot;
            Self { nodes, slot, width, least_width: (width * least_side + NODE - 1) / NODE + 2 * MARGIN }
        };
        let least_board = (i32::from(settings.size.get()) * 8).max(36);
        let with_notes = spaced(Nodes::Boards, SLOT_WITH_NOTES, least_board.max(52));
        let boards = spaced(Nodes::Boards, SLOT, least_board);
        let named_dots = spaced(Nodes::Dots, SLOT, LEAST_WITH_NAME);
        match settings.nodes.unwrap_or(if boards.least_width <= 1200 { Nodes::Boards } else { Nodes::Dots }) {
            Nodes::Boards if with_notes.least_width <= room => with_notes,
            Nodes::Boards => boards,
            Nodes::Dots if settings.numbered || named_dots.least_width <= 1000 => named_dots,
            Nodes::Dots => spaced(Nodes::Dots, SLOT, 6),
        }
    }
}

impl Layout {
    pub(super) fn check_width(tree: &Tree, settings: &Settings) -> Result<(), Problem> {
        match Spacing::choose(largest(&tidy::across(&tree.parents(), NODE)), settings, WIDEST) {
            spacing if spacing.least_width <= WIDEST => Ok(()),
            Spacing { nodes: Nodes::Boards, .. } => Err(Problem::LargeTreeOfBoards),
            _ => Err(Problem::LargeTree),
        }
    }

    /// A figure is as high as it needs to be.
    pub(super) fn of_figure(tree: &Tree, settings: &Settings, width: i32) -> Self {
        let xs = tidy::across(&tree.parents(), NODE);
        let spacing = Spacing::choose(largest(&xs), settings, width);
        let width = width.max(spacing.least_width);
        let most_side = if spacing.nodes == Nodes::Boards { (i32::from(settings.size.get()) * 14).max(84) } else { 44 };
        let room = (width - 2 * MARGIN).min(spacing.width * most_side / NODE * 5 / 4);
        let side = (room * NODE / spacing.width).min(most_side);
        let deepest = tree.nodes.iter().map(|node| node.depth as i32).max().unwrap_or(0);
        // Under a wide row, the lines would lie too flat to follow.
        let level = (side * 3 / 2).max((room / 3 / deepest.max(1)).min(side + 64)).max(side + 22);
        let top = MARGIN + if settings.numbered { 8 } else { 0 };
        let (form, notes) = match spacing.nodes {
            Nodes::Boards if spacing.slot == SLOT_WITH_NOTES => (Form::Board, Notes::Beside),
            Nodes::Boards => (Form::Board, Notes::Under),
            Nodes::Dots if side >= LEAST_WITH_NAME => (Form::NamedDot, Notes::Under),
            Nodes::Dots => (Form::Dot, Notes::Nowhere),
        };
        let indent = if notes == Notes::Beside { NODE / 2 + 4 } else { spacing.slot / 2 };
        let across = |x: i32| (width - room) / 2 + (x * spacing.slot / NODE + indent) * room / spacing.width;
        Self {
            form,
            notes,
            is_numbered: settings.numbered,
            has_root: true,
            node: (side, side),
            places: xs.iter().zip(&tree.nodes).map(|(&x, node)| (across(x), top + node.depth as i32 * level)).collect(),
            width,
            height: top + MARGIN + deepest * level + side + if notes == Notes::Beside { 0 } else { 14 },
            least_width: spacing.least_width,
        }
    }

    /// A panel has room for every row, so that the whole current path shows.
    pub(super) fn of_panel(tree: &Tree, (width, height): (i32, i32)) -> Self {
        let n = i32::from(tree.pins.size().get());
        let rows = (n - tree.pins.len() as i32).max(1);
        // In one path, a node stands where her square does in its row.
        let (xs, span) = if tree.is_whole {
            let xs = tidy::across(&tree.parents(), NODE);
            (xs.clone(), largest(&xs))
        } else {
            // Looking ahead passes over attacked squares, so there a turn is not a place in the row.
            let order = tree.nodes.first().and_then(|root| root.domains.first()).map(|domain| domain.line.order);
            let x_of = |node: &Node| match (node.square, order, node.moment.turns().last()) {
                (Some(square), Some(order), _) => i32::from(order.locate(square).1) * NODE,
                (_, _, Some(&turn)) => i32::from(turn) * NODE,
                _ => (n - 1) * NODE / 2,
            };
            let xs = Vec::from_iter(tree.nodes.iter().map(x_of));
            (xs.clone(), largest(&xs).max((n - 1) * NODE))
        };
        let slot = (width * NODE / (span + NODE)).clamp(8, 200);
        let level = ((height - ROOT_GAP) / rows).clamp(6, 110);

        let least_board = (n * 6).max(30);
        let side = (level * 4 / 5).min(slot * NODE / SLOT);
        let noted_side = side.min(slot * NODE / SLOT_WITH_NOTES);
        let named = (if level >= 24 { 38 } else { 30 }.min(slot - 3), (level - 3).min(level * 3 / 4 + 2).min(22));
        let (form, node) = if noted_side >= least_board.max(40) {
            (Form::Board, (noted_side, noted_side))
        } else if side >= least_board {
            (Form::Board, (side, side))
        } else if named.0 >= 20 && named.1 >= 11 {
            (Form::NamedDot, named)
        } else {
            (Form::Dot, (side.min(14), side.min(14)))
        };
        let (notes, used) = if form == Form::Board && node.0 == noted_side && noted_side >= 40 {
            (Notes::Beside, node.0 * SLOT_WITH_NOTES / NODE)
        } else if !tree.is_whole && form != Form::Dot && slot - node.0 >= 16 {
            (Notes::After, slot.min(node.0 + 30))
        } else {
            (Notes::Nowhere, node.0)
        };

        let whole_width = (span + NODE) * slot / NODE;
        let left = (width - whole_width).max(0) / 2 + (slot - used + node.0) / 2;
        let top = |depth: i32| if depth == 0 { 2 } else { ROOT_GAP + (depth - 1) * level };
        Self {
            form,
            notes,
            is_numbered: false,
            has_root: false,
            node,
            places: xs
                .iter()
                .zip(&tree.nodes)
                .map(|(x, node)| (left + x * slot / NODE, top(node.depth as i32)))
                .collect(),
            width: width.max(whole_width),
            height: height.max(ROOT_GAP + rows * level),
            least_width: 0,
        }
    }
}

fn largest(xs: &[i32]) -> i32 {
    xs.iter().copied().max().unwrap_or(0)
}
