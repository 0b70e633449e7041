//! The style sheets. They are adopted, which a Content Security Policy that bars inline styles allows.

use crate::{
    drawing::paint,
    keyword::Keyword,
    modes::{Mode, view::style_sheets},
};

/// The rules that the page, or all the figures on a page, share.
pub fn app_styles() -> String {
    let shared = style_sheets!("board" "layout" "controls" "gallery" "header" "embed" "workbench");
    let on_screen = Mode::all().fold(shared.to_owned(), |rules, mode| rules + mode.styles());
    styles(&(on_screen + style_sheets!("print")))
}

/// The colours and the widgets' rules, and then these.
pub(crate) fn styles(rules: &str) -> String {
    [&paint::page_rules(), style_sheets!("base" "widgets"), rules].concat()
}
