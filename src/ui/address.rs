//! Keeps the address bar in step with the model.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::dom::{now_ms, window};
use crate::settings::{Host, Mode, Settings};

// Browsers refuse more than about ten changes a second, and list each among the pages visited.
const GAP_MS: f64 = 120.0;
const GAP_WHILE_RUNNING_MS: f64 = 2000.0;

pub(super) fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// The full address of a moment. It opens paused, whether or not it is playing now.
pub(super) fn link_to(settings: Settings) -> String {
    let (location, paused) = (
        window().location(),
        Settings {
            autoplay: false,
            ..settings
        },
    );
    let page = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
    format!("{page}?{}", paused.to_query(Host::Page))
        .trim_end_matches('?')
        .to_owned()
}

pub(super) struct AddressBar {
    latest: Settings,
    written: Rc<RefCell<Written>>,
    pending: Option<Timeout>,
}

struct Written {
    query: String,
    at_ms: f64,
}

impl AddressBar {
    /// The address stays as it was opened, mistakes and all, until the state leaves `settings`.
    pub(super) fn new(settings: Settings) -> Self {
        let (query, at_ms) = (settings.to_query(Host::Page), f64::NEG_INFINITY);
        Self {
            latest: settings,
            written: Rc::new(RefCell::new(Written { query, at_ms })),
            pending: None,
        }
    }

    /// Writes at once what was waiting its turn.
    pub(super) fn flush(self) {
        if self.pending.is_some() {
            Written::write(&self.written, self.latest.to_query(Host::Page), false);
        }
    }

    pub(super) fn follow(&mut self, settings: Settings, is_running: bool) {
        self.pending = None;
        let (before, query) = (
            std::mem::replace(&mut self.latest, settings),
            self.latest.to_query(Host::Page),
        );
        if is_departure(&before, &self.latest) {
            Written::write(&self.written, before.to_query(Host::Page), false);
            return Written::write(&self.written, query, true);
        }
        if query == self.written.borrow().query {
            return;
        }
        let gap_ms = if is_running {
            GAP_WHILE_RUNNING_MS
        } else {
            GAP_MS
        };
        let wait_ms = self.written.borrow().at_ms + gap_ms - now_ms();
        let written = self.written.clone();
        let write = move || Written::write(&written, query, false);
        if wait_ms > 0.0 {
            self.pending = Some(Timeout::new(wait_ms as u32, write));
        } else {
            write();
        }
    }
}

/// Whether Back should undo the change: another mode, or a new search in place of one under way.
fn is_departure(from: &Settings, to: &Settings) -> bool {
    from.mode != to.mode
        || from.mode == Mode::Search && from.step.is_some() && from.queens != to.queens
}

impl Written {
    fn write(written: &RefCell<Self>, query: String, is_new_entry: bool) {
        let url = match query.as_str() {
            "" => window().location().pathname().unwrap_or_default(),
            query => format!("?{query}"),
        };
        // A sandboxed frame may refuse, and the app works on without it.
        let _ = window().history().and_then(|history| match is_new_entry {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(&url)),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(&url)),
        });
        written.replace(Self {
            query,
            at_ms: now_ms(),
        });
    }
}
