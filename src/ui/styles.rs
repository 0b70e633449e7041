//! The style sheets. They are adopted, which a Content Security Policy that bars inline styles allows.

use wasm_bindgen::JsValue;
use web_sys::{CssStyleSheet, Element, ShadowRootInit, ShadowRootMode};

pub(super) const COMMON: &str = concat!(
    include_str!("../../styles/theme.css"),
    include_str!("../../styles/base.css"),
    include_str!("../../styles/widgets.css"),
);

pub(super) const APP: &str = concat!(
    include_str!("../../styles/drawing.css"),
    include_str!("../../styles/board.css"),
    include_str!("../../styles/layout.css"),
    include_str!("../../styles/controls.css"),
    include_str!("../../styles/gallery.css"),
    include_str!("../../styles/panels.css"),
    include_str!("../../styles/chrome.css"),
    include_str!("../../styles/embed.css"),
);

/// The sheet that every figure on a page shares.
pub fn app_sheet() -> Result<CssStyleSheet, JsValue> {
    sheet(&[COMMON, APP])
}

/// Gives `host` a shadow root with these styles, and returns an element in it to mount on.
pub(super) fn shadow_root(host: &Element, styles: &[&str]) -> Result<Element, JsValue> {
    let shadow = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?;
    shadow.set_adopted_style_sheets(&js_sys::Array::of1(sheet(styles)?.as_ref()));
    let root = super::dom::document().create_element("div")?;
    shadow.append_child(&root)?;
    Ok(root)
}

fn sheet(styles: &[&str]) -> Result<CssStyleSheet, JsValue> {
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(&styles.concat())?;
    Ok(sheet)
}
