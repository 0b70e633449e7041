//! The style sheets, as text. They are adopted, which a Content Security Policy that bars inline styles allows.

use wasm_bindgen::JsValue;
use web_sys::CssStyleSheet;

use super::Bundle;

macro_rules! sheets {
    ($($name:literal)+) => {
        concat!($(include_str!(concat!("../../styles/", $name, ".css"))),+)
    };
}

pub(super) const COMMON: &str = sheets!("theme" "base" "widgets");
const SHELL: &str = sheets!("drawing" "board" "layout" "controls" "gallery" "chrome" "embed");
pub(super) const APP: &str = sheets!("panels");
pub(super) const PLAY: &str = sheets!("workbench" "solutions");
pub(super) const LAB: &str = sheets!("workbench" "compare" "check");
pub(super) const DIALOG: &str = sheets!("dialog");

impl Bundle {
    /// The sheet that all its figures on a page share.
    pub fn sheet(&self) -> Result<CssStyleSheet, JsValue> {
        sheet(&[COMMON, SHELL, self.styles])
    }
}

pub(super) fn sheet(styles: &[&str]) -> Result<CssStyleSheet, JsValue> {
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(&styles.concat())?;
    Ok(sheet)
}
