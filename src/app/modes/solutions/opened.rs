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
    let lang = context.lang;
    let Some(solution) = state.shown() else {
        return html! {
            <div class="opened"><p class="note">{ tr!(lang, "Open a solution to see its family: its turns and mirror images.") }</p></div>
        };
    };
    let onward = |to: Link| match to.mode {
        Mode::Search => context.link(tr!(lang, "See the search find it"), "quiet", to),
        _ => context.link(tr!(lang, "Open it in Try it"), "quiet", to),
    };
    html! {
        <div class="opened">
            <div class="family" role="group" aria-label={tr!(lang, "Family")}>
                for (symmetry, member) in solution.family() { { relative(symmetry, &member, symmetry == state.member, context) } }
            </div>
            if context.is_page() {
                <div class="copies" role="group" aria-label={tr!(lang, "Copy as")}>
                    <span aria-hidden="true">{ tr!(lang, "Copy as") }</span>
                    for format in Format::all() {
                        <CopyButton {lang} label={format.title(lang)} text={format.text_of(&solution.image(state.member))} />
                    }
                    { state.onward(&context.settings).map(onward).unwrap_or_default() }
                </div>
            }
        </div>
    }
}

fn relative(symmetry: Symmetry, member: &Placement, is_shown: bool, context: &ViewContext) -> Html {
    let (caption, in_full) = symmetry_name(symmetry, context.lang);
    html! {
        <button class="member" title={format!("{in_full} {member}")} aria-current={is_shown.then_some("true")} onclick={context.send(Action::ShowMember(symmetry)).reform(drop)}>
            { miniature(member) }{ caption }
        </button>
    }
}
