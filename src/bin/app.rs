//! The wasm exports behind the page and the `<n-queens>` element.

// Only a wasm build has the exports that use these items.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

use nqueens::internal::{self, Embedded, Listener};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Smaller and quicker than the standard library's, and Yew allocates for every node that it draws.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The style rules for the shadow root of the page, or of a figure.
#[wasm_bindgen]
pub fn styles() -> String {
    internal::app_styles()
}

/// Mounts the whole page.
#[wasm_bindgen(js_name = showPage)]
pub fn show_page(root: Element, open_dialog: js_sys::Function) {
    internal::show_page(root, open_dialog);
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

    pub fn open(&self, query: String, saved: Option<Vec<u8>>) {
        self.0.open(query, saved);
    }

    #[wasm_bindgen(js_name = changeAttributes)]
    pub fn change_attributes(&self, before: String, after: String) {
        self.0.change_attributes(before, after);
    }

    pub fn drive(&self, query: String) {
        self.0.drive(query);
    }

    pub fn run(&self, name: &str, step: f64, ticket: u32) {
        self.0.run(name, step, ticket);
    }

    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&self, text: String) {
        self.0.set_text(text);
    }

    #[wasm_bindgen(js_name = runProgram)]
    pub fn run_program(&self) {
        self.0.run_program();
    }

    #[wasm_bindgen(js_name = setIdle)]
    pub fn set_idle(&self, is_idle: bool) {
        self.0.set_idle(is_idle);
    }

    pub fn work(&self) -> bool {
        self.0.work()
    }

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&self, around: String, own_catalogue: Option<String>) {
        self.0.set_language(around, own_catalogue);
    }

    pub fn query(&self) -> Option<String> {
        self.0.query()
    }

    pub fn saved(&self) -> Option<Vec<u8>> {
        self.0.saved()
    }

    #[wasm_bindgen(js_name = hasOwnCode)]
    pub fn has_own_code(&self) -> bool {
        self.0.has_own_code()
    }

    pub fn close(&self) {
        self.0.close();
    }
}

fn main() {}
