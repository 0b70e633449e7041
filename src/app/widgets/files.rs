//! Hands the reader a file.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

use super::dom;

/// An address for some bytes, until it is dropped.
pub(crate) struct BlobUrl(String);

impl BlobUrl {
    pub(crate) fn new(bytes: &[u8], mime: &str) -> Result<Self, JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(mime);
        let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?;
        Url::create_object_url_with_blob(&blob).map(Self)
    }
}

impl std::ops::Deref for BlobUrl {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Drop for BlobUrl {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

pub(crate) fn save(name: &str, bytes: &[u8], mime: &str) -> Result<(), JsValue> {
    let url = BlobUrl::new(bytes, mime)?;
    let link: HtmlElement = dom::document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    // Some browsers read the file only after the reader has chosen where to put it.
    Timeout::new(60_000, move || drop(url)).forget();
    Ok(())
}
