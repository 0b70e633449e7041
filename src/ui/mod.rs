//! The Yew component tree. It draws the model and sends it actions, and holds no rule of the puzzle.
//!
//! A part is a component when it has state of its own, or is worth skipping while unchanged.
//! Otherwise it is a plain function, which costs far less to download.

mod address;
mod app;
mod board;
mod chrome;
mod clock;
mod controls;
mod copy;
mod dom;
mod field;
mod gallery;
mod icons;
mod keys;
mod modes;
mod panels;
mod widgets;

use wasm_bindgen::JsValue;
use web_sys::{CssStyleSheet, Element, ShadowRootInit, ShadowRootMode};

/// Where the parts send what the reader asks for.
type Dispatch = yew::Callback<crate::model::Action>;

const STYLES: &str = concat!(
    include_str!("../../styles/theme.css"),
    include_str!("../../styles/base.css"),
    include_str!("../../styles/widgets.css"),
    include_str!("../../styles/drawing.css"),
    include_str!("../../styles/board.css"),
    include_str!("../../styles/layout.css"),
    include_str!("../../styles/controls.css"),
    include_str!("../../styles/gallery.css"),
    include_str!("../../styles/panels.css"),
    include_str!("../../styles/chrome.css"),
);

/// Runs the app as a whole page, in a shadow root on `host`.
pub fn mount_page(host: &Element) -> Result<(), JsValue> {
    let shadow = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?;
    // An adopted sheet passes a Content Security Policy that bars inline styles.
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(STYLES)?;
    shadow.set_adopted_style_sheets(&js_sys::Array::of1(&sheet));
    let root = dom::document().create_element("div")?;
    shadow.append_child(&root)?;
    yew::Renderer::<app::App>::with_root(root).render();
    Ok(())
}
