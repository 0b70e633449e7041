//! The app as a whole page: it has the address bar, the history and every key press.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use yew::{AppHandle, html::Scope};

use super::{
    Bundle, Model,
    address::{self, AddressBar},
    app::{App, Message, Surroundings},
    dom,
    keys::Shortcut,
};
use crate::{
    model::Departure,
    settings::{Host, Keyword, Mode, Settings},
};

#[wasm_bindgen]
extern "C" {
    /// The JavaScript object that loads the page's other wasm files.
    #[derive(Clone, PartialEq)]
    pub type Loader;

    #[wasm_bindgen(method, js_name = openDialog)]
    pub(super) fn open_dialog(this: &Loader, query: &str);

    /// Asks for another bundle to take over, with the arguments for its [`Page::arrive`].
    #[wasm_bindgen(method)]
    fn depart(this: &Loader, query: &str, switch_to: Option<&str>);

    /// Takes that back.
    #[wasm_bindgen(method)]
    fn stay(this: &Loader);
}

/// A bundle as the page's content, while the reader is in one of its modes.
pub struct Page(AppHandle<App>);

pub(super) enum Turn {
    Arrive {
        query: String,
        switch_to: Option<Mode>,
        takes_focus: bool,
    },
    Leave,
    /// Another bundle did not load.
    Stranded(String),
    /// The reader has gone back or forward in the browser's history.
    Navigated,
}

impl Page {
    /// Mounts on `root`, and draws nothing until the reader arrives.
    pub fn mount(bundle: &'static Bundle, root: Element, loader: Loader) -> Self {
        Self(App::mount(bundle, root, Surroundings::Page(loader)))
    }

    /// Shows what `query` describes or, coming from there, the mode `switch_to` as it was left.
    pub fn arrive(&self, query: String, switch_to: Option<String>, takes_focus: bool) {
        let switch_to = switch_to.and_then(|word| Mode::parse(&word).ok());
        self.0.send_message(Message::Turn(Turn::Arrive {
            query,
            switch_to,
            takes_focus,
        }));
    }

    /// Gives up the page, and keeps its state.
    pub fn leave(&self) {
        self.0.send_message(Message::Turn(Turn::Leave));
    }

    /// Keeps the page, and tells the reader why.
    pub fn strand(&self, reason: String) {
        self.0.send_message(Message::Turn(Turn::Stranded(reason)));
    }
}

/// What the app keeps while it is a page.
pub(super) struct Owner {
    pub(super) loader: Loader,
    /// `None` while another bundle has the page.
    tenancy: Option<Tenancy>,
}

struct Tenancy {
    address: AddressBar,
    announced: Option<Departure>,
    _listeners: [EventListener; 2],
}

impl Owner {
    pub(super) fn new(loader: Loader) -> Self {
        Self {
            loader,
            tenancy: None,
        }
    }

    pub(super) fn is_away(&self) -> bool {
        self.tenancy.is_none()
    }

    pub(super) fn turn(&mut self, turn: Turn, model: &mut Model, link: &Scope<App>) {
        match (turn, &mut self.tenancy) {
            (
                Turn::Arrive {
                    query, switch_to, ..
                },
                _,
            ) => {
                match switch_to {
                    Some(mode) => model.switch(mode, Settings::parse(&query, Host::Page).0),
                    None => model.follow(&query),
                }
                // If the address still names the mode that was left, Back is to lead there.
                let addressed = Settings::parse(&address::query(), Host::Page).0;
                let settings = if addressed.mode == model.mode {
                    model.settings()
                } else {
                    addressed
                };
                self.tenancy = Some(Tenancy {
                    address: AddressBar::new(settings),
                    announced: None,
                    _listeners: listen(link),
                });
            }
            (Turn::Leave, _) => {
                if let Some(tenancy) = self.tenancy.take() {
                    tenancy.address.flush();
                }
            }
            (Turn::Stranded(reason), _) => (model.departure, model.problems) = (None, vec![reason]),
            (Turn::Navigated, Some(tenancy)) => {
                model.follow(&address::query());
                tenancy.address = AddressBar::new(model.settings());
            }
            (Turn::Navigated, None) => {}
        }
        // The history must be right by the time the reader sees the new mode.
        self.reflect(model);
    }

    /// Brings what lies outside the shadow root into line.
    pub(super) fn reflect(&mut self, model: &Model) {
        let Some(tenancy) = &mut self.tenancy else {
            return;
        };
        tenancy
            .address
            .follow(model.settings(), model.activity().is_running());
        if tenancy.announced != model.departure {
            tenancy.announced.clone_from(&model.departure);
            match &model.departure {
                Some(to) => self
                    .loader
                    .depart(&to.query, to.is_switch.then(|| to.mode.word())),
                None => self.loader.stay(),
            }
        }
        let theme = model.look.theme.word();
        if let Some(page) = dom::document().document_element()
            && page.get_attribute("data-theme").as_deref() != Some(theme)
        {
            let _ = page.set_attribute("data-theme", theme);
        }
    }
}

fn listen(link: &Scope<App>) -> [EventListener; 2] {
    let app = link.clone();
    let on_key = link.batch_callback(move |event: Event| {
        let letters = app.get_component()?.letter_shortcuts();
        Shortcut::take(event.unchecked_ref(), letters).map(Message::Key)
    });
    let on_history = link.callback(|()| Message::Turn(Turn::Navigated));
    let options = EventListenerOptions::enable_prevent_default();
    [
        EventListener::new_with_options(&dom::document(), "keydown", options, move |event| {
            on_key.emit(event.clone())
        }),
        EventListener::new(&dom::window(), "popstate", move |_| on_history.emit(())),
    ]
}
