//! The three places where the app is mounted: the page, the element or iframe, and the Embed dialog.

mod console;
mod dialog;
mod element;
mod page;
mod reports;
mod titles;

pub use dialog::EmbedDialog;
pub use element::{Embedded, Listener};
pub use page::show_page;
