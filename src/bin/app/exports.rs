//! The wasm exports behind the page and the `<n-queens>` element.

// Only a wasm build has the exports that use these items.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

use nqueens::internal::{self, Embedded, Listener, Loader};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, Element};

use crate::BUNDLE;

/// Smaller and quicker than the standard library's, and Yew allocates for every node that it draws.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(js_name = styleSheet)]
pub fn style_sheet() -> Result<CssStyleSheet, JsValue> {
    BUNDLE.sheet()
}

/// Where the stack stands. Between calls it is always the same, unless a call has trapped.
#[wasm_bindgen(js_name = stackMark)]
pub fn stack_mark() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}

/// [`internal::Page`] for JavaScript.
#[wasm_bindgen]
struct Page(internal::Page);

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, loader: Loader) -> Self {
        Self(internal::Page::mount(&BUNDLE, root, loader))
    }

    pub fn arrive(&self, query: String, switch_to: Option<String>, takes_focus: bool) {
        self.0.arrive(query, switch_to, takes_focus);
    }

    pub fn leave(&self) {
        self.0.leave();
    }

    pub fn strand(&self, reason: String) {
        self.0.strand(reason);
    }
}

/// [`Embedded`] for JavaScript.
#[wasm_bindgen]
struct Mount(Embedded);

#[wasm_bindgen]
impl Mount {
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, listener: Listener) -> Self {
        Self(Embedded::mount(&BUNDLE, root, listener))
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
