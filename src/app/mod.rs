//! The app in a browser. Only this folder knows Yew and the DOM.

pub(crate) mod hosts;
mod layout;
mod modes;
mod shell;
pub(crate) mod styles;
mod widgets;
