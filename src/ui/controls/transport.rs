//! The buttons that move through the search, and the speed control.

use yew::prelude::*;

use crate::{
    model::{Action, Activity, Race, Tour, Watch},
    settings::Speed,
    ui::{
        Dispatch, dom, icons,
        widgets::{handler, icon_button, sender, text_button},
    },
    words::counted,
};

pub(in crate::ui) fn for_search(watch: &Watch, dispatch: &Dispatch) -> Html {
    let has_past = !watch.run.is_at_start();
    let previous =
        (has_past && watch.run.previous_solution() > 0).then_some(Action::PreviousSolution);
    let previous = icon_button("Previous solution", icons::PREVIOUS, previous, dispatch);
    controls(watch, has_past, previous, "Next solution", dispatch)
}

pub(in crate::ui) fn for_race(race: &Race, dispatch: &Dispatch) -> Html {
    controls(
        race,
        race.step() > 0,
        Html::default(),
        "Skip to the finish",
        dispatch,
    )
}

fn controls(
    activity: &dyn Activity,
    has_past: bool,
    previous: Html,
    next_label: &'static str,
    dispatch: &Dispatch,
) -> Html {
    let has_future = !activity.is_done();
    let button = |label, icon, possible: bool, action| {
        icon_button(label, icon, possible.then_some(action), dispatch)
    };
    html! {
        <div class="controls">
            <div class="transport">
                { button("Restart", icons::RESTART, has_past, Action::Restart) }
                { previous }
                { button("Step back", icons::BACK, has_past, Action::Back) }
                { play_button(activity, "primary", dispatch) }
                { button("Step forward", icons::FORWARD, has_future, Action::Forward) }
                { button(next_label, icons::NEXT, has_future, Action::NextSolution) }
            </div>
            { speed_control(activity.settings().speed, dispatch) }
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

fn play_button(activity: &dyn Activity, class: &'static str, dispatch: &Dispatch) -> Html {
    let (label, icon, action) = match activity.is_jumping() {
        true => ("Stop", icons::STOP, Action::Pause),
        false => play_or_pause(activity.is_running()),
    };
    html! {
        <button {class} onclick={sender(dispatch, Some(action))}>{ icons::icon(icon) }{ label }</button>
    }
}

fn speed_control(speed: Speed, dispatch: &Dispatch) -> Html {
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
