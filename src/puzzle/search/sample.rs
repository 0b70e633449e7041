use super::Path;

/// One moment of a search, with what the map needs to know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    pub(crate) step: u64,
    /// Found so far.
    pub(crate) solutions: u64,
    pub(crate) path: Path,
    /// How many of its queens, from the top, are part of one solution.
    pub(crate) solvable_depth: u8,
}
