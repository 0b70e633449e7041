//! Tells a figure's author, and not its readers, of settings that do not apply.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn console_warn(line: &str);
}

pub(super) fn warn(warning: &str) {
    console_warn(&format!("N-Queens: {warning}"));
}
