//! Keeps the address bar in step with the model, and makes a history entry before work is discarded.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{
    reload::{self, Change},
    storage,
    write_budget::WriteBudget,
};
use crate::{
    app::widgets::dom::{now_ms, window},
    figure::settings::{Kind, Settings},
    jobs::bytes,
    modes::Link,
};

// Browsers list each change of address among the pages visited.
const GAP_MS: f64 = 120.0;
const GAP_WHILE_RUNNING_MS: f64 = 2000.0;
/// A change of address leaves this many writes for new entries, which Back needs at once.
const KEPT_FOR_ENTRIES: u32 = 24;
/// A new entry may take a write for the old entry, one for itself, and one more if that is refused.
const WRITES_PER_ENTRY: u32 = 3;
const RETRY_MS: f64 = 1000.0;
/// WebKit refuses for 30 seconds at most. A sandbox always does, so after this many only a change tries again.
const MOST_RETRIES: u32 = 40;
/// Browsers keep about 50 entries.
const MOST_UNWRITTEN: usize = 50;

/// The full address of a moment. It opens paused, whether or not it is playing now.
pub(super) fn address_of(mut link: Link) -> String {
    link.settings.autoplay = false;
    let location = window().location();
    let page = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
    format!("{page}?{}", link.page_query())
}

/// What the browser has yet to be told.
enum Waiting {
    /// Only the entry's id. The address stays as it was opened, mistakes and all, until something changes.
    Id,
    Address,
    /// The current entry is to keep the query string `left`, and a new one is to have the latest link.
    NewEntry {
        left: String,
    },
}

pub(super) struct History {
    /// Names the current entry. It is stored as the entry's `state`.
    entry: u32,
    /// Whether the browser has stored that id.
    is_entry_named: bool,
    latest: Option<Link>,
    is_running: bool,
    /// Where the last change of size led. While the reader stays there, the next one makes no entry.
    after_resize: Option<Link>,
    /// The entries that the reader left while a change of address was waiting, with that query string.
    unwritten: Vec<Change>,
    waiting: Option<Waiting>,
    budget: WriteBudget,
    written_at_ms: f64,
    /// How many tries in a row the browser has refused.
    refusals: u32,
    retry_at_ms: f64,
    timer: Option<Timeout>,
    on_due: Callback<()>,
}

impl History {
    /// `on_due` is to call [`write`](Self::write).
    pub(super) fn restore(on_due: Callback<()>) -> Self {
        Self {
            entry: 0,
            is_entry_named: false,
            latest: None,
            is_running: false,
            after_resize: None,
            unwritten: storage::load("history").and_then(|saved| bytes::decode(&saved)).unwrap_or_default(),
            waiting: None,
            budget: WriteBudget::default(),
            written_at_ms: f64::NEG_INFINITY,
            refusals: 0,
            retry_at_ms: 0.0,
            timer: None,
            on_due,
        }
    }

    pub(super) fn save(&self) {
        let unwritten = Vec::from_iter(self.unwritten.iter().cloned().chain(self.waiting_change()));
        storage::save("history", &bytes::encode(&unwritten));
        let has_changed = self.written_at_ms.is_finite() || self.waiting_change().is_some();
        reload::save(if has_changed { self.latest_change() } else { None });
    }

    /// As [`arrive`](Self::arrive), for a page that has just loaded.
    pub(super) fn arrive_by_load(&mut self) -> String {
        let query = self.arrive();
        match reload::last_change() {
            // Chromium drops the id along with the change. Another id means that Back came before the app started.
            Some((entry, changed_query)) if entry == self.entry || !self.is_entry_named => {
                self.mark_address_as_old();
                changed_query
            }
            _ => query,
        }
    }

    /// Call it when the browser has moved to an entry. Returns the entry's query string.
    pub(super) fn arrive(&mut self) -> String {
        self.unwritten.extend(self.waiting_change());
        self.unwritten.drain(..self.unwritten.len().saturating_sub(MOST_UNWRITTEN));
        self.after_resize = None;
        self.is_running = false;
        self.written_at_ms = f64::NEG_INFINITY;

        let known = browsers_entry();
        self.entry = known.unwrap_or_else(new_entry);
        self.is_entry_named = known.is_some();
        if let Some((_, query)) = self.unwritten.extract_if(.., |(entry, _)| *entry == self.entry).last() {
            self.waiting = Some(Waiting::Address);
            return query;
        }
        self.waiting = if self.is_entry_named { None } else { Some(Waiting::Id) };
        addressed_query()
    }

    /// Tells it what the entry that was arrived at has opened as.
    pub(super) fn start_at(&mut self, link: Link) {
        self.latest = Some(link);
        self.write();
    }

    pub(super) fn follow(&mut self, link: Link, is_running: bool) {
        let before = match &self.latest {
            Some(before) if *before != link => before.clone(),
            _ => return,
        };
        let is_resize = before.mode == link.mode && before.settings.size != link.settings.size;
        let continues_resizing = is_resize && self.after_resize.as_ref() == Some(&before);
        self.after_resize = if is_resize { Some(link.clone()) } else { None };
        // Changes that come while a new entry is waiting all go into that one.
        if !matches!(self.waiting, Some(Waiting::NewEntry { .. })) {
            self.waiting = Some(if discards_work(&before, &link) && !continues_resizing {
                // Back finds it paused.
                let left = Link { settings: Settings { autoplay: false, ..before.settings }, ..before };
                Waiting::NewEntry { left: left.page_query() }
            } else {
                Waiting::Address
            });
        }
        self.latest = Some(link);
        self.is_running = is_running;
        self.write();
    }

    /// The entry that was arrived at opens as something other than its address.
    pub(super) fn mark_address_as_old(&mut self) {
        self.waiting = Some(Waiting::Address);
    }

    /// Tells the browser what is waiting or, if it is too soon, sets the timer for that.
    pub(super) fn write(&mut self) {
        self.timer = None;
        let Some(waiting) = &self.waiting else { return };
        let wait_ms = self.due_at_ms(waiting) - now_ms();
        if wait_ms > 0.0 {
            return self.set_timer(wait_ms);
        }
        let is_written = match waiting {
            Waiting::NewEntry { left } => self.add_entry(&left.clone()),
            // The browser has moved on already, and its `popstate` is still to come.
            _ if browsers_entry() != self.named_entry() => return,
            Waiting::Address => self.set_address(self.query().as_deref()),
            Waiting::Id => self.set_address(None),
        };
        if is_written {
            self.waiting = None;
            self.refusals = 0;
            return;
        }
        self.refusals = self.refusals.saturating_add(1);
        self.retry_at_ms = now_ms() + RETRY_MS;
        if self.refusals <= MOST_RETRIES {
            self.set_timer(RETRY_MS);
        }
    }

    fn due_at_ms(&self, waiting: &Waiting) -> f64 {
        let gap_ms = if self.is_running { GAP_WHILE_RUNNING_MS } else { GAP_MS };
        let due_at_ms = match waiting {
            Waiting::Id => self.budget.has_at_ms(1),
            Waiting::Address => self.budget.has_at_ms(KEPT_FOR_ENTRIES + 1).max(self.written_at_ms + gap_ms),
            Waiting::NewEntry { .. } => self.budget.has_at_ms(WRITES_PER_ENTRY),
        };
        due_at_ms.max(self.retry_at_ms)
    }

    fn set_timer(&mut self, wait_ms: f64) {
        let on_due = self.on_due.clone();
        self.timer = Some(Timeout::new(wait_ms.ceil() as u32, move || on_due.emit(())));
    }

    /// Returns whether the address now has the latest link.
    fn add_entry(&mut self, left: &str) -> bool {
        let is_left_written = self.is_entry_named && addressed_query().strip_prefix('?') == Some(left);
        if !is_left_written && !self.set_address(Some(left)) {
            return false;
        }
        let (entry, query) = (new_entry(), self.query());
        if self.tell_browser(web_sys::History::push_state_with_url, entry, query.as_deref()) {
            return true;
        }
        // Where only new entries are refused, time after time, the address at least must follow.
        self.refusals >= 2 && self.set_address(query.as_deref())
    }

    /// With no query, the address stays. Returns whether the browser took it.
    fn set_address(&mut self, query: Option<&str>) -> bool {
        self.tell_browser(web_sys::History::replace_state_with_url, self.entry, query)
    }

    fn tell_browser(&mut self, method: WriteMethod, entry: u32, query: Option<&str>) -> bool {
        self.budget.spend(now_ms());
        let url = query.map(|query| format!("?{query}"));
        let outcome = window().history().and_then(|history| method(&history, &entry.into(), "", url.as_deref()));
        // Some browsers refuse without an error.
        if outcome.is_err() || browsers_entry() != Some(entry) {
            return false;
        }
        self.entry = entry;
        self.is_entry_named = true;
        if query.is_some() {
            self.written_at_ms = now_ms();
        }
        true
    }

    fn named_entry(&self) -> Option<u32> {
        if self.is_entry_named { Some(self.entry) } else { None }
    }

    fn query(&self) -> Option<String> {
        self.latest.as_ref().map(Link::page_query)
    }

    fn waiting_change(&self) -> Option<Change> {
        match self.waiting {
            None | Some(Waiting::Id) => None,
            Some(_) => self.latest_change(),
        }
    }

    fn latest_change(&self) -> Option<Change> {
        Some((self.entry, self.query()?))
    }
}

/// `pushState` or `replaceState`.
type WriteMethod = fn(&web_sys::History, &JsValue, &str, Option<&str>) -> Result<(), JsValue>;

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

/// The id of the entry that the browser is at, if it has one.
fn browsers_entry() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

/// With the fragment, where a story is.
fn addressed_query() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}
