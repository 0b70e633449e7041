//! The buttons that move through the search, and the speed control.

use yew::prelude::*;

use crate::{
    model::{Action, Activity, Tour, Watch},
    settings::Speed,
    ui::{
        Dispatch, dom, icons,
        widgets::{handler, icon_button, sender, text_button},
    },
    words::counted,
};

pub(in crate::ui) fn for_search(watch: &Watch, dispatch: &Dispatch) -> Html {
    let run = &watch.run;
    let has_past = !run.is_at_start();
    let has_future = !run.is_at_end();
    let button = |label, icon, possible: bool, action| {
        icon_button(label, icon, possible.then_some(action), dispatch)
    };
    html! {
        <div class="controls">
            <div class="transport">
                { button("Restart", icons::RESTART, has_past, Action::Restart) }
                { button("Previous solution", icons::PREVIOUS, has_past && run.previous_solution() > 0, Action::PreviousSolution) }
                { button("Step back", icons::BACK, has_past, Action::Back) }
                { play_button(watch, "primary", dispatch) }
                { button("Step forward", icons::FORWARD, has_future, Action::Forward) }
                { button("Next solution", icons::NEXT, has_future, Action::NextSolution) }
            </div>
            { speed_control(watch.player.speed(), dispatch) }
        </div>
    }
}

pub(in crate::ui) fn for_walkthrough(tour: &Tour, dispatch: &Dispatch) -> Html {
    let unless_at_start = |action| (!tour.is_at_start()).then_some(action);
    html! {
        <div class="transport story">
            { icon_button("Restart", icons::RESTART, unless_at_start(Action::Restart), dispatch) }
            { icon_button("Step back", icons::BACK, unless_at_start(Action::Back), dispatch) }
            { text_button("Step forward", "primary", (!tour.is_at_end()).then_some(Action::Forward), dispatch) }
            { play_button(tour, "button", dispatch) }
        </div>
    }
}

/// The label, icon and action of the button that starts and stops playback.
pub(in crate::ui) fn play_or_pause(is_running: bool) -> (&'static str, &'static str, Action) {
    match is_running {
        true => ("Pause", icons::PAUSE, Action::Pause),
        false => ("Play", icons::PLAY, Action::Play),
    }
}

pub(in crate::ui) fn play_button(
    activity: &dyn Activity,
    class: &'static str,
    dispatch: &Dispatch,
) -> Html {
    let (label, icon, action) = match activity.is_jumping() {
        true => ("Stop", icons::STOP, Action::Pause),
        false => play_or_pause(activity.is_running()),
    };
    html! {
        <button {class} onclick={sender(dispatch, Some(action))}>{ icons::icon(icon) }{ label }</button>
    }
}

pub(in crate::ui) fn speed_control(speed: Speed, dispatch: &Dispatch) -> Html {
    let in_words = match speed {
        Speed::Max => "As fast as possible".to_owned(),
        Speed::Hundredths(rate) if rate % 100 == 0 => {
            counted((rate / 100).into(), "step") + " a second"
        }
        Speed::Hundredths(_) => format!("{speed} steps a second"),
    };
    let oninput = handler(dispatch, |event| {
        let stop: usize = dom::input_value(event).parse().ok()?;
        Speed::STOPS.get(stop).copied().map(Action::SetSpeed)
    });
    html! {
        <div class="speed">
            <input
                type="range"
                aria-label="Speed"
                aria-valuetext={in_words.clone()}
                max={(Speed::STOPS.len() - 1).to_string()}
                value={speed.stop().to_string()}
                {oninput}
            />
            <span aria-hidden="true">{ in_words }</span>
        </div>
    }
}
