//! The style sheets. They are adopted, which a Content Security Policy that bars inline styles allows.

use wasm_bindgen::JsValue;
use web_sys::CssStyleSheet;

use crate::{
    drawing::paint,
    keyword::Keyword,
    modes::{Mode, view::style_sheets},
};

/// The sheet that the page, or all the figures on a page, share.
pub fn app_style_sheet() -> Result<CssStyleSheet, JsValue> {
    let shared = style_sheets!("board" "layout" "controls" "gallery" "header" "embed" "workbench");
    style_sheet(&Mode::all().fold(shared.to_owned(), |rules, mode| rules + mode.styles()))
}

/// The colours and the widgets' rules, and then these.
pub(crate) fn style_sheet(rules: &str) -> Result<CssStyleSheet, JsValue> {
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(&[&paint::page_rules(), style_sheets!("base" "widgets"), rules].concat())?;
    Ok(sheet)
}
