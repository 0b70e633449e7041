//! The editor, the runner and the packing of links. They are JavaScript, and load when they are first wanted.

use wasm_bindgen::prelude::*;
use web_sys::Node;

use crate::modes::check::program::MOST_SOURCE_BYTES;

/// A link's code is in its fragment, which a browser sends to no server.
const FRAGMENT: &str = "#code=";

#[wasm_bindgen(raw_module = "./programs.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadTools)]
    async fn load_tools() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = loadedTools)]
    fn loaded_tools() -> Option<Tools>;

    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> Option<String>;
}

#[wasm_bindgen]
extern "C" {
    pub(crate) type Tools;

    #[wasm_bindgen(method)]
    pub(crate) fn editor(
        this: &Tools,
        parent: &Node,
        on_edit: &Closure<dyn Fn(String)>,
        on_run: &Closure<dyn Fn()>,
        opens_at_end: bool,
    ) -> CodeEditor;

    #[wasm_bindgen(method)]
    pub(crate) fn runner(this: &Tools, on_reply: &Closure<dyn Fn(String, Vec<String>)>) -> Runner;

    #[wasm_bindgen(method)]
    fn pack(this: &Tools, code: &str) -> String;

    #[wasm_bindgen(method, catch)]
    fn unpack(this: &Tools, packed: &str, most_bytes: usize) -> Result<String, JsValue>;

    pub(crate) type CodeEditor;

    #[wasm_bindgen(method)]
    pub(crate) fn show(this: &CodeEditor, code: &str, language: &str, label: &str, hint: &str);

    #[wasm_bindgen(method)]
    pub(crate) fn light(this: &CodeEditor, line: u32, is_fault: bool);

    #[wasm_bindgen(method)]
    pub(crate) fn press(this: &CodeEditor, key: &str);

    #[wasm_bindgen(method)]
    pub(crate) fn end(this: &CodeEditor);

    pub(crate) type Runner;

    #[allow(clippy::too_many_arguments, reason = "only plain values cross to JavaScript")]
    #[wasm_bindgen(method)]
    pub(crate) fn start(
        this: &Runner,
        language: &str,
        source: &str,
        call: Option<&str>,
        seed: u32,
        n: u8,
        earlier: &[u8],
        at: Option<u32>,
        seconds: u32,
        most_lines: u32,
        most_output: u32,
    );

    #[wasm_bindgen(method)]
    pub(crate) fn stop(this: &Runner);

    #[wasm_bindgen(method)]
    pub(crate) fn end(this: &Runner);
}

/// The error is the cause that the browser gives.
pub(crate) async fn load() -> Result<Tools, String> {
    load_tools().await.map(JsCast::unchecked_into).map_err(|cause| cause.as_string().unwrap_or_default())
}

/// The end of an address that carries this code. `None` until the tools have loaded, and for code past the limit.
pub(crate) fn fragment(code: &str) -> Option<String> {
    if code.is_empty() || code.len() > MOST_SOURCE_BYTES {
        return None;
    }
    Some(format!("{FRAGMENT}{}", loaded_tools()?.pack(code)))
}

pub(crate) fn has_code(fragment: &str) -> bool {
    fragment.starts_with(FRAGMENT)
}

/// `None` if it is damaged or too long, or the tools cannot load.
pub(crate) async fn code_in(fragment: &str) -> Option<String> {
    let code = load().await.ok()?.unpack(fragment.strip_prefix(FRAGMENT)?, MOST_SOURCE_BYTES + 1).ok()?;
    if code.len() > MOST_SOURCE_BYTES { None } else { Some(code) }
}

/// For a figure in a post. `None` if its files have no page beside them.
pub(crate) fn address_on_page(query: &str, code: &str) -> Option<String> {
    Some(format!("{}index.html?{query}{}", page_address()?, fragment(code)?))
}
