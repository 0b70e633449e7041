//! The wasm export behind the Embed dialog. It is a file of its own, so that only authors download it.

// Only a wasm build has the exports that use these items.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

use nqueens::internal::EmbedDialog;
use wasm_bindgen::prelude::*;

/// [`EmbedDialog`] for JavaScript.
#[wasm_bindgen]
struct Dialog(EmbedDialog);

#[wasm_bindgen]
impl Dialog {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Dialog, JsValue> {
        EmbedDialog::mount().map(Self)
    }

    pub fn open(&self, query: &str) {
        self.0.open(query);
    }
}

fn main() {}
