//! The counter and the index for JavaScript.

use nqueens::{Placement, internal::countable_size};
use wasm_bindgen::prelude::*;

/// The total, then the unique solutions.
#[wasm_bindgen]
pub fn count(n: &str) -> Result<Vec<f64>, JsError> {
    let count = nqueens::count(countable_size(n)?)?;
    Ok(vec![count.total as f64, count.unique as f64])
}

#[wasm_bindgen]
struct Index(nqueens::Index);

#[wasm_bindgen]
impl Index {
    #[wasm_bindgen(constructor)]
    pub fn new(n: &str) -> Result<Index, JsError> {
        let index = n.parse().and_then(|size| nqueens::Index::new(&Placement::empty(size)));
        // JavaScript gives no pins, so any refusal is about the size.
        index.map(Self).map_err(|_| {
            JsError::new(&format!("“{n}” is not a size whose solutions are numbered: use a whole number from 1 to 17"))
        })
    }

    /// The names of the solution's squares.
    pub fn get(&mut self, index: f64) -> Option<String> {
        self.0.get(index as u64).map(|solution| solution.to_string())
    }
}
