//! Keeps the address bar in step with the model.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::dom::{now_ms, window};

// Browsers refuse more than about ten changes a second, and list each among the pages visited.
const GAP_MS: f64 = 120.0;
const GAP_WHILE_RUNNING_MS: f64 = 2000.0;

pub(super) fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub(super) struct AddressBar {
    written: Rc<RefCell<Written>>,
    pending: Option<Timeout>,
}

struct Written {
    query: String,
    at_ms: f64,
}

impl AddressBar {
    /// The address stays as it was opened, mistakes and all, until the state leaves `query`.
    pub(super) fn new(query: String) -> Self {
        let at_ms = f64::NEG_INFINITY;
        Self {
            written: Rc::new(RefCell::new(Written { query, at_ms })),
            pending: None,
        }
    }

    pub(super) fn follow(&mut self, query: String, is_running: bool) {
        self.pending = None;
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
        let write = move || {
            replace_query(&query);
            let at_ms = now_ms();
            written.replace(Written { query, at_ms });
        };
        if wait_ms > 0.0 {
            self.pending = Some(Timeout::new(wait_ms as u32, write));
        } else {
            write();
        }
    }
}

fn replace_query(query: &str) {
    let url = match query {
        "" => window().location().pathname().unwrap_or_default(),
        _ => format!("?{query}"),
    };
    // A sandboxed frame may refuse, and the app works on without it.
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&url));
    }
}
