//! Keeps the address bar in step with the model, and makes a history entry before work is discarded.

use std::{cell::Cell, rc::Rc};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::storage;
use crate::{
    bytes,
    modes::Link,
    settings::{Host, Kind, Settings},
    widgets::dom::{now_ms, window},
};

// Browsers refuse more than about ten changes a second, and list each among the pages visited.
const GAP_MS: f64 = 120.0;
const GAP_WHILE_RUNNING_MS: f64 = 2000.0;
/// Browsers keep about 50 entries.
const MOST_UNWRITTEN: usize = 50;

/// The full address of a moment. It opens paused, whether or not it is playing now.
pub(super) fn address_of(mut link: Link) -> String {
    link.settings.autoplay = false;
    let location = window().location();
    let page = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
    format!("{page}?{}", link.to_query(Host::Page))
}

#[derive(Default)]
pub(super) struct History {
    /// Names the current entry. It is stored as the entry's `state`.
    entry: u32,
    latest: Option<Link>,
    /// Where the last change of size led. While the reader stays there, the next one makes no entry.
    after_resize: Option<Link>,
    /// The entries that the reader left while a change of address may have been waiting, with that query string.
    unwritten: Vec<(u32, String)>,
    written_at_ms: Rc<Cell<Option<f64>>>,
    /// The timer of the last change of address, if that had to wait.
    waiting: Option<Timeout>,
}

impl History {
    pub(super) fn restore() -> Self {
        let unwritten = storage::load("history").and_then(|saved| bytes::decode(&saved));
        Self { unwritten: unwritten.unwrap_or_default(), ..Self::default() }
    }

    pub(super) fn save(&self) {
        let unwritten = Vec::from_iter(self.unwritten.iter().cloned().chain(self.waiting_change()));
        storage::save("history", &bytes::encode(&unwritten));
    }

    /// Call it when the browser has moved to an entry. Returns the entry's query string.
    pub(super) fn arrive(&mut self) -> String {
        self.unwritten.extend(self.waiting_change());
        self.unwritten.drain(..self.unwritten.len().saturating_sub(MOST_UNWRITTEN));
        (self.waiting, self.after_resize) = (None, None);

        let known = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64());
        self.entry = known.map_or_else(new_entry, |entry| entry as u32);
        let unwritten = self.unwritten.extract_if(.., |(entry, _)| *entry == self.entry).last();
        // Otherwise the address stays as it was opened, mistakes and all, until something changes.
        set_address(self.entry, unwritten.as_ref().map(|(_, query)| query.as_str()), false);
        let addressed = || window().location().search().unwrap_or_default();
        unwritten.map_or_else(addressed, |(_, query)| query)
    }

    /// Tells it what the entry that was arrived at has opened as.
    pub(super) fn start_at(&mut self, link: Link) {
        self.latest = Some(link);
    }

    pub(super) fn follow(&mut self, link: Link, is_running: bool) {
        let Some(before) = self.latest.clone().filter(|before| *before != link) else {
            return;
        };
        let is_resize = before.mode == link.mode && before.settings.size != link.settings.size;
        let continues_resizing = is_resize && self.after_resize.as_ref() == Some(&before);
        self.after_resize = is_resize.then(|| link.clone());
        if discards_work(&before, &link) && !continues_resizing {
            // Back finds it paused.
            let left = Link { settings: Settings { autoplay: false, ..before.settings }, ..before };
            set_address(self.entry, Some(&left.to_query(Host::Page)), false);
            (self.entry, self.waiting) = (new_entry(), None);
            set_address(self.entry, Some(&link.to_query(Host::Page)), true);
            self.written_at_ms.set(Some(now_ms()));
            return self.start_at(link);
        }
        self.start_at(link);
        self.write_after(if is_running { GAP_WHILE_RUNNING_MS } else { GAP_MS });
    }

    pub(super) fn write(&mut self) {
        self.write_after(0.0);
    }

    /// Writes the latest link to the address, once this long has passed since the last one.
    fn write_after(&mut self, gap_ms: f64) {
        let (entry, query, written_at_ms) = (self.entry, self.query(), self.written_at_ms.clone());
        let wait_ms = written_at_ms.get().map_or(0.0, |at_ms| at_ms + gap_ms - now_ms());
        let write = move || {
            // The browser may have moved on already, with its `popstate` still to come.
            if window().history().and_then(|history| history.state()).is_ok_and(|state| state == entry) {
                set_address(entry, query.as_deref(), false);
                written_at_ms.set(Some(now_ms()));
            }
        };
        self.waiting = match wait_ms > 0.0 {
            true => Some(Timeout::new(wait_ms as u32, write)),
            false => {
                write();
                None
            }
        };
    }

    fn query(&self) -> Option<String> {
        self.latest.as_ref().map(|link| link.to_query(Host::Page))
    }

    fn waiting_change(&self) -> Option<(u32, String)> {
        self.waiting.as_ref().and(self.query()).map(|query| (self.entry, query))
    }
}

/// Whether Back should undo the change: another tab, or another board.
fn discards_work(before: &Link, after: &Link) -> bool {
    let mut after_settings = after.settings.clone();
    if after.mode.definition().has_undo && before.settings.size == after.settings.size {
        after_settings.queens = before.settings.queens;
    }
    before.mode != after.mode || before.settings.differs(&[Kind::Board], &after_settings)
}

fn new_entry() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// With no query, the address stays.
fn set_address(entry: u32, query: Option<&str>, is_new_entry: bool) {
    let url = query.map(|query| format!("?{query}"));
    let (state, url) = (JsValue::from(entry), url.as_deref());
    // A sandboxed frame may refuse, and the app works on without it.
    let _ = window().history().and_then(|history| match is_new_entry {
        true => history.push_state_with_url(&state, "", url),
        false => history.replace_state_with_url(&state, "", url),
    });
}
