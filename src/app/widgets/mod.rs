//! Yew parts that know no mode.
//!
//! A part is a component when it has state of its own, or is worth skipping while unchanged.
//! Otherwise it is a plain function.

pub(crate) mod board;
pub(crate) mod code;
pub(crate) mod controls;
pub(crate) mod copy;
pub(crate) mod counters;
pub(crate) mod dom;
pub(crate) mod drawing;
pub(crate) mod field;
pub(crate) mod files;
pub(crate) mod gallery;
pub(crate) mod icons;
pub(crate) mod map;
pub(crate) mod menu;
pub(crate) mod narration;
pub(crate) mod paste;
pub(crate) mod program_tools;
pub(crate) mod stored;
pub(crate) mod tree;
