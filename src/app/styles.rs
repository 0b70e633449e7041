//! The style sheets. They are adopted, which a Content Security Policy that bars inline styles allows.

use crate::figure::drawing::paint;

/// The text of the style sheets with these names, as `build.rs` has compiled them.
macro_rules! style_sheets {
    ($($name:literal)*) => {
        concat!($(include_str!(concat!(env!("OUT_DIR"), "/", $name, ".css"))),*)
    };
}
pub(crate) use style_sheets;

/// The rules that the page, or all the figures on a page, share.
pub fn app_styles() -> String {
    styles(style_sheets!(
        "board" "layout" "controls" "gallery" "header" "embed" "workbench"
        "map" "panels" "tree" "code" "story" "views" "phone" "solutions" "compare" "chart" "domains" "check"
        "editor" "program" "lessons" "print"
    ))
}

/// The colours and the widgets' rules, and then these.
pub(crate) fn styles(rules: &str) -> String {
    [&paint::page_rules(), style_sheets!("base" "widgets"), rules].concat()
}
