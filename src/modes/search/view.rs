use yew::prelude::*;

use super::State;
use crate::{
    drawing::AttackMarks,
    modes::{
        Link, Mode,
        view::{Parts, ViewContext, search_panels, setup, stage, style_sheets, transport},
    },
    playback::Control,
    search::Goal,
    settings::Settings,
    widgets::{
        controls::{icon_button, progress, switch},
        gallery::Growth,
        icons, timeline,
    },
};

pub(crate) const STYLES: &str = style_sheets!("panels");

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let (settings, shown) = (&context.settings, &state.shown);
    let has_past = !shown.is_at_start();
    let previous = context.send_if(has_past && shown.previous_solution() > 0, Control::PreviousSolution);
    let growth = if state.is_at_top_speed() { Growth::Racing } else { Growth::Followed };
    let parts = Parts {
        heading: setup::view(setup::queens("Pinned queens", "Unpin all", setup::typed_pins(context), context), context),
        footnote: footnote(state, context),
        controls: html! {
            <div class="playback">
                { transport::view(state, has_past, icon_button("Previous solution", icons::PREVIOUS, previous), "Next solution", context) }
                { timeline::view(shown, &context.callbacks.control) }
            </div>
        },
        options: html! {
            <div class="switches">
                { switch("Skip attacked squares", settings.brief, context.set(|settings| settings.brief ^= true)) }
                { switch("Attack counts", settings.attacks == AttackMarks::Counts, context.set(|settings| settings.attacks.toggle_counts())) }
                if !settings.is_locked() {
                    { switch("You make the moves", state.practice, context.set(|settings| settings.practice ^= true)) }
                }
                { search_panels::switches(context) }
            </div>
        },
        aside: search_panels::tree_and_code(shown, context),
        below: search_panels::solutions(shown, growth, context),
    };
    stage(state, parts, context)
}

fn footnote(state: &State, context: &ViewContext) -> Html {
    let (search, settings) = (state.shown.search(), &context.settings);
    let is_untouched = search.position() == 0 && search.pins().is_empty() && !state.practice;
    match state.shown.destination() {
        // Only the way to a numbered step has a known length.
        Some(Goal::Step(step)) => progress((search.position() * 1000).checked_div(step).map(|done| done as u32)),
        Some(_) => progress(None),
        None if is_untouched && context.is_page() && !settings.is_locked() => {
            let walkthrough =
                Link { mode: Mode::Walkthrough, settings: settings.for_board(Settings::default().queens) };
            context.link("New to this? Take the walkthrough", "", walkthrough)
        }
        None => Html::default(),
    }
}
