//! The open solution: its family, where it leads, and its text.

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::{copy::CopyButton, gallery::miniature},
    modes::{
        Link, Mode,
        solutions::{Action, State, sentences::symmetry_name},
    },
    puzzle::board::{Placement, Symmetry},
    puzzle::write::Format,
    words::keyword::Keyword,
};

pub(super) fn view(state: &State, context: &ViewContext) -> Html {
    let Some(solution) = state.shown() else {
        return html! {
            <div class="opened"><p class="note">{ tr!("Open a solution to see its family: its turns and mirror images.") }</p></div>
        };
    };
    let onward = |to: Link| match to.mode {
        Mode::Search => context.link(tr!("See the search find it"), "quiet", to),
        _ => context.link(tr!("Open it in Try it"), "quiet", to),
    };
    html! {
        <div class="opened">
            <div class="family" role="group" aria-label={tr!("Family")}>
                for (symmetry, member) in solution.family() { { relative(symmetry, &member, symmetry == state.member, context) } }
            </div>
            if context.is_page() {
                <div class="copies" role="group" aria-label={tr!("Copy as")}>
                    <span aria-hidden="true">{ tr!("Copy as") }</span>
                    for format in Format::all() {
                        <CopyButton label={format.title()} text={format.text_of(&solution.image(state.member))} />
                    }
                    { state.onward(&context.settings).map(onward).unwrap_or_default() }
                </div>
            }
        </div>
    }
}

fn relative(symmetry: Symmetry, member: &Placement, is_shown: bool, context: &ViewContext) -> Html {
    let (caption, in_full) = symmetry_name(symmetry);
    html! {
        <button class="member" title={format!("{in_full} {member}")} aria-current={is_shown.then_some("true")} onclick={context.send(Action::ShowMember(symmetry)).reform(drop)}>
            { miniature(member) }{ caption }
        </button>
    }
}
