//! The ways to put a live figure before readers: the files to host, a test of their address, and a page by itself.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::HtmlIFrameElement;

use crate::{
    app::widgets::{dom, files::save},
    figure::settings::Host,
    modes::Link,
    publish::{BaseAddress, Heights, file_stem, title_of},
    words::{Lang, keyword::Keyword},
};

#[wasm_bindgen(raw_module = "./publishing.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = hostingFiles)]
    async fn hosting_files() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = standalonePage)]
    async fn standalone_page(settings: &str, title: &str, lang: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = hasZip)]
    async fn zip_is_there() -> JsValue;

    #[wasm_bindgen(js_name = hostingFault)]
    async fn hosting_fault(base: &str, needs_python: bool) -> JsValue;

    #[wasm_bindgen(js_name = neededHeight)]
    fn needed_height(frame: &HtmlIFrameElement, room: u32, widest: u32) -> Option<u32>;
}

pub(super) async fn has_zip() -> bool {
    zip_is_there().await.is_truthy()
}

/// Each of these gives a sentence on how it went.
pub(super) async fn save_files(lang: Lang) -> String {
    saved("nqueens.zip", "application/zip", hosting_files().await.map(|zip| Uint8Array::from(zip).to_vec()), lang)
}

pub(super) async fn save_page(figure: Link, figure_lang: Lang, lang: Lang) -> String {
    let page = standalone_page(&figure.to_query(Host::Embed), &title_of(&figure, figure_lang), figure_lang.tag()).await;
    saved(
        &format!("{}.html", file_stem(&figure, figure.mode.word())),
        "text/html",
        page.map(|page| page.as_string().unwrap_or_default().into_bytes()),
        lang,
    )
}

fn saved(name: &str, mime: &str, bytes: Result<Vec<u8>, JsValue>, lang: Lang) -> String {
    match bytes.and_then(|bytes| save(name, &bytes, mime).map(|()| bytes.len())) {
        Ok(length) => tr!(lang, "Saved {name}, {size}.", name, size = lang.megabytes(length as u64)),
        Err(error) => {
            tr!(
                lang,
                "Nothing was saved, because {cause}.",
                cause = String::from(error.unchecked_into::<js_sys::Error>().message())
            )
        }
    }
}

pub(super) async fn test_address(base: BaseAddress, needs_python: bool, lang: Lang) -> String {
    let Some(address) = base.whole() else {
        return tr!(lang, "To test it, type the whole address, from https://.").to_owned();
    };
    let is_this_site = dom::window().origin() + "/" == address.split_inclusive('/').take(3).collect::<String>();
    match hosting_fault(address, needs_python).await.as_string() {
        Some(fault) => tr!(lang, "It does not work yet: {fault}.", fault),
        None if is_this_site => tr!(lang, "All the files are there. They are on this same site, so the CORS header that other sites need was not tested.").to_owned(),
        None => tr!(lang, "It works: all the files are there, and any site may use them.").to_owned(),
    }
}

/// `None` until the figure in the frame has been drawn.
pub(super) fn measure(frame: &HtmlIFrameElement, figure: &Link, lang: Lang) -> Option<Heights> {
    Heights::of(figure, |room, widest| needed_height(frame, room, widest), lang)
}
