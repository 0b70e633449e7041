//! The search tree, for the Tree panel and for `view=tree`. They differ only in their nodes and their room.

mod layout;
mod paint;

pub(crate) use self::paint::DrawnNode;
use self::{layout::Layout, paint::Painter};
use crate::{
    figure::drawing::{
        Labels,
        parts::{Drawing, Part, Shape},
    },
    figure::narration::Narrator,
    figure::settings::{Problem, Settings},
    figure::views::MARGIN,
    puzzle::board::{Order, Placement},
    puzzle::search::Search,
    puzzle::timeline::{Moment, Node, NodeKind, Path, Timeline, nodes},
    words::Lang,
};

/// The room for the names of the levels, in pixels.
const LEVELS_WIDTH: i32 = 96;
/// All of n = 7 has 551.
const MOST_NODES: usize = 1000;
/// In a deeper search, counting the solutions under a folded node would take too long.
const DEEPEST_COUNTED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree {
    /// In the order of visiting, with the root first. Those that are yet to come keep their room.
    pub(crate) nodes: Vec<Node>,
    pub(crate) pins: Placement,
    /// Otherwise it is one path, with the other choices in each row.
    pub(crate) is_whole: bool,
    pub(crate) now: Path,
    /// The furthest moment reached. The nodes after `now` are pale, and those after this are hidden.
    pub(crate) known: Path,
}

impl Tree {
    /// A figure's tree: the queens that stand at some time from `first` to `last`, as far as the settings open it.
    pub(super) fn of_range(first: &dyn Timeline, last: Path, settings: &Settings) -> Result<Self, Problem> {
        let start = first.moment();
        let is_in_range = |node: &Node| match node.kind {
            _ if node.depth == 0 => true,
            NodeKind::Rejected => (start.path..=last).contains(&node.moment),
            _ => node.moment <= last && node.moment.taking_back() > start.path,
        };
        let is_expanded = |node: &Node| node.square.is_none_or(|square| settings.expand.contains(&square.into()));
        let mut opened = 0;
        let mut nodes = nodes(first, settings.rejected, &mut |node| {
            let opens = settings.depth.is_none_or(|depth| (node.depth as u64) < depth)
                && (settings.expand.is_empty() || is_expanded(node))
                && is_in_range(node);
            opened += usize::from(opens);
            opens && opened <= MOST_NODES
        });
        for square in settings.expand.iter().filter_map(|square| square.on(settings.size)) {
            let is_placed = |node: &Node| node.square == Some(square) && node.kind != NodeKind::Rejected;
            if settings.depth.is_none() && !nodes.iter().any(is_placed) {
                return Err(Problem::NotOnPath(square));
            }
        }
        nodes.retain(is_in_range);
        if nodes.len() > MOST_NODES {
            return Err(Problem::LargeTree);
        }
        for node in &mut nodes {
            if let NodeKind::Folded(solutions) = &mut node.kind {
                node.rejections.clear();
                if start.depth() <= DEEPEST_COUNTED {
                    *solutions = solutions_with(&node.queens, start.order);
                }
            }
        }
        // A whole figure shows the tree as it is when the search ends.
        let end = last.min(Path::new(&[], settings.size.get()));
        let tree = Self { nodes, pins: start.pins, is_whole: true, now: end, known: end };
        Layout::check_width(&tree, settings)?;
        Ok(tree)
    }

    /// The index of each node's parent.
    pub(crate) fn parents(&self) -> Vec<Option<usize>> {
        let mut ancestors = Vec::new();
        let mut parents = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            ancestors.truncate(node.depth);
            parents.push(ancestors.last().copied());
            ancestors.push(index);
        }
        parents
    }

    /// As a figure of at least this width, at the moment `now` or else whole.
    pub(super) fn drawing(&self, now: Option<&Moment>, settings: &Settings, width: i32, lang: Lang) -> Drawing {
        let now = now.map_or(self.now, |moment| moment.path);
        let tree = Self { now, known: now, ..self.clone() };
        let indent = if settings.levels { LEVELS_WIDTH } else { 0 };
        let layout = Layout::of_figure(&tree, settings, width - indent);
        let drawn = Painter::new(&tree, &layout, settings.labels(), lang).nodes();
        let lines = drawn.iter().filter_map(|node| node.line.clone());
        let nodes = lines.chain(drawn.iter().flat_map(|node| node.parts.clone()));
        let mut parts = Vec::from_iter(nodes.map(|part| Part { x: part.x + indent, ..part }));
        if settings.levels {
            parts.push(self.level_names(&layout, settings, lang));
        }
        Drawing {
            least_width: layout.least_width + indent,
            description: self.description(settings, lang),
            ..Drawing::new(layout.width + indent, layout.height, parts)
        }
    }

    /// A level whose queens are not all in one row or column has no name.
    fn level_names(&self, layout: &Layout, settings: &Settings, lang: Lang) -> Part {
        let narrator = Narrator { size: settings.size, labels: settings.labels(), lang };
        let name = |depth: usize| {
            let mut level = self.nodes.iter().zip(&layout.places).filter(|(node, _)| node.depth == depth);
            let line_of = |node: &Node| Some(settings.order.locate(node.square?).0);
            let (first, &(_, top)) = level.next()?;
            let line = line_of(first)?;
            level
                .all(|(node, _)| line_of(node) == Some(line))
                .then(|| (0, top + layout.node.1 / 2 + 4, narrator.line(line)))
        };
        Part::new(
            "levels".to_owned(),
            (MARGIN, 0),
            vec![Shape::texts("label", 13, (1..=settings.size.get().into()).filter_map(name))],
        )
    }

    /// As a panel with this room, in pixels. Returns the size that it takes, which is more only in a tiny room.
    pub(crate) fn in_room(&self, room: (i32, i32), labels: Labels, lang: Lang) -> ((i32, i32), Vec<DrawnNode>) {
        let layout = Layout::of_panel(self, room);
        ((layout.width, layout.height), Painter::new(self, &layout, labels, lang).nodes())
    }

    fn description(&self, settings: &Settings, lang: Lang) -> String {
        let n = settings.size;
        let solutions = self.nodes[1..].iter().filter(|node| node.kind == NodeKind::Solution).count() as u64;
        if !settings.span().is_whole() || self.nodes.iter().any(|node| matches!(node.kind, NodeKind::Folded(_))) {
            tr!(lang, "Part of the search tree for the {n}×{n} board.", n)
        } else if solutions == 0 {
            tr!(lang, "The whole search tree for the {n}×{n} board. It has no solution.", n)
        } else {
            plural!(
                lang,
                solutions,
                "The whole search tree for the {n}×{n} board, with its one solution.",
                "The whole search tree for the {n}×{n} board, with its {solutions} solutions.",
                n
            )
        }
    }
}

fn solutions_with(queens: &Placement, order: Order) -> Option<u64> {
    let mut under = Search::in_order(queens, order).ok()?;
    under.seek(u64::MAX);
    Some(under.stats().solutions)
}
