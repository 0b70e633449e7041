//! Everything that the app says about the puzzle.

mod narration;
mod sentence;
mod squares;
mod words;

pub(crate) use narration::Narrator;
pub(crate) use sentence::{Sentence, Tone};
pub(crate) use squares::describe_square;
pub(crate) use words::{counted, grouped, listed};
