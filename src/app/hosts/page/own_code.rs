//! Keeps the reader's code, exercises and solutions when the browser is closed. Another window of the page may be doing the same.

use crate::{
    app::widgets::stored,
    figure::settings::Input,
    modes::{
        AnyState, Model,
        check::program::{Action, Drafts},
        play,
        walkthrough::write::{self, Work},
    },
    puzzle::board::{Packed, Placement},
};

#[derive(Default)]
pub(super) struct OwnCode {
    /// The drafts as this window last read or stored them. `None` until the tab is first shown.
    known: Option<Drafts>,
    /// The exercises, likewise.
    known_work: Option<Work>,
    /// How many solutions Try it had, likewise.
    known_solutions: Option<usize>,
}

impl OwnCode {
    /// Call it after each change of the model. A tab that the reader has `turned_to` opens on their stored program.
    pub(super) fn keep(&mut self, model: &mut Model, turned_to: bool) {
        self.keep_work(model);
        self.keep_solutions(model);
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

    fn keep_solutions(&mut self, model: &mut Model) {
        let AnyState::Play(state) = model.state() else { return };
        if self.known_solutions == Some(state.found.len()) {
            return;
        }
        let stored: Vec<Packed> = stored::read("found").unwrap_or_default();
        let mut found = Vec::from_iter(stored.iter().map(Packed::unpacked).filter(Placement::is_solution));
        let new = Vec::from_iter(state.found.iter().filter(|solution| !found.contains(solution)));
        if !new.is_empty() {
            found.extend(new);
            stored::write("found", &Vec::from_iter(found.iter().copied().map(Packed::from)));
        }
        self.known_solutions = Some(found.len());
        model.apply(play::Action::TakeInFound(found).into());
    }

    fn keep_work(&mut self, model: &mut Model) {
        let AnyState::Walkthrough(state) = model.state() else { return };
        let own = &state.workshop.work;
        if self.known_work.as_ref() == Some(own) {
            return;
        }
        // What a reload brings back is no newer than what is stored.
        let known = self.known_work.as_ref().unwrap_or(own);
        let work = own.merged(known, stored::read("exercises").unwrap_or_default());
        if work != Work::default() {
            stored::write("exercises", &work);
        }
        self.known_work = Some(work.clone());
        if work != *own {
            model.apply(write::Action::TakeIn(work).into());
        }
    }
}

fn drafts_of(model: &Model) -> Option<&Drafts> {
    match model.state() {
        AnyState::Check(state) => Some(&state.program.drafts),
        _ => None,
    }
}
