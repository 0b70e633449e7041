//! How large a setting's value, or a figure, may be.

/// The largest whole number that JavaScript holds exactly.
pub(super) const LAST_STEP: u64 = (1 << 53) - 1;

/// Four for each square of the largest board.
pub(super) const MOST_MARKS: usize = 4096;
pub(super) const LONGEST_TEXT: usize = 12;
pub(super) const LONGEST_CAPTION: usize = 1000;

/// The boards of a strip or a gallery.
pub(crate) const MOST_TILES: usize = 120;

pub(crate) const MOST_SCENES: usize = 99;
/// In bytes, of a story or of a listing.
pub(super) const LONGEST_STORY: usize = 100_000;
