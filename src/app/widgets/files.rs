//! Hands the reader a file.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::dom;

/// An address for some bytes, until it is dropped.
pub(crate) fn url_for(bytes: &[u8], mime: &str) -> ObjectUrl {
    Blob::new_with_options(bytes, Some(mime)).into()
}

pub(crate) fn save(name: &str, bytes: &[u8], mime: &str) -> Result<(), JsValue> {
    let url = url_for(bytes, mime);
    let link: HtmlElement = dom::document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    // Some browsers read the file only after the reader has chosen where to put it.
    Timeout::new(60_000, move || drop(url)).forget();
    Ok(())
}
