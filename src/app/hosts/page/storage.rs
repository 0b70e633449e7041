//! What the page keeps in the browser: every tab's state for a reload, and the reader's preferences.
//!
//! Storage may be barred or full. Then nothing is kept, and the address still opens.

use base64::prelude::{BASE64_STANDARD, Engine};
use web_sys::Storage;

use crate::{
    app::widgets::{
        dom::window,
        stored::{key, local},
    },
    figure::settings::{Kind, Query, Settings},
    jobs::bytes::MOST_SAVED_BYTES,
    modes::{Mode, Model},
    puzzle::board::Size,
    words::keyword::Keyword,
};

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}

pub(super) fn save(name: &str, bytes: &[u8]) {
    let Some(storage) = session() else { return };
    // An older state must not come back in place of one that does not fit.
    let _ = storage.remove_item(&key(name));
    if bytes.len() <= MOST_SAVED_BYTES {
        let _ = storage.set_item(&key(name), &BASE64_STANDARD.encode(bytes));
    }
}

pub(super) fn load(name: &str) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(session()?.get_item(&key(name)).ok()??).ok()
}

pub(super) fn save_tabs(model: &Model) {
    save("size", &[model.last_size.get()]);
    for (mode, bytes) in model.save() {
        save(mode.word(), &bytes);
    }
}

pub(super) fn restore_tabs(model: &mut Model) {
    if let Some(size) = load("size").and_then(|bytes| Size::new(*bytes.first()?).ok()) {
        model.last_size = size;
    }
    for mode in Mode::all() {
        if let Some(bytes) = load(mode.word()) {
            model.restore(mode, &bytes);
        }
    }
}

/// The default settings, with the reader's preferences.
pub(super) fn preferences() -> Settings {
    let preferences = Settings::TABLE.iter().filter(|setting| setting.kind == Kind::Preference);
    let stored =
        preferences.filter_map(|setting| Some((setting.name.to_owned(), local()?.get_item(&key(setting.name)).ok()??)));
    let mut settings = Settings::default();
    settings.read(&Query(stored.collect()));
    settings
}

/// Stores the preferences that the reader has just changed, and so none that came with a link.
pub(super) fn save_preferences(before: &Settings, after: &Settings) {
    for setting in before.differences(after).filter(|setting| setting.kind == Kind::Preference) {
        if let Some(storage) = local() {
            let _ = storage.set_item(&key(setting.name), &(setting.text)(after));
        }
    }
}
