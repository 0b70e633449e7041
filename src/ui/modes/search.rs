use yew::prelude::*;

use super::Parts;
use crate::{
    model::{Action, Model, Run},
    search::Goal,
    settings::{AttackMarks, Host, Mode, Settings},
    ui::{
        Dispatch,
        controls::{setup, timeline, transport},
        keys, panels,
        widgets::{link, switch},
    },
};

pub(super) fn parts(model: &Model, dispatch: &Dispatch) -> Parts {
    let (watch, look) = (&model.watch, model.look);
    let search = watch.run.search();
    let shows_counts = look.attacks == AttackMarks::Counts;
    let is_untouched = search.position() == 0 && search.pins().is_empty() && !watch.practice;
    Parts {
        heading: setup::view(model, &search.pins(), dispatch),
        footnote: match watch.run.destination() {
            Some(goal) => progress(&watch.run, goal),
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
    }
}

/// How far a long jump has come. Only the way to a numbered step has a known length.
fn progress(run: &Run, goal: Goal) -> Html {
    let thousandths = match goal {
        Goal::Step(step) => (run.search().position() * 1000).checked_div(step),
        _ => None,
    };
    html! { <progress aria-label="Progress" max="1000" value={thousandths.map(|done| done.to_string())} /> }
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
