//! The Yew component tree. It draws the model and sends it actions, and holds no rule of the puzzle.
//!
//! A part is a component when it has state of its own, or is worth skipping while unchanged.
//! Otherwise it is a plain function, which costs far less to download.

mod address;
mod app;
mod board;
mod bundle;
mod chrome;
mod clock;
mod controls;
mod copy;
mod dialog;
mod dom;
mod embed;
mod field;
mod files;
mod gallery;
mod icons;
mod keys;
mod modes;
mod page;
mod panels;
mod paste;
mod pool;
mod styles;
mod widgets;

pub use bundle::{APP, Bundle, LAB, PLAY};
pub use dialog::show_dialog;
pub use embed::{Embedded, Listener};
pub use page::{Loader, Page};

type Model = crate::model::Model<dyn modes::Screen>;

/// Where the parts send what the reader asks for.
type Dispatch = yew::Callback<crate::model::Action>;
