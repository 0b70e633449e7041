//! The wasm exports behind `solver.js` and the workers. There is no Yew in this file's build.

// Only a wasm build has the exports that use these items.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod check;
mod search;
mod solutions;
mod task;

fn main() {}
