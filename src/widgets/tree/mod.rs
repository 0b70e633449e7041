//! The search tree, as an ARIA tree: one tab stop, and arrow keys within.

mod drawing;

use yew::prelude::*;

use self::drawing::{Drawing, legend};
use crate::{
    board::Size,
    drawing::Labels,
    playback::{Control, Tree},
    search::{Branch, Goal, Node},
    widgets::dom,
};

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) tree: Tree,
    pub(crate) size: Size,
    pub(crate) labels: Labels,
    pub(crate) on_control: Callback<Control>,
}

impl Props {
    fn branches(&self) -> &[Branch] {
        match &self.tree {
            Tree::Whole(branches) => branches,
            Tree::Folded(branch) => std::slice::from_ref(branch),
        }
    }

    /// In the order of the search. A node's place here is its index.
    fn nodes(&self) -> Vec<&Node> {
        self.branches().iter().flat_map(|branch| &branch.nodes).collect()
    }
}

#[derive(Default)]
pub(crate) struct TreePanel {
    scroller: NodeRef,
    /// Where the arrow keys have taken the tab stop. Otherwise it is on the newest queen.
    focus: Option<usize>,
    takes_focus: bool,
}

pub(crate) enum Message {
    Pick(usize),
    Focus(usize),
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
        match message {
            Message::Focus(index) => (self.focus, self.takes_focus) = (Some(index), true),
            Message::Pick(index) => {
                if let Some(node) = context.props().nodes().get(index) {
                    context.props().on_control.emit(Control::Go(Goal::At(node.moment)));
                }
            }
        }
        self.takes_focus
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let nodes = props.nodes();
        let newest = nodes.iter().rposition(|node| node.is_on_path);
        let mut drawing = Drawing {
            size: props.size,
            labels: props.labels,
            is_folded: matches!(props.tree, Tree::Folded(_)),
            newest,
            tab_stop: self.focus.or(newest).unwrap_or(0),
            next_index: 0,
        };
        let onclick = link.batch_callback(|event: MouseEvent| Some(Message::Pick(dom::index_at(&event)? as usize)));
        let scroller = self.scroller.clone();
        let depths: Vec<_> = nodes.iter().map(|node| node.depth).collect();
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            let key = event.key();
            let is_ours = is_activation(&event) || key.starts_with("Arrow") || key == "Home" || key == "End";
            let index = dom::index_at(&event).filter(|_| is_ours && !event.alt_key() && !event.meta_key())? as usize;
            event.prevent_default();
            if is_activation(&event) {
                return Some(Message::Pick(index));
            }
            let next = neighbour(&depths, index, &key).unwrap_or(index);
            dom::focus(&scroller, &dom::item(next as u64));
            Some(Message::Focus(next))
        });
        html! {
            <section class={classes!("tree", drawing.is_folded.then_some("is-folded"), (props.size.get() <= 4).then_some("is-small"))}>
                <div class="panel-head"><h2>{ "Search tree" }</h2></div>
                <div ref={&self.scroller} class="branches" role={(!nodes.is_empty()).then_some("tree")}
                    aria-label={(!nodes.is_empty()).then_some("Search tree")} {onclick} {onkeydown}>
                    for branch in props.branches() {
                        { drawing.branch(branch) }
                    }
                    if nodes.is_empty() {
                        <p class="note">{ "Each queen that the search places will be a node here." }</p>
                    }
                </div>
                { legend(drawing.is_folded) }
            </section>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.takes_focus) {
            dom::focus(&self.scroller, dom::TAB_STOP);
        } else if context.props().branches().iter().any(Drawing::is_tall) {
            dom::scroll_within(&self.scroller, "[aria-current]", 0.7);
        }
    }
}

fn is_activation(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), "Enter" | " ")
}

/// The tree grows downwards, so up is the parent, down the first child, and sideways the same level.
fn neighbour(depths: &[u8], index: usize, key: &str) -> Option<usize> {
    let depth = *depths.get(index)?;
    let before = |depth| depths[..index].iter().rposition(|&level| level == depth);
    let mut after = (index + 1..depths.len()).map(|at| (at, depths[at]));
    match key {
        "ArrowUp" => before(depth.checked_sub(1)?),
        "ArrowDown" => after.next().filter(|&(_, below)| below > depth).map(|(at, _)| at),
        "ArrowLeft" => before(depth),
        "ArrowRight" => after.find(|&(_, level)| level == depth).map(|(at, _)| at),
        "Home" => Some(0),
        _ => Some(depths.len() - 1),
    }
}
