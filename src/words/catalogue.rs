//! The translations in use.
//!
//! Figures on one page may differ in language, so whatever draws or updates a figure first makes its catalogue current.

use std::cell::{Cell, RefCell};

use super::{CatalogueError, po::Po};

thread_local! {
    static CURRENT: Cell<Catalogue> = const { Cell::new(Catalogue(None)) };
    /// They are never freed, so that a translation is a `&'static str` as the English is. Each is read only once.
    static READ: RefCell<Vec<&'static Contents>> = const { RefCell::new(Vec::new()) };
}

/// The default is English.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Catalogue(Option<&'static Contents>);

#[derive(Debug)]
struct Contents {
    tag: String,
    texts: Vec<String>,
    files: Vec<Po>,
}

impl Catalogue {
    /// Of several PO files, a later one overrules those before it.
    pub(crate) fn read(tag: &str, texts: Vec<String>) -> Result<Self, CatalogueError> {
        READ.with_borrow_mut(|read| {
            let known = read.iter().find(|known| known.tag == tag && known.texts == texts).copied();
            if known.is_some() || texts.is_empty() {
                return Ok(Self(known));
            }
            let files = texts.iter().map(|text| Po::parse(text)).collect::<Result<_, _>>()?;
            read.push(Box::leak(Box::new(Contents { tag: tag.to_owned(), texts, files })));
            Ok(Self(read.last().copied()))
        })
    }

    /// English for a language that is not shipped.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn built_in(tag: &str) -> Self {
        let lang = super::Lang::matching(tag).filter(|lang| !lang.po.is_empty());
        lang.and_then(|lang| Self::read(lang.tag, vec![lang.po.to_owned()]).ok()).unwrap_or_default()
    }

    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }

    /// The language that it is in.
    pub(crate) fn tag(self) -> &'static str {
        self.0.map_or("en", |contents| {
            contents.files.iter().rev().find_map(|file| file.language.as_deref()).unwrap_or(&contents.tag)
        })
    }

    /// A number that no other catalogue has.
    pub(crate) fn id(self) -> usize {
        self.0.map_or(0, |contents| std::ptr::from_ref(contents).addr())
    }

    pub(crate) fn find(self, english: &str, count: u64) -> Option<&'static str> {
        self.0?.files.iter().rev().find_map(|file| file.find(english, count))
    }

    pub(crate) fn form(self, one: &'static str, many: &'static str, count: u64) -> &'static str {
        self.find(one, count).unwrap_or(if count == 1 { one } else { many })
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Catalogue {}
