//! What the page's workers run.

use nqueens::internal;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
struct Task(internal::Task);

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &[u8]) -> Self {
        Self(internal::Task::new(request))
    }

    /// Says whether all the work is done.
    #[wasm_bindgen(js_name = workFor)]
    pub fn work_for(&mut self, ms: f64) -> bool {
        let deadline = js_sys::Date::now() + ms;
        while !self.0.work() {
            if js_sys::Date::now() >= deadline {
                return false;
            }
        }
        true
    }

    pub fn reply(&self) -> Vec<u8> {
        self.0.reply()
    }
}
