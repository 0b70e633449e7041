use yew::prelude::*;

use crate::{
    figure::drawing::{
        Labels, art,
        tree::{Look, NODE},
    },
    puzzle::search::{Ending, Node},
    words::Lang,
};

/// A larger board would be a blur at this size, so its node shows only the newest queen's name.
const LARGEST_DRAWN: u8 = 12;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub(super) node: Node,
    pub(super) index: usize,
    pub(super) place: (i32, i32),
    pub(super) look: Look,
    pub(super) solutions_under: Option<u64>,
    pub(super) notes: Notes,
    pub(super) labels: Labels,
    /// Its number among its siblings from 1, and how many they are.
    pub(super) among: (usize, usize),
    pub(super) has_children: bool,
    pub(super) is_newest: bool,
    pub(super) is_tab_stop: bool,
    pub(super) lang: Lang,
}

/// Where a node's words go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notes {
    Beside,
    Below,
    Nowhere,
}

#[component]
pub(super) fn TreeNode(props: &Props) -> Html {
    let lang = props.lang;
    let Props { node, place: (x, y), look, .. } = props;
    let (size, name) = (node.queens.size(), node.square.map(|square| props.labels.square(square)).unwrap_or_default());
    let outcome = match (node.ending, props.solutions_under.filter(|_| node.is_folded)) {
        (Some(Ending::DeadEnd), _) => Some(tr!(lang, "dead end").to_owned()),
        (Some(Ending::Solution), _) => Some(tr!(lang, "solution").to_owned()),
        (_, Some(0)) => Some(tr!(lang, "no solution").to_owned()),
        (_, count) => count.map(|count| plural!(lang, count, "{count} solution", "{count} solutions")),
    };
    let spoken = node.square.filter(|_| name.is_empty()).map_or(name.clone(), |square| square.to_string());
    let facts = [Some(spoken), (*look == Look::OnBoard).then(|| tr!(lang, "on the board").to_owned()), outcome.clone()];
    let note = |x: i32, y: i32, class: Classes, text: &str| html! { <text {class} x={x.to_string()} y={y.to_string()}>{ text }</text> };
    let outcome_class = classes!("outcome", (node.ending == Some(Ending::DeadEnd)).then_some("dead-end"));
    let (width, height) = match props.notes {
        Notes::Beside => ("225", "100"),
        Notes::Below => ("100", "132"),
        Notes::Nowhere => ("100", "100"),
    };
    html! {
        <g
            role="treeitem"
            class={classes!("node", look.class())}
            transform={format!("translate({} {y})", x - NODE / 2)}
            aria-level={node.depth().to_string()}
            aria-posinset={props.among.0.to_string()}
            aria-setsize={props.among.1.to_string()}
            aria-expanded={if props.has_children { Some("true") } else { node.is_folded.then_some("false") }}
            aria-current={props.is_newest.then_some("step")}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            data-index={props.index.to_string()}
        >
            <title>{ lang.with_commas(&Vec::from_iter(facts.into_iter().flatten())) }</title>
            // The gap between a board and its words takes clicks too.
            <rect class="node-room" {width} {height} />
            <rect class="node-frame" x="-3" y="-3" width="106" height="106" rx="7" />
            if size.get() <= LARGEST_DRAWN {
                <svg width="100" height="100" viewBox={art::view_box(size)}>
                    <path class="dark-squares" d={art::dark_squares(size)} />
                    <path class="small-queens" d={art::stamp(art::SMALL_QUEEN, &mut node.queens.queens())} />
                    <path class="small-crosses" d={art::stamp(art::LARGE_CROSS, &mut node.rejected.iter().copied())} />
                </svg>
            } else {
                { note(NODE / 2, 60, classes!("node-name", "centred"), &name) }
            }
            { match (props.notes, outcome.unwrap_or_default()) {
                (Notes::Beside, outcome) => html! { <>{ note(NODE + 10, 24, classes!("node-name"), &name) }{ note(NODE + 10, 52, outcome_class, &outcome) }</> },
                (Notes::Below, outcome) => note(NODE / 2, NODE + 26, classes!(outcome_class, "centred"), &outcome),
                (Notes::Nowhere, _) => Html::default(),
            } }
        </g>
    }
}
