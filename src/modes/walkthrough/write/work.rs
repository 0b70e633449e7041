//! What the reader has written for each exercise, and which ones they have passed.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use crate::figure::settings::Input;

/// The page stores this, so every later release must read this layout.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Work {
    /// `None` until the reader chooses, or writes something.
    is_javascript: Option<bool>,
    /// Python's, and then JavaScript's.
    sheets: [[Option<Sheet>; 4]; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Sheet {
    code: Rc<String>,
    is_passed: bool,
}

impl Work {
    pub(super) fn language(&self) -> Option<Input> {
        self.is_javascript.map(|is_javascript| if is_javascript { Input::JavaScript } else { Input::Python })
    }

    pub(super) fn choose(&mut self, language: Input) {
        self.is_javascript = Some(language == Input::JavaScript);
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.sheets.iter().flatten().any(Option::is_some)
    }

    fn sheet(&self, exercise: Exercise, language: Input) -> Option<&Sheet> {
        self.sheets[usize::from(language == Input::JavaScript)][exercise as usize].as_ref()
    }

    pub(super) fn is_passed(&self, exercise: Exercise, language: Input) -> bool {
        self.sheet(exercise, language).is_some_and(|sheet| sheet.is_passed)
    }

    /// Until it is edited, an exercise follows the one before.
    pub(super) fn code(&self, exercise: Exercise, language: Input) -> Rc<String> {
        match self.sheet(exercise, language) {
            Some(sheet) => sheet.code.clone(),
            None => self.before(exercise, language, exercise.stub(language)).into(),
        }
    }

    /// `last`, under the code of the earlier exercises: the reader's own where that has passed, or else ours.
    fn before(&self, exercise: Exercise, language: Input, last: &str) -> String {
        let earlier = match exercise.previous() {
            None => return last.to_owned(),
            Some(previous) if self.is_passed(previous, language) => self.code(previous, language).to_string(),
            Some(previous) => self.before(previous, language, previous.answer(language)),
        };
        if last.is_empty() { earlier } else { format!("{}\n\n{last}", earlier.trim_end()) }
    }

    pub(super) fn write(&mut self, exercise: Exercise, language: Input, code: Rc<String>, has_passed: bool) {
        let is_passed = has_passed || self.is_passed(exercise, language);
        self.sheets[usize::from(language == Input::JavaScript)][exercise as usize] = Some(Sheet { code, is_passed });
        self.choose(language);
    }

    /// Takes in what another visit or window has stored. What has changed here since `known` stays.
    pub(crate) fn merged(&self, known: &Self, mut stored: Self) -> Self {
        if self.is_javascript.is_some() {
            stored.is_javascript = self.is_javascript;
        }
        let own = self.sheets.iter().flatten().zip(known.sheets.iter().flatten());
        for (sheet, (own, known)) in stored.sheets.iter_mut().flatten().zip(own) {
            if sheet.is_none() || own.is_some() && own != known {
                sheet.clone_from(own);
            }
        }
        stored
    }
}
