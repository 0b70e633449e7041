//! The languages that are shipped.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lang {
    /// Also the name of its file in `locales/`.
    pub(crate) tag: &'static str,
    /// In the language itself.
    pub(crate) name: &'static str,
    /// Its file. A browser fetches that when it is needed.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) po: &'static str,
}

macro_rules! lang {
    ($tag:literal, $name:literal) => {
        Lang {
            tag: $tag,
            name: $name,
            #[cfg(not(target_arch = "wasm32"))]
            po: include_str!(concat!("../../locales/", $tag, ".po")),
        }
    };
}

impl Lang {
    pub(crate) const ALL: &[Self] = &[Self::ENGLISH, lang!("es", "Español"), lang!("zh-Hans", "简体中文")];

    pub(crate) const ENGLISH: Self = Self {
        tag: "en",
        name: "English",
        #[cfg(not(target_arch = "wasm32"))]
        po: "",
    };

    /// The language that serves a tag such as `es-MX` or `zh_CN`.
    pub(crate) fn matching(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase().replace('_', "-");
        let tag = match Vec::from_iter(tag.split('-'))[..] {
            // These regions write Chinese in the traditional script.
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => "zh-hant-".to_owned(),
            ["zh", ..] => "zh-hans-".to_owned(),
            _ => tag + "-",
        };
        Self::ALL.iter().copied().rfind(|lang| tag.starts_with(&(lang.tag.to_ascii_lowercase() + "-")))
    }
}
