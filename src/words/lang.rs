//! The language that words are said in.

use std::cell::RefCell;

use super::{CatalogueError, po::Po};

thread_local! {
    /// They are never freed, so that a translation is a `&'static str` as the English is. Each is read only once.
    static READ: RefCell<Vec<&'static Catalogue>> = const { RefCell::new(Vec::new()) };
}

/// A language with its translations. Figures on one page may differ in it, so whatever makes words is given one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lang(Option<&'static Catalogue>);

#[derive(Debug)]
struct Catalogue {
    tag: String,
    texts: Vec<String>,
    files: Vec<Po>,
}

impl Lang {
    pub(crate) const ENGLISH: Self = Self(None);

    /// Of several PO files, a later one overrules those before it.
    pub(crate) fn read(tag: &str, texts: Vec<String>) -> Result<Self, CatalogueError> {
        READ.with_borrow_mut(|read| {
            let known = read.iter().find(|known| known.tag == tag && known.texts == texts).copied();
            if known.is_some() || texts.is_empty() {
                return Ok(Self(known));
            }
            let files = texts.iter().map(|text| Po::parse(text)).collect::<Result<_, _>>()?;
            read.push(Box::leak(Box::new(Catalogue { tag: tag.to_owned(), texts, files })));
            Ok(Self(read.last().copied()))
        })
    }

    /// English for a language that is not shipped.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn built_in(tag: &str) -> Self {
        match super::Locale::matching(tag) {
            Some(locale) if !locale.po.is_empty() => {
                Self::read(locale.tag, vec![locale.po.to_owned()]).unwrap_or(Self::ENGLISH)
            }
            _ => Self::ENGLISH,
        }
    }

    /// The language that it is in.
    pub(crate) fn tag(self) -> &'static str {
        self.0.map_or("en", |catalogue| {
            catalogue.files.iter().rev().find_map(|file| file.language.as_deref()).unwrap_or(&catalogue.tag)
        })
    }

    pub(crate) fn find(self, english: &str, count: u64) -> Option<&'static str> {
        self.0?.files.iter().rev().find_map(|file| file.find(english, count))
    }

    pub(crate) fn form(self, one: &'static str, many: &'static str, count: u64) -> &'static str {
        self.find(one, count).unwrap_or(if count == 1 { one } else { many })
    }
}

impl PartialEq for Lang {
    fn eq(&self, other: &Self) -> bool {
        self.0.map(std::ptr::from_ref) == other.0.map(std::ptr::from_ref)
    }
}

impl Eq for Lang {}

impl CatalogueError {
    /// A clause, to follow "because".
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::NotFetched(cause) => cause.clone(),
            Self::Syntax { line } => tr!(lang, "line {line} is not part of a PO file", line),
            Self::UnknownBlank { line, name } => {
                tr!(lang, "the translation on line {line} has a blank “{name}” that its message lacks", line, name)
            }
            Self::PluralRule => tr!(lang, "its Plural-Forms header cannot be read").to_owned(),
            Self::Empty => tr!(lang, "it has no messages").to_owned(),
        }
    }
}
