//! The languages that are shipped.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locale {
    /// Also the name of its file in `locales/`.
    pub(crate) tag: &'static str,
    /// In the language itself.
    pub(crate) name: &'static str,
    /// Its file. A browser fetches that when it is needed.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) po: &'static str,
}

macro_rules! locale {
    ($tag:literal, $name:literal) => {
        Locale {
            tag: $tag,
            name: $name,
            #[cfg(not(target_arch = "wasm32"))]
            po: include_str!(concat!("../../locales/", $tag, ".po")),
        }
    };
}

impl Locale {
    pub(crate) const ALL: &[Self] = &[Self::ENGLISH, locale!("es", "Español"), locale!("zh-Hans", "简体中文")];

    pub(crate) const ENGLISH: Self = Self {
        tag: "en",
        name: "English",
        #[cfg(not(target_arch = "wasm32"))]
        po: "",
    };

    /// The language that serves a tag such as `es-MX` or `zh_CN`.
    pub(crate) fn matching(tag: &str) -> Option<Self> {
        let tag = with_script(tag) + "-";
        Self::ALL.iter().copied().rfind(|locale| tag.starts_with(&(locale.tag.to_ascii_lowercase() + "-")))
    }

    /// The first of a reader's languages that is shipped, or else English.
    pub(crate) fn preferred(tags: &[String]) -> Self {
        let mut reads_traditional = false;
        for tag in tags {
            reads_traditional |= with_script(tag) == "zh-hant";
            // A browser follows `zh-TW` with a bare `zh`, which then does not mean the simplified script.
            if reads_traditional && tag.trim().eq_ignore_ascii_case("zh") {
                continue;
            }
            if let Some(locale) = Self::matching(tag) {
                return locale;
            }
        }
        Self::ENGLISH
    }
}

/// The tag in lower case. For Chinese, it is the language and its script.
fn with_script(tag: &str) -> String {
    let tag = tag.trim().to_ascii_lowercase().replace('_', "-");
    match Vec::from_iter(tag.split('-'))[..] {
        // These regions write Chinese in the traditional script.
        ["zh", "hant" | "tw" | "hk" | "mo", ..] => "zh-hant".to_owned(),
        ["zh", ..] => "zh-hans".to_owned(),
        _ => tag,
    }
}

#[cfg(test)]
mod tests {
    use super::Locale;

    #[test]
    fn a_list_gives_its_first_language_that_is_shipped() {
        let cases = [
            ("zh-TW zh en", "en"),
            ("zh-HK zh", "en"),
            ("zh-Hant-MO fr ZH es", "es"),
            ("zh-TW zh zh-CN en", "zh-Hans"),
            ("zh zh-TW", "zh-Hans"),
            ("zh-CN zh en", "zh-Hans"),
            ("fr es-MX en", "es"),
            ("", "en"),
        ];
        for (list, expected) in cases {
            let tags = Vec::from_iter(list.split_whitespace().map(str::to_owned));
            assert_eq!(Locale::preferred(&tags).tag, expected, "{list}");
        }
    }
}
