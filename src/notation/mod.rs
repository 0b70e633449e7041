//! Boards as text.

mod write;

pub use write::{Format, ListWriter};

/// The most text that is written to a file by the page, or read.
pub const MOST_BYTES: usize = 64_000_000;
