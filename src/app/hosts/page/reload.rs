//! Hands the last change of address from a page to the one that a reload puts in its place.
//!
//! Browsers reload the address as it was when the reload began, though the old page runs on until the new one comes.

use wasm_bindgen::JsCast;
use web_sys::{NavigationType, PerformanceNavigationTiming};

use super::storage;
use crate::{app::widgets::dom::window, jobs::bytes};

/// The id of a history entry, and its latest query string.
pub(super) type Change = (u32, String);

/// `change` is `None` while the address is as it was opened.
pub(super) fn save(change: Option<Change>) {
    storage::save("reload", &bytes::encode(&(js_sys::Date::now(), change)));
}

/// What the old page saved, if this load is a reload of it.
pub(super) fn last_change() -> Option<Change> {
    let (saved_at_ms, change): (f64, Option<Change>) = bytes::decode(&storage::load("reload")?)?;
    let performance = window().performance()?;
    let load: PerformanceNavigationTiming = performance.get_entries_by_type("navigation").get(0).dyn_into().ok()?;
    // A page that is reloaded before it has started saves nothing. What is there is then from an earlier page.
    let is_from_old_page = saved_at_ms >= performance.time_origin();
    if load.type_() == NavigationType::Reload && is_from_old_page { change } else { None }
}
