//! Questions about solutions, where the steps to them do not matter.

mod completions;
mod puzzle;

pub(crate) use completions::Completions;
pub(crate) use puzzle::PuzzleMaker;
