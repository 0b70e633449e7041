//! Boards as text.

mod read;
mod write;

pub use read::{Orientation, ReadError, too_large};
pub(crate) use read::{Reader, Reading};
pub use write::{Format, ListWriter};

/// The most text that is written to a file by the page, or read.
pub const MOST_BYTES: usize = 64_000_000;
