//! Questions about solutions, where the steps to them do not matter.

mod catalogue;
mod census;
mod completions;
mod count;
mod index;
mod position;
mod puzzle;
mod selection;
mod stream;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Catalogue, MOST_WALKED_ROWS};
pub(crate) use census::Census;
pub(crate) use completions::Completions;
pub use count::{Count, Counter, Job, countable_size};
pub use index::Index;
pub(crate) use position::Position;
pub(crate) use puzzle::PuzzleMaker;
pub use selection::Selection;
pub(crate) use selection::Walk;
