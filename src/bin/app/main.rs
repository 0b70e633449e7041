//! The wasm exports behind the page and the `<n-queens>` element.

// Only a wasm build has the exports that use these items.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

use nqueens::internal::{self, Embedded, Listener};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, Element};

/// Runs the app as a whole page, in a shadow root on `host`.
#[wasm_bindgen(js_name = mountPage)]
pub fn mount_page(host: &Element, open_dialog: js_sys::Function) -> Result<(), JsValue> {
    internal::mount_page(host, open_dialog)
}

/// The sheet that every figure on a page shares.
#[wasm_bindgen(js_name = styleSheet)]
pub fn style_sheet() -> Result<CssStyleSheet, JsValue> {
    internal::app_sheet()
}

/// [`Embedded`] for JavaScript.
#[wasm_bindgen]
struct Mount(Embedded);

#[wasm_bindgen]
impl Mount {
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, listener: Listener) -> Self {
        Self(Embedded::mount(root, listener))
    }

    pub fn open(&self, query: String) {
        self.0.open(query);
    }

    pub fn retune(&self, before: String, after: String) {
        self.0.retune(before, after);
    }

    pub fn command(&self, name: &str, step: f64, ticket: u32) {
        self.0.command(name, step, ticket);
    }

    pub fn rest(&self, is_resting: bool) {
        self.0.rest(is_resting);
    }

    pub fn vacate(&self) -> Option<String> {
        self.0.vacate()
    }
}

fn main() {}
