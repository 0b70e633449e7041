//! Boards as text.

mod boards;
mod error;
mod output;
mod read;
mod write;

pub(crate) use boards::Boards;
pub use error::{ReadError, too_large};
pub(crate) use output::{Content, Move, Output, OutputReader};
pub use read::Orientation;
pub(crate) use read::Reader;
pub use write::{Format, ListWriter};

/// The most text that is written to a file by the page, or read.
pub const MOST_BYTES: usize = 64_000_000;
/// Enough for all 365,596 solutions of n = 14, but not for those of n = 15.
const MOST_BOARDS: usize = 1_000_000;
/// Enough for all 856,188 placings of n = 12.
const MOST_MOVES: usize = 1_000_000;
/// The largest n of a board that is too large to draw, and is given as one list of columns.
const LONGEST_LIST: usize = 1_000_000;
