//! The wasm file for Search and the walkthrough.

mod exports;

use nqueens::internal::APP as BUNDLE;

fn main() {}
