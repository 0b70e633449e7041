use yew::prelude::*;

use super::Parts;
use crate::{
    model::{Action, Activity, Model},
    settings::{Chapter, Mode, Settings},
    ui::{
        Dispatch,
        controls::{chapters, transport},
        panels,
        widgets::{link, text_button},
    },
};

pub(super) fn parts(model: &Model, dispatch: &Dispatch) -> Parts {
    let (tour, look) = (&model.tour, model.look);
    let onward = |text, mode| {
        link(
            text,
            "button",
            Settings {
                mode,
                look,
                ..Settings::default()
            },
            dispatch,
        )
    };
    Parts {
        heading: chapters::view(tour, dispatch),
        footnote: match tour.is_asking() {
            true => text_button(
                "Skip the question",
                "quiet",
                Some(Action::Forward),
                dispatch,
            ),
            false => Html::default(),
        },
        controls: html! {
            <>
                { transport::for_walkthrough(tour, dispatch) }
                if tour.chapter() == Chapter::EightQueens {
                    <div class="buttons">
                        { onward("Watch it solve 8 queens", Mode::Search) }
                        { onward("Solve it yourself", Mode::Play) }
                    </div>
                }
            </>
        },
        options: html! {
            if tour.run().is_some() {
                <div class="switches">{ panels::switches(look, dispatch) }</div>
            }
        },
    }
}
