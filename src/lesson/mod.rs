//! Everything that the app says about the puzzle.

mod advice;
mod browsing;
mod listing;
mod methods;
mod narration;
mod quiz;
mod sentence;
mod squares;
mod story;

pub(crate) use advice::Advice;
pub(crate) use browsing::{Listed, symmetry_name};
pub(crate) use listing::{Call, Listing, call_stack};
pub(crate) use narration::Narrator;
pub(crate) use quiz::{Mistake, judge};
pub(crate) use sentence::{Sentence, Tone};
pub(crate) use squares::describe_square;
pub(crate) use story::{Beat, STORY, Shows};
