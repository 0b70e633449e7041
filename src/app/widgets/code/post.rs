//! An author's own listing. In a post it is the post's own element, so its lines are lit from above.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::Node;
use yew::prelude::*;

use crate::{app::widgets::dom, words::Lang};

#[wasm_bindgen(raw_module = "./slots.js")]
extern "C" {
    #[wasm_bindgen(js_name = lightLines)]
    fn light_lines(listing: &Node, lines: &[usize]);
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) code: Rc<str>,
    /// From 1.
    pub(crate) lit: Vec<usize>,
    pub(crate) lang: Lang,
}

#[derive(Default)]
pub(crate) struct PostListing {
    node: NodeRef,
    _size: Option<dom::SizeWatcher>,
}

impl Component for PostListing {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { code, lit, lang } = context.props();
        html! {
            <section class="post-listing" aria-label={tr!(*lang, "Code")} tabindex="0">
                <div ref={&self.node}>
                    <slot name="code"><pre>{ &**code }</pre></slot>
                    for _ in lit { <div class="lit-bar" /> }
                </div>
            </section>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        if let Some(listing) = self.node.get() {
            light_lines(&listing, &context.props().lit);
        }
        if first_render {
            self._size = dom::SizeWatcher::new(&self.node, context.link().callback(|()| ()));
        }
    }
}
