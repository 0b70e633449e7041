//! The buttons that move through a search, and the speed control.

use yew::prelude::*;

use super::ViewContext;
use crate::{
    app::widgets::{
        controls::{aria, icon_button, on_click, select},
        icons,
    },
    figure::player::Control,
    figure::settings::Speed,
    modes::{Clicks, ModeState},
    words::Lang,
};

pub(crate) fn view(state: &dyn ModeState, next_label: &'static str, has_auto: bool, context: &ViewContext) -> Html {
    let has_future = !state.activity().is_done;
    let on_next = on_click(context.send_if(has_future, Control::NextSolution));
    let solution_buttons = html! {
        <>
            { previous_solution(state, context) }
            <button class="button next" title={next_label} aria-disabled={aria(!has_future)} onclick={on_next}>
                { icons::icon(icons::NEXT) }<span>{ next_label }</span>
            </button>
        </>
    };
    with_buttons(state, solution_buttons, has_auto, context)
}

/// With other buttons in the place of those that go to a solution.
pub(crate) fn with_buttons(state: &dyn ModeState, buttons: Html, has_auto: bool, context: &ViewContext) -> Html {
    let lang = context.lang;
    let has_past = state.player().is_some_and(|player| !player.is_at_start());
    let has_future = !state.activity().is_done;
    // A game may have a score to clear before its first step.
    let can_restart = has_past || state.activity().clicks == Clicks::Guess;
    let speeds = has_auto.then_some(Speed::Auto).into_iter().chain(Speed::STOPS);
    html! {
        <div class="transport">
            { icon_button(tr!(lang, "Restart"), icons::RESTART, context.send_if(can_restart, Control::Restart)) }
            { icon_button(tr!(lang, "Step back"), icons::BACK, context.send_if(has_past, Control::Back)) }
            { play_button(state, "primary", context) }
            { icon_button(tr!(lang, "Step forward"), icons::FORWARD, context.send_if(has_future, Control::Forward)) }
            { buttons }
            { speed_control(speeds.collect(), steps_a_second, context) }
        </div>
    }
}

/// The page's first view leaves its place empty, until the search has found a solution.
fn previous_solution(state: &dyn ModeState, context: &ViewContext) -> Html {
    let Some(player) = state.search() else { return Html::default() };
    if player.moment().repair.is_some() {
        return Html::default();
    }
    if context.is_page() && player.furthest().stats().solutions == 0 {
        return html! { <span class="empty-place" /> };
    }
    let press = context.send_if(player.previous_solution().is_some(), Control::PreviousSolution);
    icon_button(tr!(context.lang, "Previous solution"), icons::PREVIOUS, press)
}

pub(crate) fn play_button(state: &dyn ModeState, class: &'static str, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (label, icon, control) = if !state.is_running() {
        (tr!(lang, "Play"), icons::PLAY, Control::Play)
    } else if state.is_jumping() && state.has_work() {
        // A story's glide takes no work, and is part of playing.
        (tr!(lang, "Stop"), icons::STOP, Control::Pause)
    } else {
        (tr!(lang, "Pause"), icons::PAUSE, Control::Pause)
    };
    let onclick = context.send(control).reform(drop);
    html! { <button class={classes!(class, "play")} {onclick}>{ icons::icon(icon) }<span>{ label }</span></button> }
}

/// A link's own speed is offered too. `name` gives a speed in full, and in short for the closed control.
pub(crate) fn speed_control(
    mut speeds: Vec<Speed>,
    name: fn(Speed, Lang) -> (String, String),
    context: &ViewContext,
) -> Html {
    let lang = context.lang;
    let chosen =
        if speeds.contains(&Speed::Auto) { context.settings.speed } else { context.settings.speed.or_default() };
    if let Err(at) = speeds.binary_search(&chosen) {
        speeds.insert(at, chosen);
    }
    let options = Vec::from_iter(speeds.into_iter().map(|speed| (name(speed, lang).0, speed)));
    html! {
        <div class="speed">
            { select(tr!(lang, "Speed"), &options, chosen, context.set_to(|settings, speed| settings.speed = speed)) }
            <span class="button" aria-hidden="true"><span>{ tr!(lang, "Speed:") }</span>{ name(chosen, lang).1 }</span>
        </div>
    }
}

fn steps_a_second(speed: Speed, lang: Lang) -> (String, String) {
    match speed {
        Speed::Auto => (tr!(lang, "Auto: slow at first, then faster").to_owned(), tr!(lang, "auto").to_owned()),
        Speed::Max => (tr!(lang, "As fast as possible").to_owned(), tr!(lang, "max").to_owned()),
        Speed::Hundredths(rate) if rate % 100 == 0 => {
            let count = u64::from(rate / 100);
            (
                plural!(lang, count, "{count} step a second", "{count} steps a second"),
                format!("{}/s", if count % 1000 == 0 { format!("{}k", count / 1000) } else { lang.abridged(count) }),
            )
        }
        Speed::Hundredths(_) => (tr!(lang, "{speed} steps a second", speed), format!("{speed}/s")),
    }
}
