//! The wasm export behind the Embed dialog. It is a file of its own, so that only authors download it.

use wasm_bindgen::prelude::*;

/// Opens the dialog on the moment that the page's query string describes.
#[wasm_bindgen(js_name = showDialog)]
pub fn show_dialog(query: &str) -> Result<(), JsValue> {
    nqueens::internal::show_dialog(query)
}

fn main() {}
