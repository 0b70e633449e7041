//! Draws the search tree. A unit is a sixteenth of an em.

use yew::prelude::*;

use crate::{
    board::Size,
    drawing::Labels,
    search::{Branch, Fate, Node, Tally},
    words::{grouped, plural},
};

/// The room for the tallies beside a folded tree.
const TALLY_WIDTH: i32 = 190;

// Under a node, from her middle.
const CROSS: &str = "m-3 12 6 6m0-6-6 6";
const CROWN: &str = "m-4 19-2-7 3.5 2.5 2.5-4 2.5 4 3.5-2.5-2 7z";
const FAN: &str = "m0 9 7 10h-14z";

pub(super) struct Drawing {
    pub(super) size: Size,
    pub(super) labels: Labels,
    pub(super) is_folded: bool,
    pub(super) newest: Option<usize>,
    pub(super) tab_stop: usize,
    pub(super) next_index: usize,
}

impl Drawing {
    /// Whether the panel has to scroll to keep the newest queen in view.
    pub(super) fn is_tall(branch: &Branch) -> bool {
        branch.height > 5
    }

    pub(super) fn branch(&mut self, branch: &Branch) -> Html {
        // A folded tree keeps room for a usual row, so that its tallies stay put.
        let least = if self.is_folded { self.size.get().min(8) } else { 0 };
        let nodes_width = i32::from(branch.width.max(least.into())) * self.slot();
        let width = nodes_width + if self.is_folded { TALLY_WIDTH } else { 0 };
        let height = i32::from(branch.height) * self.row() + 14;
        let edges = |is_on_path| -> String {
            let nodes = branch.nodes.iter().filter(|node| node.is_on_path == is_on_path);
            nodes.map(|node| self.edge(node)).collect()
        };
        let (old_edges, path_edges) = (edges(false), edges(true));
        let em = |units: i32| format!("{}.{:04}em", units / 16, units % 16 * 625);
        html! {
            <svg role="none" viewBox={format!("0 0 {width} {height}")} width={em(width)}>
                if !branch.nodes.is_empty() {
                    <path class="edges" d={format!("M0 1h{nodes_width}{old_edges}")} />
                    <path class="edges on-path" d={path_edges} />
                }
                for node in &branch.nodes {
                    { self.node(node) }
                }
                for level in branch.nodes.chunk_by(|a, b| a.depth == b.depth).filter(|_| self.is_folded) {
                    { level_tally(level, nodes_width + 6, self.y(&level[0])) }
                }
            </svg>
        }
    }

    /// Wide enough for the longest name, and wider where the whole tree has few leaves.
    fn slot(&self) -> i32 {
        match self.size.get() {
            ..5 => 44,
            5 => 28,
            _ if self.labels == Labels::Index => 24,
            6..10 => 24,
            10..27 => 30,
            27.. => 38,
        }
    }

    fn row(&self) -> i32 {
        if self.size.get() <= 5 { 36 } else { 29 }
    }

    fn y(&self, node: &Node) -> i32 {
        i32::from(node.depth) * self.row() + 19
    }

    fn edge(&self, node: &Node) -> String {
        let (x, y) = (self.x(node.x), self.y(node));
        match node.parent_x {
            Some(parent) => format!("M{} {}L{x} {}", self.x(parent), y - self.row() + 9, y - 9),
            None => format!("M{x} 1V{y}"),
        }
    }

    fn x(&self, halves: u16) -> i32 {
        i32::from(halves) * self.slot() / 2
    }

    fn node(&mut self, node: &Node) -> Html {
        let index = self.next_index;
        self.next_index += 1;
        let (class, mark, fate) = match node.fate {
            Fate::Onward => ("", "", String::new()),
            Fate::DeadEnd => ("dead-end", CROSS, ", dead end".to_owned()),
            Fate::Solution => ("solution", CROWN, ", solution".to_owned()),
            Fate::Folded(None) => ("folded", FAN, ", finished".to_owned()),
            Fate::Folded(Some(tally)) => {
                let class = if tally.solutions > 0 { "folded solution" } else { "folded" };
                let (placed, found) = (grouped(tally.placed), tally.solutions);
                (
                    class,
                    FAN,
                    plural!(
                        found,
                        ", finished: {placed} queens placed, {found} solution",
                        ", finished: {placed} queens placed, {found} solutions"
                    ),
                )
            }
        };
        let state = if node.is_on_path { ", on the board" } else { "" };
        let name = match self.labels {
            Labels::Chess => node.square.to_string(),
            Labels::Index => node.square.col().to_string(),
        };
        let half = (self.slot() / 2 - 1).min(18);
        html! {
            <g
                role="treeitem"
                class={format!("node {class} {}", if node.is_on_path { "on-path" } else { "" })}
                transform={format!("translate({} {})", self.x(node.x), self.y(node))}
                aria-level={(node.depth + 1).to_string()}
                aria-current={(self.newest == Some(index)).then_some("step")}
                tabindex={if index == self.tab_stop { "0" } else { "-1" }}
                data-index={index.to_string()}
            >
                <title>{ format!("{}{state}{fate}", self.labels.square(node.square)) }</title>
                <path class="mark" d={mark} />
                <rect x={(-half).to_string()} y="-9" width={(2 * half).to_string()} height="18" rx="6" />
                <text y="4">{ name }</text>
            </g>
        }
    }
}

/// What the finished nodes of one level held, in all.
fn level_tally(level: &[Node], x: i32, y: i32) -> Html {
    let mut sum = Tally::default();
    for node in level.iter().filter(|node| !node.is_on_path) {
        sum.placed += 1;
        match node.fate {
            Fate::Folded(None) => return Html::default(),
            Fate::Folded(Some(tally)) => {
                sum.placed += tally.placed - 1;
                sum.solutions += tally.solutions;
            }
            fate => sum.solutions += u64::from(fate == Fate::Solution),
        }
    }
    let Tally { placed, solutions } = sum;
    html! {
        if placed > 0 {
            <text class="tally" x={x.to_string()} y={(y + 4).to_string()} aria-hidden="true">
                { format!("{}, {}", plural!(placed, "{placed} queen", "{placed} queens"), plural!(solutions, "{solutions} solution", "{solutions} solutions")) }
            </text>
        }
    }
}

pub(super) fn legend(is_folded: bool) -> Html {
    let entries = [
        ("on-path", "m-6 10h12v10h-12z", "on the board"),
        ("dead-end", CROSS, "dead end"),
        ("solution", CROWN, "solution"),
        ("folded", FAN, "folded"),
    ];
    html! {
        <p class="legend">
            for (class, mark, text) in entries.into_iter().take(if is_folded { 4 } else { 3 }) {
                <span>
                    <svg {class} viewBox="-8 7 16 16" aria-hidden="true"><path class="mark" d={mark} /></svg>
                    { text }
                </span>
            }
        </p>
    }
}
