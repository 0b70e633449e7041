//! The wasm file for Play and Solutions. It has the same exports as the app's.

#[path = "../app/exports.rs"]
mod exports;

use nqueens::internal::PLAY as BUNDLE;

fn main() {}
