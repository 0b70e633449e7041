//! The code in the editor, and the reader's earlier code that something else has replaced.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::figure::settings::Input;

/// The longest public solver that we know has a tenth of this.
pub(crate) const MOST_SOURCE_BYTES: usize = 100_000;
const MOST_SHELVED: usize = 20;

/// The page stores these, so every later release must read this layout.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drafts {
    current: Draft,
    /// From the oldest.
    shelf: Vec<Draft>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Draft {
    code: Rc<String>,
    is_javascript: bool,
    /// Whether the reader has typed or pasted any of it.
    is_own: bool,
}

impl Draft {
    fn is_worth_keeping(&self) -> bool {
        self.is_own && !self.code.trim().is_empty()
    }
}

impl Drafts {
    pub(crate) fn code(&self) -> &Rc<String> {
        &self.current.code
    }

    pub(crate) fn language(&self) -> Input {
        if self.current.is_javascript { Input::JavaScript } else { Input::Python }
    }

    pub(crate) fn has_earlier(&self) -> bool {
        !self.shelf.is_empty()
    }

    pub(crate) fn has_own(&self) -> bool {
        self.current.is_worth_keeping() || self.has_earlier()
    }

    pub(super) fn set_language(&mut self, language: Input) {
        self.current.is_javascript = language == Input::JavaScript;
    }

    pub(super) fn edit(&mut self, code: String) {
        self.current.code = code.into();
        self.current.is_own = true;
    }

    pub(super) fn replace(&mut self, language: Input, code: &str, is_own: bool) {
        // The editor has one kind of line break.
        let code = code.replace("\r\n", "\n").replace('\r', "\n");
        let is_own = is_own || self.current.is_own && *self.current.code == code;
        let new = Draft { code: code.into(), is_javascript: language == Input::JavaScript, is_own };
        let old = std::mem::replace(&mut self.current, new);
        self.shelve(old);
    }

    /// Done again and again, it goes round all the reader's drafts.
    pub(super) fn bring_back(&mut self) {
        let Some(earlier) = self.shelf.pop() else { return };
        let old = std::mem::replace(&mut self.current, earlier);
        if old.is_worth_keeping() && old.code != self.current.code {
            self.shelf.insert(0, old);
        }
    }

    /// Takes in what an earlier visit, or another window, has stored.
    pub(super) fn take_in(&mut self, stored: Self) {
        if self.current.code.is_empty() && !self.current.is_own && self.shelf.is_empty() {
            *self = stored;
            return;
        }
        for draft in stored.shelf.into_iter().chain([stored.current]) {
            self.shelve(draft);
        }
    }

    fn shelve(&mut self, draft: Draft) {
        let is_known = draft.code == self.current.code || self.shelf.iter().any(|other| other.code == draft.code);
        if draft.is_worth_keeping() && !is_known {
            self.shelf.push(draft);
            self.shelf.drain(..self.shelf.len().saturating_sub(MOST_SHELVED));
        }
    }
}
