//! Everything that the app says about the puzzle.

mod advice;
mod listing;
mod narration;
mod quiz;
mod sentence;
mod squares;
mod story;
mod words;

pub(crate) use advice::Advice;
pub(crate) use listing::{Call, Listing, call_stack};
pub(crate) use narration::Narrator;
pub(crate) use quiz::{Mistake, judge};
pub(crate) use sentence::{Sentence, Tone};
pub(crate) use squares::describe_square;
pub(crate) use story::{Beat, STORY, Shows};
pub(crate) use words::{counted, grouped, listed};
