//! Keeps the reader's code when the browser is closed. Another window of the page may be doing the same.

use crate::{
    app::widgets::stored,
    figure::settings::Input,
    modes::{
        AnyState, Model,
        check::program::{Action, Drafts},
    },
};

#[derive(Default)]
pub(super) struct OwnCode {
    /// The drafts as this window last read or stored them. `None` until the tab is first shown.
    known: Option<Drafts>,
}

impl OwnCode {
    /// Call it after each change of the model. A tab that the reader has `turned_to` opens on their stored program.
    pub(super) fn keep(&mut self, model: &mut Model, turned_to: bool) {
        let Some(drafts) = drafts_of(model) else { return };
        if self.known.as_ref() == Some(drafts) {
            return;
        }
        let is_unused = matches!(model.state(), AnyState::Check(state) if state.is_unused());
        if let Some(stored) = stored::read::<Drafts>("code")
            && self.known.as_ref() != Some(&stored)
        {
            let language = if stored.code().is_empty() { Input::Output } else { stored.language() };
            model.apply(Action::TakeIn(stored).into());
            if turned_to && is_unused {
                model.apply(Action::Choose(language).into());
            }
        }
        self.known = drafts_of(model).cloned();
        if let Some(drafts) = &self.known
            && *drafts != Drafts::default()
        {
            stored::write("code", drafts);
        }
    }
}

fn drafts_of(model: &Model) -> Option<&Drafts> {
    match model.state() {
        AnyState::Check(state) => Some(&state.program.drafts),
        _ => None,
    }
}
