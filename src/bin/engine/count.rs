//! The counter for JavaScript.

use nqueens::internal::{Count, Counter, Job};
use wasm_bindgen::prelude::*;

/// The total, then the unique solutions.
#[wasm_bindgen]
pub fn count(n: &str) -> Result<Vec<f64>, JsError> {
    let mut counter = Counter::default();
    let jobs = Job::all(n).map_err(|reason| JsError::new(&reason))?;
    let Count { total, unique } = jobs.into_iter().map(|job| counter.run(job)).sum();
    Ok(vec![total as f64, unique as f64])
}
