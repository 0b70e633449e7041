//! Draws a tree's nodes and lines as they are at one moment.

use super::{Item, Kind, Layout, TreeView};
use crate::{
    figure::drawing::{
        board::small_board,
        parts::{Drawing, Part, Shape, rectangle},
    },
    figure::settings::{Nodes, Settings},
    puzzle::search::Ending,
    puzzle::timeline::Path,
    words::{Lang, width_in_letters},
};

/// A smaller dot, in pixels, has no room for its name.
pub(super) const LEAST_WITH_TEXT: i32 = 24;

pub(super) struct Painter<'a> {
    tree: &'a TreeView,
    layout: &'a Layout,
    now: Path,
    /// Of a node, in pixels.
    side: i32,
    settings: &'a Settings,
    /// For each node, whether a solution has been found under it.
    has_solution: Vec<bool>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(tree: &'a TreeView, layout: &'a Layout, now: Path, side: i32, settings: &'a Settings) -> Self {
        let mut painter = Self { tree, layout, now, side, settings, has_solution: vec![false; tree.items.len()] };
        for (index, item) in tree.items.iter().enumerate().rev() {
            painter.has_solution[index] |=
                painter.is_settled(item) && matches!(item.kind, Kind::Leaf(Ending::Solution) | Kind::Closed(Some(1..)));
            if let Some(parent) = item.parent {
                painter.has_solution[parent] |= painter.has_solution[index];
            }
        }
        painter
    }

    /// `places` has the middle of each node's top edge.
    pub(super) fn draw(&self, places: &[(i32, i32)], drawing: &mut Drawing, lang: Lang) {
        let shown = || self.tree.items.iter().enumerate().filter(|(_, item)| item.moment <= self.now);
        let is_small = self.side < LEAST_WITH_TEXT;
        for (index, parent) in shown().filter_map(|(index, item)| Some((index, item.parent?))) {
            let ((x, y), (parent_x, parent_y)) = (places[index], places[parent]);
            // A dot covers the end of its line.
            let (start, end) =
                if self.layout.nodes == Nodes::Dots { (self.side / 2, self.side / 2) } else { (0, self.side) };
            let line = Shape::path(
                &format!("branch {}{}", self.look(index), if is_small { " thin" } else { "" }),
                format!("M0 {start}l{} {}", parent_x - x, parent_y + end - y - start),
            );
            drawing.parts.push(Part::new(format!("line {index}"), (x, y), vec![line]));
        }
        for (index, item) in shown() {
            let at = (places[index].0 - self.side / 2, places[index].1);
            let shapes = match self.layout.nodes {
                Nodes::Dots => self.dot(index, item, lang),
                Nodes::Boards => {
                    let tried =
                        item.attacked.iter().filter(|(moment, _)| *moment <= self.now).map(|&(_, square)| square);
                    let crossed = Vec::from_iter(tried.chain(item.square.filter(|_| item.kind == Kind::Rejected)));
                    drawing.add(
                        &index.to_string(),
                        at,
                        small_board(&item.queens, &self.tree.pins, &crossed, self.side),
                    );
                    self.frame_and_notes(index, item, lang)
                }
            };
            drawing.parts.push(Part::new(format!("node {index}"), at, shapes));
        }
    }

    /// Whether the search has come far enough to know how it ends.
    fn is_settled(&self, item: &Item) -> bool {
        self.now
            >= match item.kind {
                Kind::Leaf(Ending::Solution) => Path::new(item.moment.columns(), 1),
                Kind::Leaf(Ending::DeadEnd) => Path::new(item.moment.columns(), self.settings.size.get()),
                _ => item.moment.taking_back(),
            }
    }

    fn look(&self, index: usize) -> &'static str {
        let item = &self.tree.items[index];
        let is_on_board = index > 0 && self.now.columns().starts_with(item.moment.columns());
        match item.kind {
            Kind::Rejected => "was-rejected",
            Kind::Leaf(_) if self.has_solution[index] => "has-solution",
            _ if is_on_board => "is-on-board",
            _ if self.has_solution[index] && index > 0 => "has-solution",
            _ => "",
        }
    }

    fn name(&self, index: usize, item: &Item) -> String {
        match self.settings.numbered {
            true => (index + 1).to_string(),
            false => item.square.map(|square| self.settings.labels().square(square)).unwrap_or_default(),
        }
    }

    /// Its class and its words, long or short.
    fn outcome(&self, item: &Item, has_room: bool, lang: Lang) -> (&'static str, String) {
        match item.kind {
            Kind::Rejected if has_room => ("bad", tr!(lang, "attacked").to_owned()),
            Kind::Closed(None) => ("label", "…".to_owned()),
            _ if !self.is_settled(item) => ("label", String::new()),
            Kind::Leaf(Ending::Solution) => ("solved", if has_room { tr!(lang, "solution") } else { "✓" }.to_owned()),
            Kind::Leaf(Ending::DeadEnd) if !self.settings.rejected => {
                ("bad", if has_room { tr!(lang, "dead end") } else { "×" }.to_owned())
            }
            Kind::Closed(Some(0)) => ("label", if has_room { tr!(lang, "no solution") } else { "0" }.to_owned()),
            Kind::Closed(Some(count)) if has_room => {
                ("solved", plural!(lang, count, "{count} solution", "{count} solutions"))
            }
            Kind::Closed(Some(count)) => ("solved", count.to_string()),
            _ => ("label", String::new()),
        }
    }

    fn frame_and_notes(&self, index: usize, item: &Item, lang: Lang) -> Vec<Shape> {
        let (side, name) = (self.side, self.name(index, item));
        let mut shapes = vec![Shape::path(&format!("branch {}", self.look(index)), rectangle(0, 0, side, side))];
        if self.layout.has_side_notes {
            let (font, (class, outcome)) = ((side / 5).min(14), self.outcome(item, true, lang));
            shapes.push(Shape::texts("words strong", font + 1, [(side + 6, font + 2, name)]));
            shapes.push(Shape::texts(class, font, [(side + 6, 2 * font + 7, outcome)]));
        } else {
            shapes.push(Shape::texts("words strong on-page", 11, self.settings.numbered.then_some((0, -4, name))));
            shapes.push(self.note_under(item, lang));
        }
        shapes
    }

    fn note_under(&self, item: &Item, lang: Lang) -> Shape {
        let (class, outcome) = self.outcome(item, self.side >= 56, lang);
        // A letter is about half as wide as its font is high.
        let font = (self.side * 2 / width_in_letters(&outcome).max(1)).clamp(11, 15).min(self.side * 2);
        Shape::texts(&format!("{class} centred"), font, [(self.side / 2, self.side + font.max(11) + 2, outcome)])
    }

    fn dot(&self, index: usize, item: &Item, lang: Lang) -> Vec<Shape> {
        let (side, radius, look) = (self.side, self.side / 2, self.look(index));
        let circle = format!("M{} {radius}a{radius} {radius} 0 1 0 0-.1z", side / 2 - radius);
        let (inset, arm) = (side / 5, side - side / 5 * 2);
        let cross = Shape::path("cross", format!("M{inset} {inset}l{arm} {arm}m0 -{arm}l-{arm} {arm}"));
        if side < LEAST_WITH_TEXT {
            let class =
                format!("{} branch {look} thin", if self.has_solution[index] { "gold-dot" } else { "small-dot" });
            return vec![if item.kind == Kind::Rejected { cross } else { Shape::path(&class, circle) }];
        }
        let name = self.name(index, item).replace(['(', ')', '\u{a0}'], "");
        let font = (side * 14 / 10 / name.chars().count().max(3) as i32).min(15);
        let is_rejected = item.kind == Kind::Rejected;
        vec![
            Shape::path(&format!("branch dot {look}"), circle),
            Shape::texts(
                if is_rejected { "bad centred" } else { "words centred" },
                font,
                [(side / 2, radius + font * 36 / 100, name)],
            ),
            if is_rejected {
                Shape::texts("bad centred", 13, [(side / 2, side + 13, "×".to_owned())])
            } else {
                self.note_under(item, lang)
            },
        ]
    }
}
