//! Counts, lists and looks up solutions, without the steps that lead to them.

mod checkpoint_index;
mod completions;
mod count;
mod index;
mod list;
mod numbering;
mod partial;
mod puzzle;
mod selection;
mod statistics;
#[cfg(test)]
mod tests;

pub(crate) use completions::Completions;
pub use count::{Count, CountJob, Counter, count, countable_size};
pub use index::Index;
pub(crate) use list::{MOST_WALKED_ROWS, SolutionList};
pub(crate) use numbering::Numbering;
pub(crate) use partial::PartialSolution;
pub(crate) use puzzle::PuzzleMaker;
pub use selection::Selection;
pub(crate) use selection::Walk;
pub(crate) use statistics::SolutionStatistics;
