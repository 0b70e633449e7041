use crate::puzzle::board::{Placement, Square};

/// One step of a [`Search`](super::Search).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The square is attacked, so it is passed over.
    Reject {
        /// The square that was tried.
        square: Square,
        /// Every queen that attacks it, from the top row down.
        attackers: Vec<Square>,
    },
    /// The square is safe, and a queen goes on it.
    Place {
        /// The square that was tried.
        square: Square,
    },
    /// The board is full. This follows the step that placed the last queen.
    Solution {
        /// All the queens, pinned ones included.
        queens: Placement,
    },
    /// A queen is taken back.
    Remove {
        /// Where she stood.
        square: Square,
        /// Whether the next row had no safe square at all.
        dead_end: bool,
    },
}
