//! Draws a tree's nodes and lines as they are at one moment.

use super::{
    Tree,
    layout::{Form, Layout, Notes},
};
use crate::{
    figure::drawing::{
        Labels, art,
        board::small_board,
        parts::{Drawing, Part, Shape, rectangle},
    },
    puzzle::timeline::{Domain, Node, NodeKind},
    words::{Lang, width_in_letters},
};

const LEAST_FONT: i32 = 8;

#[derive(Clone, PartialEq)]
pub(crate) struct DrawnNode {
    /// Among the tree's nodes.
    pub(crate) index: usize,
    /// From its parent.
    pub(crate) line: Option<Part>,
    pub(crate) parts: Vec<Part>,
    /// The top left corner, the width and the height, with any words beside it.
    pub(crate) frame: [i32; 4],
    /// For a reader who cannot see it: "c3, on the board, dead end".
    pub(crate) description: String,
}

pub(super) struct Painter<'a> {
    tree: &'a Tree,
    layout: &'a Layout,
    labels: Labels,
    lang: Lang,
    parents: Vec<Option<usize>>,
    /// For each node, whether a solution has been found under it.
    has_solution: Vec<bool>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(tree: &'a Tree, layout: &'a Layout, labels: Labels, lang: Lang) -> Self {
        let (parents, mut has_solution) = (tree.parents(), vec![false; tree.nodes.len()]);
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            has_solution[index] |=
                node.settled <= tree.known && matches!(node.kind, NodeKind::Solution | NodeKind::Folded(Some(1..)));
            if let Some(parent) = parents[index] {
                has_solution[parent] |= has_solution[index];
            }
        }
        Self { tree, layout, labels, lang, parents, has_solution }
    }

    /// Those that the search has come to.
    pub(super) fn nodes(&self) -> Vec<DrawnNode> {
        let nodes = self.tree.nodes.iter().enumerate().skip(usize::from(!self.layout.has_root));
        nodes.filter(|(_, node)| node.moment <= self.tree.known).map(|(index, node)| self.node(index, node)).collect()
    }

    fn node(&self, index: usize, node: &Node) -> DrawnNode {
        let ((x, y), (width, height)) = (self.layout.places[index], self.layout.node);
        let corner = (x - width / 2, y);
        let mut drawing = Drawing::default();
        let mut shapes = Vec::new();
        if self.layout.form == Form::Board {
            let rejected = node.rejections.iter().filter(|(moment, _)| *moment <= self.tree.known);
            let mut crossed = Vec::from_iter(rejected.map(|&(_, square)| square));
            // Someone else's search may put a queen on an attacked square.
            crossed.extend(node.square.filter(|&square| node.queens.contains(square) && is_attacked(node)));
            let mut board = small_board(&node.queens, &self.tree.pins, &crossed, width);
            if let Some(square) = node.square {
                let threats = node.queens.attackers(square).map(|queen| art::line(queen, square, false));
                board.parts[0].shapes.push(Shape::path("small-threats", threats.collect()));
            }
            board.parts[0].shapes.extend(safe_squares(node));
            drawing.add(&index.to_string(), corner, board);
            shapes.push(Shape::path(&format!("branch {}", self.look(index)), rectangle(0, 0, width, height)));
        } else {
            shapes.extend(self.dot(index, node));
        }
        shapes.extend(self.notes(index, node));
        drawing.parts.push(Part::new(format!("node {index}"), corner, shapes));
        DrawnNode {
            index,
            line: self.parents[index].map(|parent| self.line(index, parent)),
            parts: drawing.parts,
            frame: [corner.0, corner.1, if self.layout.notes == Notes::Beside { 2 * width } else { width }, height],
            description: self.description(index, node),
        }
    }

    fn line(&self, index: usize, parent: usize) -> Part {
        let ((x, y), (parent_x, parent_y)) = (self.layout.places[index], self.layout.places[parent]);
        let (width, height) = self.layout.node;
        // A round dot covers the end of its line.
        let is_round = self.layout.form != Form::Board && width == height;
        let (start, end) = if is_round { (height / 2, height / 2) } else { (0, height) };
        let end = if parent == 0 && !self.layout.has_root { 0 } else { end };
        let thin = if self.layout.form == Form::Dot { " thin" } else { "" };
        let path = format!("M0 {start}l{} {}", parent_x - x, parent_y + end - y - start);
        Part::new(
            format!("line {index}"),
            (x, y),
            vec![Shape::path(&format!("branch {}{thin}", self.look(index)), path)],
        )
    }

    fn look(&self, index: usize) -> &'static str {
        let node = &self.tree.nodes[index];
        match node.kind {
            NodeKind::Rejected => "was-rejected",
            NodeKind::Solution if self.has_solution[index] => "has-solution",
            _ if index == 0 => "",
            _ if node.is_on_board(&self.tree.now) => "is-on-board",
            _ if self.has_solution[index] => "has-solution",
            _ => "",
        }
    }

    fn name(&self, index: usize, node: &Node) -> String {
        if self.layout.is_numbered {
            return (index + 1).to_string();
        }
        node.square.map(|square| self.labels.square(square)).unwrap_or_default()
    }

    /// Its class, its words, and a mark for where they have no room. `None` until the search has settled it.
    fn outcome(&self, node: &Node) -> Option<(&'static str, String, String)> {
        let lang = self.lang;
        // Children that are rejected tries tell of a dead end themselves.
        let has_rejected_children = node.rejections.is_empty() && node.settled != node.moment;
        let (class, words, mark) = match node.kind {
            NodeKind::Rejected => ("bad", tr!(lang, "attacked"), "×"),
            NodeKind::Folded(None) => ("label", "…", "…"),
            _ if node.settled > self.tree.known => return None,
            NodeKind::Solution => ("solved", tr!(lang, "solution"), "✓"),
            NodeKind::DeadEnd if !has_rejected_children => ("bad", tr!(lang, "dead end"), "×"),
            NodeKind::Folded(Some(0)) => ("label", tr!(lang, "no solution"), "0"),
            NodeKind::Folded(Some(count)) => {
                return Some((
                    "solved",
                    plural!(lang, count, "{count} solution", "{count} solutions"),
                    lang.abridged(count),
                ));
            }
            _ => return None,
        };
        Some((class, words.to_owned(), mark.to_owned()))
    }

    fn notes(&self, index: usize, node: &Node) -> Vec<Shape> {
        let ((width, height), name) = (self.layout.node, self.name(index, node));
        let (class, words, mark) = self.outcome(node).unwrap_or(("label", String::new(), String::new()));
        match self.layout.notes {
            Notes::Beside => {
                let font = (width / 5).clamp(10, 14);
                let mut shapes = vec![Shape::texts("words strong", font + 1, [(width + 6, font + 2, name)])];
                match self.sets(node, font + 4) {
                    Some(sets) => shapes.extend(sets),
                    None => shapes.push(Shape::texts(class, font, [(width + 6, 2 * font + 7, words)])),
                }
                shapes
            }
            Notes::Under => {
                let has_number = self.layout.is_numbered && self.layout.form == Form::Board;
                let note = if width >= 56 { words } else { mark };
                // A letter is about half as wide as its font is high.
                let font = (width * 2 / width_in_letters(&note).max(1)).clamp(11, 15);
                vec![
                    Shape::texts("words strong on-page", 11, has_number.then_some((0, -4, name))),
                    Shape::texts(&format!("{class} centred"), font, [(width / 2, height + font + 2, note)]),
                ]
            }
            Notes::After => vec![Shape::texts(&format!("{class} on-page"), 11, [(width + 4, height / 2 + 4, mark)])],
            Notes::Nowhere => Vec::new(),
        }
    }

    /// Each open line's safe squares, beside a board and under `top`, if it has any and they can be read.
    fn sets(&self, node: &Node, top: i32) -> Option<Vec<Shape>> {
        let ((width, height), size) = (self.layout.node, node.queens.size());
        let top = if node.square.is_some() { top } else { 0 };
        let texts = Vec::from_iter(node.domains.iter().map(|domain| domain.text(size, self.labels).replace(' ', "")));
        let longest = texts.iter().map(String::len).max()? as i32;
        let font = (width * 18 / 10 / longest).min((height - top) / texts.len() as i32 - 1).min(11);
        let set = |((nth, text), domain): ((i32, String), &Domain)| {
            let class = if domain.safe == 0 { "bad strong" } else { "label" };
            Shape::texts(class, font, [(width + 6, top + nth * (font + 1), text)])
        };
        if font < LEAST_FONT { None } else { Some((1..).zip(texts).zip(&node.domains).map(set).collect()) }
    }

    fn dot(&self, index: usize, node: &Node) -> Vec<Shape> {
        let ((width, height), look) = (self.layout.node, self.look(index));
        let (radius, straight) = (height / 2, width - height);
        let outline = if straight <= 0 {
            format!("M0 {radius}a{radius} {radius} 0 1 0 0-.1z")
        } else {
            let end = format!("a{radius} {radius} 0 0 1 0");
            format!("M{radius} 0h{straight}{end} {}h-{straight}{end}-{}z", 2 * radius, 2 * radius)
        };
        let is_rejected = node.kind == NodeKind::Rejected;
        if self.layout.form == Form::NamedDot {
            let name = self.name(index, node).replace(['(', ')', '\u{a0}'], "");
            let font = (width * 14 / 10 / name.chars().count().max(3) as i32).min(15).min(height * 2 / 3 + 1);
            let class = if is_rejected || is_attacked(node) { "bad centred" } else { "words centred" };
            let text = Shape::texts(class, font, [(width / 2, radius + font * 36 / 100, name)]);
            return vec![Shape::path(&format!("branch dot {look}"), outline), text];
        }
        if is_rejected {
            let (inset, arm) = (width / 5, width - width / 5 * 2);
            return vec![Shape::path("cross", format!("M{inset} {inset}l{arm} {arm}m0 -{arm}l-{arm} {arm}"))];
        }
        let fill = if self.has_solution[index] { "gold-dot" } else { "small-dot" };
        vec![Shape::path(&format!("{fill} branch {look} thin"), outline)]
    }

    fn description(&self, index: usize, node: &Node) -> String {
        let labels = self.labels.or_chess();
        let mut facts = Vec::from_iter(node.square.map(|square| labels.square(square)));
        if self.look(index) == "is-on-board" {
            facts.push(tr!(self.lang, "on the board").to_owned());
        }
        if node.kind != NodeKind::Folded(None) {
            facts.extend(self.outcome(node).map(|(_, words, _)| words));
        }
        facts.extend(node.domains.iter().map(|domain| domain.text(node.queens.size(), labels)));
        self.lang.with_commas(&facts)
    }
}

/// A dot on each, and a frame around a line that has none.
fn safe_squares(node: &Node) -> Vec<Shape> {
    if node.domains.is_empty() {
        return Vec::new();
    }
    let size = node.queens.size();
    let dots = art::stamp(art::DOT, &mut node.domains.iter().flat_map(|domain| domain.squares(size)));
    let emptied = node.domains.iter().filter(|domain| domain.safe == 0);
    let frames = emptied.map(|domain| art::line_frame(size, domain.line)).collect();
    vec![Shape::path("small-safe", dots), Shape::path("dead-row bold", frames)]
}

fn is_attacked(node: &Node) -> bool {
    node.square.is_some_and(|square| node.queens.attackers(square).next().is_some())
}
