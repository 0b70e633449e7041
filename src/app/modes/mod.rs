//! Each mode's view of its state.

mod check;
mod compare;
mod play;
mod running;
mod search;
mod solutions;
mod walkthrough;

use yew::Html;

use super::layout::ViewContext;
use crate::modes::AnyState;

pub(super) fn view(state: &AnyState, context: &ViewContext) -> Html {
    match state {
        AnyState::Search(state) => search::view(state, context),
        AnyState::Walkthrough(state) => walkthrough::view(state, context),
        AnyState::Play(state) => play::view(state, context),
        AnyState::Solutions(state) => solutions::view(state, context),
        AnyState::Compare(state) => compare::view(state, context),
        AnyState::Check(state) => check::view(state, context),
    }
}
