//! The app as a whole page: it has the address bar, the history and every key press.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::html::Scope;

use super::{
    address::AddressBar,
    app::{App, Message, Props},
    dom,
    keys::Shortcut,
    styles,
};
use crate::{model::Model, settings::Keyword};

/// Runs the app in a shadow root on `host`. `open_dialog` gets the query string to embed.
pub fn mount_page(host: &Element, open_dialog: js_sys::Function) -> Result<(), JsValue> {
    let open_dialog = move |query: String| drop(open_dialog.call1(&JsValue::NULL, &query.into()));
    let root = styles::shadow_root(host, &[styles::COMMON, styles::APP])?;
    yew::Renderer::<App>::with_root_and_props(root, Props::for_page(open_dialog.into())).render();
    Ok(())
}

/// What the app keeps while it is a page.
pub(super) struct Owner {
    pub(super) address: AddressBar,
    _listeners: [EventListener; 2],
}

impl Owner {
    pub(super) fn new(model: &Model, link: &Scope<App>) -> Self {
        let (for_keys, for_history) = (link.clone(), link.clone());
        let on_key = move |event: &web_sys::Event| {
            for_keys.send_message_batch(
                Shortcut::take(event.unchecked_ref())
                    .map(Message::Key)
                    .into_iter()
                    .collect(),
            );
        };
        let options = EventListenerOptions::enable_prevent_default();
        Self {
            address: AddressBar::new(model.settings()),
            _listeners: [
                EventListener::new_with_options(&dom::document(), "keydown", options, on_key),
                EventListener::new(&dom::window(), "popstate", move |_| {
                    for_history.send_message(Message::Navigated)
                }),
            ],
        }
    }

    /// Brings what lies outside the shadow root into line.
    pub(super) fn reflect(&mut self, model: &Model) {
        self.address
            .follow(model.settings(), model.activity().is_running());
        let theme = model.look.theme.word();
        if let Some(page) = dom::document().document_element()
            && page.get_attribute("data-theme").as_deref() != Some(theme)
        {
            let _ = page.set_attribute("data-theme", theme);
        }
    }
}
