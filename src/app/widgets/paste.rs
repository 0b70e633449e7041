//! Takes text that is pasted onto the page, where no field has a use for it.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::dom;

pub(crate) fn text_of(event: &Event) -> Option<String> {
    event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok().filter(|text| !text.is_empty())
}

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub(crate) on_paste: Callback<String>,
}

pub(crate) struct PasteCatcher {
    _listener: EventListener,
}

impl Component for PasteCatcher {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let take = context.props().on_paste.clone();
        let on_paste = move |event: &Event| {
            let is_on = |selector| dom::target_matches(event, selector);
            if event.default_prevented() || is_on("textarea, dialog *") {
                return;
            }
            // A one-line field would run a grid's rows together.
            if let Some(text) = text_of(event).filter(|text| !is_on("input[type=text]") || text.trim().contains('\n')) {
                event.prevent_default();
                take.emit(text);
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        Self { _listener: EventListener::new_with_options(&dom::document(), "paste", options, on_paste) }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}
