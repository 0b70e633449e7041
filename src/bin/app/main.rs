//! The wasm exports behind the page.

use wasm_bindgen::prelude::*;

/// Runs the app as a whole page, in a shadow root on `host`.
#[wasm_bindgen(js_name = mountPage)]
pub fn mount_page(host: &web_sys::Element) -> Result<(), JsValue> {
    nqueens::internal::mount_page(host)
}

fn main() {}
