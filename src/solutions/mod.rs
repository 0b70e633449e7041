//! Questions about solutions, where the steps to them do not matter.

mod completions;
mod count;
mod puzzle;

pub use count::{Count, Counter, Job};

pub(crate) use completions::Completions;
pub(crate) use puzzle::PuzzleMaker;
