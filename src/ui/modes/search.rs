use yew::prelude::*;

use super::{Parts, Screen, stage};
use crate::{
    model::{Action, Run, Watch},
    search::Goal,
    settings::{AttackMarks, Host, Mode, Settings},
    ui::{
        Dispatch, Model,
        controls::{setup, timeline, transport},
        keys, panels,
        widgets::{link, progress, switch},
    },
};

impl Screen for Watch {
    fn view(&self, model: &Model, dispatch: &Dispatch) -> Html {
        stage(model, parts(self, model, dispatch), dispatch)
    }
}

fn parts(watch: &Watch, model: &Model, dispatch: &Dispatch) -> Parts {
    let look = model.look;
    let search = watch.run.search();
    let shows_counts = look.attacks == AttackMarks::Counts;
    let is_untouched = search.position() == 0 && search.pins().is_empty() && !watch.practice;
    Parts {
        heading: setup::view(
            model,
            search.size(),
            setup::queens(
                "Pinned queens",
                "Unpin all",
                &search.pins(),
                setup::pins,
                dispatch,
            ),
            dispatch,
        ),
        footnote: match watch.run.destination() {
            Some(goal) => progress(thousandths(&watch.run, goal)),
            None if is_untouched && model.host == Host::Page && !model.locked => {
                invitation(model, dispatch)
            }
            None => Html::default(),
        },
        controls: html! {
            <div class="playback">
                { transport::for_search(watch, dispatch) }
                { timeline::view(&watch.run, dispatch) }
            </div>
        },
        options: html! {
            <div class="switches">
                { switch("Skip attacked squares", watch.brief, Action::SetBrief(!watch.brief), dispatch) }
                { switch("Attack counts", shows_counts, keys::toggle_counts(look), dispatch) }
                if !model.locked {
                    { switch("You make the moves", watch.practice, Action::SetPractice(!watch.practice), dispatch) }
                }
                { panels::switches(look, dispatch) }
            </div>
        },
        aside: panels::insights(model, dispatch),
        below: panels::solutions(model, watch.is_racing(), dispatch),
    }
}

/// How far a long jump has come. Only the way to a numbered step has a known length.
fn thousandths(run: &Run, goal: Goal) -> Option<u32> {
    match goal {
        Goal::Step(step) => (run.search().position() * 1000)
            .checked_div(step)
            .map(|done| done as u32),
        _ => None,
    }
}

fn invitation(model: &Model, dispatch: &Dispatch) -> Html {
    let walkthrough = Settings {
        mode: Mode::Walkthrough,
        look: model.look,
        ..Settings::default()
    };
    link(
        "New to this? Take the walkthrough",
        "",
        walkthrough,
        dispatch,
    )
}
