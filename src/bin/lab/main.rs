//! The wasm file for Compare and Check. It has the same exports as the app's.

#[path = "../app/exports.rs"]
mod exports;

use nqueens::internal::LAB as BUNDLE;

fn main() {}
