//! The Tree panel: the tree's drawing as an ARIA tree, with one tab stop, and arrow keys within.

use yew::prelude::*;

use super::{dom, drawing};
use crate::{
    figure::drawing::Labels,
    figure::player::Control,
    figure::views::{DrawnNode, Tree},
    puzzle::timeline::{Goal, NodeKind},
    words::Lang,
};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) tree: Tree,
    pub(crate) labels: Labels,
    pub(crate) on_control: Callback<Control>,
    pub(crate) lang: Lang,
}

#[derive(Default)]
pub(crate) struct TreePanel {
    node: NodeRef,
    room: (i32, i32),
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
        self.takes_focus = dom::has_focus(&self.node);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Resized => {
                if let Some(room) = self.node.cast::<web_sys::Element>() {
                    self.room = (room.client_width(), room.client_height());
                }
            }
            Message::Focus(index) => {
                self.focus = Some(index);
                self.takes_focus = true;
            }
            Message::Pick(index) => {
                if let Some(node) = props.tree.nodes.get(index) {
                    // A solution leads to the step that announces it.
                    let moment = if node.kind == NodeKind::Solution { node.settled } else { node.moment };
                    props.on_control.emit(Control::Go(Goal::At(moment)));
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (&Props { ref tree, labels, lang, .. }, link) = (context.props(), context.link());
        let ((width, height), drawn) = tree.in_room(self.room, labels, lang);
        let parents = tree.parents();
        let shown = Vec::from_iter(drawn.iter().map(|node| (node.index, parents[node.index])));
        let newest = shown.iter().map(|&(index, _)| index).rfind(|&index| tree.nodes[index].is_on_board(&tree.now));
        let tab_stop = self.focus.or(newest).unwrap_or(1);
        let later = |index: usize| (tree.nodes[index].moment > tree.now).then_some("later");

        let item = |drawn: &DrawnNode| {
            let (index, node) = (drawn.index, &tree.nodes[drawn.index]);
            let siblings = || shown.iter().filter(|(_, parent)| *parent == parents[index]);
            let expanded = match node.kind {
                NodeKind::Folded(_) => Some("false"),
                _ => shown.iter().any(|&(_, parent)| parent == Some(index)).then_some("true"),
            };
            let [x, y, width, height] = drawn.frame;
            html! {
                <g
                    key={format!("{:?}", node.moment.turns())}
                    role="treeitem"
                    class={classes!("node", later(index))}
                    aria-level={node.depth.to_string()}
                    aria-posinset={siblings().filter(|&&(sibling, _)| sibling <= index).count().to_string()}
                    aria-setsize={siblings().count().to_string()}
                    aria-expanded={expanded}
                    aria-current={(newest == Some(index)).then_some("step")}
                    tabindex={if index == tab_stop { "0" } else { "-1" }}
                    data-index={index.to_string()}
                >
                    <title>{ &drawn.description }</title>
                    { drawing::parts(&drawn.parts) }
                    // It takes the clicks in the gap between a board and its words too.
                    <rect class="node-frame" x={(x - 3).to_string()} y={(y - 3).to_string()} rx="4"
                        width={(width + 6).to_string()} height={(height + 6).to_string()} />
                </g>
            }
        };
        let onclick = link.batch_callback(|event: MouseEvent| Some(Message::Pick(dom::index_at(&event)? as usize)));
        let (root, nodes) = (self.node.clone(), shown.clone());
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            let message = key_message(&event, &nodes)?;
            event.prevent_default();
            if let Message::Focus(index) = message {
                dom::focus(&root, &dom::item(index as u64));
            }
            Some(message)
        });
        let view_box = format!("0 0 {width} {height}");
        html! {
            <div ref={&self.node} class="tree">
                if drawn.is_empty() {
                    <p class="note">{ tr!(lang, "Each queen that the search places appears here.") }</p>
                } else {
                    <svg role="tree" aria-label={tr!(lang, "Search tree")} viewBox={view_box} {onclick} {onkeydown}>
                        <g aria-hidden="true">
                            for node in &drawn { <g class={later(node.index)}>{ drawing::parts(node.line.as_slice()) }</g> }
                        </g>
                        <>for node in &drawn { { item(node) } }</>
                    </svg>
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        if first_render {
            self._size = dom::SizeWatcher::new(&self.node, context.link().callback(|()| Message::Resized));
        }
        if std::mem::take(&mut self.takes_focus) {
            dom::focus(&self.node, dom::TAB_STOP);
        }
    }
}

/// `nodes` has each shown node's index and its parent's, in the order of the search.
fn key_message(event: &KeyboardEvent, nodes: &[(usize, Option<usize>)]) -> Option<Message> {
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let here = dom::index_at(event)? as usize;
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
