use yew::prelude::*;

use super::{Parts, Screen, stage};
use crate::{
    model::{Action, Activity, Tour},
    settings::{Chapter, Host, Mode, Settings},
    ui::{
        Dispatch, Model,
        controls::{chapters, transport},
        panels,
        widgets::{link, text_button},
    },
};

impl Screen for Tour {
    fn view(&self, model: &Model, dispatch: &Dispatch) -> Html {
        stage(model, parts(self, model, dispatch), dispatch)
    }
}

fn parts(tour: &Tour, model: &Model, dispatch: &Dispatch) -> Parts {
    let look = model.look;
    let onward = |text, mode| {
        let settings = Settings {
            mode,
            look,
            autoplay: mode == Mode::Search,
            ..Settings::default()
        };
        link(text, "button", settings, dispatch)
    };
    Parts {
        heading: html! { if tour.run.span().is_whole() { { chapters::view(tour, dispatch) } } },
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
                if tour.chapter() == Chapter::EightQueens && model.host == Host::Page {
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
        aside: panels::insights(model, dispatch),
        below: panels::solutions(model, false, dispatch),
    }
}
