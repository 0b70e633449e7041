//! The checker for JavaScript.

use nqueens::{
    Orientation, Size,
    internal::{CheckOptions, check_with},
};
use wasm_bindgen::prelude::*;

/// The verdict, as JSON.
#[wasm_bindgen]
pub fn check(
    text: String,
    base: Option<u8>,
    transpose: bool,
    flip: bool,
    n: Option<String>,
) -> Result<String, JsError> {
    let orientation = Orientation { base, transpose, flip };
    let n = n.map(|n| n.parse().map(Size::get)).transpose()?;
    let mut json = Vec::new();
    check_with(text, CheckOptions { orientation, n, needs_all: false })?.write_json(&mut json)?;
    Ok(String::from_utf8(json)?)
}
