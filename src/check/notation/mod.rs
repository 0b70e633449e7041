//! Reads boards from text.

mod boards;
mod error;
mod read;

pub(crate) use boards::Boards;
pub use error::{ReadError, too_large};
pub use read::Orientation;
pub(crate) use read::{Account, Axis, Form, Hints, Reader, Reading, Readings, plain_text};

/// The most text that is written to a file by the page, or read.
pub const MOST_BYTES: usize = 64_000_000;
/// Enough for all 365,596 solutions of n = 14, but not for those of n = 15.
pub(crate) const MOST_BOARDS: usize = 1_000_000;
