//! The open solution: its family, where it leads, and its text.

use yew::prelude::*;

use crate::{
    board::{Placement, Symmetry},
    lesson::symmetry_name,
    model::{Action, Browse},
    notation::Format,
    settings::{Host, Keyword, Mode, Settings},
    ui::{
        Dispatch, Model,
        copy::CopyButton,
        gallery::miniature,
        widgets::{link, sender},
    },
};

pub(super) fn view(browse: &Browse, model: &Model, dispatch: &Dispatch) -> Html {
    let Some(solution) = browse.shown() else {
        return html! {
            <div class="opened"><p class="note">{ "Open a solution to see its family: its turns and mirror images." }</p></div>
        };
    };
    let onward = |to: Settings| {
        let text = if to.mode == Mode::Search {
            "See the search find it"
        } else {
            "Open it in Play"
        };
        link(
            text,
            "quiet",
            Settings {
                look: model.look,
                ..to
            },
            dispatch,
        )
    };
    html! {
        <div class="opened">
            <div class="family" role="group" aria-label="Family">
                for (symmetry, member) in solution.family() { { relative(symmetry, &member, symmetry == browse.image, dispatch) } }
            </div>
            if model.host == Host::Page {
                <div class="copies" role="group" aria-label="Copy as">
                    <span aria-hidden="true">{ "Copy as" }</span>
                    for &(_, format) in Format::WORDS {
                        <CopyButton label={format.title()} text={format.text_of(&solution.image(browse.image))} />
                    }
                    { browse.onward().map(onward).unwrap_or_default() }
                </div>
            }
        </div>
    }
}

fn relative(symmetry: Symmetry, member: &Placement, is_shown: bool, dispatch: &Dispatch) -> Html {
    let (caption, in_full) = symmetry_name(symmetry);
    html! {
        <button class="member" title={format!("{in_full}: {member}")} aria-current={is_shown.then_some("true")} onclick={sender(dispatch, Some(Action::ShowImage(symmetry)))}>
            { miniature(member) }{ caption }
        </button>
    }
}
