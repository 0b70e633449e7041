//! The tree of boards, as an ARIA tree: one tab stop, and arrow keys within.

mod node;

use yew::prelude::*;

use self::node::{Notes, TreeNode};
use super::dom;
use crate::{
    figure::drawing::{
        Labels,
        tree::{Look, NODE, Tree},
    },
    figure::player::Control,
    puzzle::timeline::Goal,
    words::Lang,
};

/// In fewer pixels, words beside the boards would leave them too small.
const NARROW: i32 = 480;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) tree: Tree,
    pub(crate) labels: Labels,
    /// While steps pass too quickly to follow, it does not scroll.
    pub(crate) is_fast: bool,
    pub(crate) on_control: Callback<Control>,
    pub(crate) lang: Lang,
}

#[derive(Default)]
pub(crate) struct TreePanel {
    scroller: NodeRef,
    /// Where the arrow keys have taken the tab stop. Otherwise it is on the newest queen.
    focus: Option<usize>,
    takes_focus: bool,
    _size: Option<dom::SizeWatcher>,
}

pub(crate) enum Message {
    Pick(usize),
    Focus(usize),
    Resized,
}

impl Component for TreePanel {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.focus = None;
        // The focused node may be about to go.
        self.takes_focus = dom::has_focus(&self.scroller);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Resized => return true,
            Message::Focus(index) => (self.focus, self.takes_focus) = (Some(index), true),
            Message::Pick(index) => {
                if let Some(node) = props.tree.nodes.get(index) {
                    props.on_control.emit(Control::Go(Goal::At(node.moment())));
                }
            }
        }
        self.takes_focus
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        let (Props { tree, labels, .. }, link) = (context.props(), context.link());
        let (layout, looks) = (
            tree.layout(self.scroller.cast::<web_sys::Element>().is_some_and(|tree| tree.client_width() < NARROW)),
            tree.looks(),
        );
        let shown = Vec::from_iter((1..tree.nodes.len()).filter(|&index| looks[index] != Look::Hidden));
        let newest = shown.iter().copied().rfind(|&index| tree.nodes[index].is_on_board(&tree.now));
        let tab_stop = self.focus.or(newest).unwrap_or(1);
        let family = |parent| Vec::from_iter(shown.iter().copied().filter(|&index| tree.nodes[index].parent == parent));
        let notes = match (layout.has_side_notes, tree.is_whole) {
            (true, _) => Notes::Beside,
            (_, true) => Notes::Nowhere,
            (_, false) => Notes::Below,
        };
        let node = |index: usize| {
            let (node, siblings) = (tree.nodes[index].clone(), family(tree.nodes[index].parent));
            html! {
                <TreeNode
                    {lang}
                    key={format!("{:?}", tree.nodes[index].placing.columns())}
                    {node}
                    {index}
                    place={layout.places[index]}
                    look={looks[index]}
                    solutions_under={tree.solutions_under[index]}
                    {notes}
                    labels={*labels}
                    among={(siblings.partition_point(|&sibling| sibling <= index), siblings.len())}
                    has_children={!family(Some(index)).is_empty()}
                    is_newest={newest == Some(index)}
                    is_tab_stop={index == tab_stop}
                />
            }
        };
        let edges = |look| -> String {
            shown.iter().filter(|&&index| looks[index] == look).map(|&index| tree.edge(index, &layout)).collect()
        };

        let onclick = link.batch_callback(|event: MouseEvent| Some(Message::Pick(dom::index_at(&event)? as usize)));
        let (scroller, parents) =
            (self.scroller.clone(), Vec::from_iter(shown.iter().map(|&index| (index, tree.nodes[index].parent))));
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            let message = key_message(&event, &parents)?;
            event.prevent_default();
            if let Message::Focus(index) = message {
                dom::focus(&scroller, &dom::item(index as u64));
            }
            Some(message)
        });
        let (root_x, root_y) = layout.places[0];
        html! {
            <div ref={&self.scroller} class={classes!("tree", tree.is_whole.then_some("is-whole"), (notes == Notes::Nowhere && layout.width > 8 * NODE).then_some("is-wide"))}>
                if shown.is_empty() {
                    <p class="note">{ tr!(lang, "Each queen that the search places adds a board here.") }</p>
                } else {
                    // A node of a folded tree is 3em wide. The style sheet fits a whole one to the panel.
                    <svg role="tree" aria-label={tr!(lang, "Search tree")} viewBox={format!("0 0 {} {}", layout.width, layout.height)}
                        width={format!("{}em", layout.width * 30 / 1000)} preserveAspectRatio="xMidYMin" {onclick} {onkeydown}>
                        for look in [Look::Later, Look::LedNowhere, Look::LedToSolution, Look::OnBoard] {
                            <path class={classes!("edges", look.class())} d={edges(look)} />
                        }
                        <path class="root" d={format!("M{root_x} {root_y}h0")} />
                        <>for &index in &shown { { node(index) } }</>
                    </svg>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        if first_render {
            self._size = dom::SizeWatcher::new(&self.scroller, context.link().callback(|()| Message::Resized));
        }
        if std::mem::take(&mut self.takes_focus) {
            dom::focus(&self.scroller, dom::TAB_STOP);
        } else if !context.props().is_fast {
            dom::reveal_within(&self.scroller, "[aria-current]");
        }
    }
}

/// `nodes` has each shown node's index and its parent's, in the order of the search.
fn key_message(event: &KeyboardEvent, nodes: &[(usize, Option<usize>)]) -> Option<Message> {
    let here = dom::index_at(event).filter(|_| !event.alt_key() && !event.meta_key())? as usize;
    let at = nodes.iter().position(|&(index, _)| index == here)?;
    let there = match event.key().as_str() {
        "Enter" => return Some(Message::Pick(here)),
        " " if !dom::was_clicked(event) => return Some(Message::Pick(here)),
        "ArrowDown" => nodes.get(at + 1),
        "ArrowUp" => nodes[..at].last(),
        "ArrowRight" => match nodes.get(at + 1).filter(|(_, parent)| *parent == Some(here)) {
            // Going to a folded node opens it.
            None if dom::target_matches(event, "[aria-expanded=false]") => return Some(Message::Pick(here)),
            child => child,
        },
        "ArrowLeft" => nodes.iter().find(|(index, _)| Some(*index) == nodes[at].1),
        "Home" => nodes.first(),
        "End" => nodes.last(),
        _ => return None,
    };
    Some(Message::Focus(there.map_or(here, |&(index, _)| index)))
}
