//! The wasm exports behind `solver.js`. There is no Yew in this file's build.

mod search;

fn main() {}
