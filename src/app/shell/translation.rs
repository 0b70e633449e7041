//! Loads the catalogue that a figure needs.

use wasm_bindgen::prelude::*;
use yew::{Callback, platform::spawn_local};

use crate::{
    app::widgets::dom,
    words::{CatalogueError, Lang, Locale},
};

#[wasm_bindgen(raw_module = "./messages.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = shippedCatalogue)]
    async fn shipped_catalogue(tag: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = catalogueAt)]
    async fn catalogue_at(address: &str) -> Result<JsValue, JsValue>;
}

#[derive(Clone, PartialEq)]
struct Wanted {
    locale: Locale,
    /// The address of the author's own catalogue.
    own: Option<String>,
}

pub(crate) struct Loaded {
    wanted: Wanted,
    lang: Lang,
    error: Option<CatalogueError>,
}

pub(crate) struct Translation {
    /// `None` until the first has come, so that no English is shown meanwhile.
    pub(crate) lang: Option<Lang>,
    wanted: Option<Wanted>,
    on_loaded: Callback<Loaded>,
}

/// The first of the browser's languages that is shipped.
pub(crate) fn browser_locale() -> Locale {
    let tags = dom::window().navigator().languages().into_iter();
    Locale::preferred(&Vec::from_iter(tags.filter_map(|tag| tag.as_string())))
}

impl Translation {
    pub(crate) fn new(on_loaded: Callback<Loaded>) -> Self {
        Self { lang: None, wanted: None, on_loaded }
    }

    pub(crate) fn want(&mut self, tag: &str, own: Option<&str>) {
        let wanted = Wanted { locale: Locale::matching(tag).unwrap_or(Locale::ENGLISH), own: own.map(str::to_owned) };
        if self.wanted.replace(wanted.clone()).as_ref() == Some(&wanted) {
            return;
        }
        if wanted.locale == Locale::ENGLISH && own.is_none() {
            self.lang = Some(Lang::ENGLISH);
        } else {
            let on_loaded = self.on_loaded.clone();
            spawn_local(async move { on_loaded.emit(load(wanted).await) });
        }
    }

    /// Returns what is wrong with the author's catalogue. One that is no longer wanted is ignored.
    pub(crate) fn take(&mut self, loaded: Loaded) -> Option<CatalogueError> {
        if self.wanted != Some(loaded.wanted) {
            return None;
        }
        self.lang = Some(loaded.lang);
        loaded.error
    }
}

/// A file that fails is left out, so the figure still works.
async fn load(wanted: Wanted) -> Loaded {
    let mut texts = Vec::new();
    if wanted.locale != Locale::ENGLISH {
        texts.extend(shipped_catalogue(wanted.locale.tag).await.ok().and_then(|text| text.as_string()));
    }
    let tag = if texts.is_empty() { Locale::ENGLISH.tag } else { wanted.locale.tag };
    let shipped = Lang::read(tag, texts.clone());
    if shipped.is_err() {
        texts.clear();
    }
    let with_own = match &wanted.own {
        None => Ok(shipped.clone().unwrap_or(Lang::ENGLISH)),
        Some(address) => match catalogue_at(address).await {
            Ok(own) => Lang::read(tag, texts.into_iter().chain(own.as_string()).collect()),
            Err(error) => Err(CatalogueError::NotFetched(error.unchecked_into::<js_sys::Error>().message().into())),
        },
    };
    Loaded { wanted, lang: with_own.clone().or(shipped).unwrap_or(Lang::ENGLISH), error: with_own.err() }
}
