//! What a figure is made of: its settings, the player, and the drawing and words of a moment. Nothing here knows the DOM.

pub(crate) mod drawing;
pub(crate) mod listing;
pub(crate) mod narration;
pub(crate) mod player;
pub(crate) mod settings;
pub(crate) mod views;
