//! The checker for JavaScript.

use nqueens::Orientation;
use wasm_bindgen::prelude::*;

/// The verdict, as JSON.
#[wasm_bindgen]
pub fn check(text: String, base: Option<u8>, transpose: bool, flip: bool) -> Result<String, JsError> {
    let orientation = Orientation { base, transpose, flip };
    let mut json = Vec::new();
    nqueens::check(text, orientation)?.write_json(&mut json)?;
    Ok(String::from_utf8(json)?)
}
