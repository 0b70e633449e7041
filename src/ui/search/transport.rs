//! The buttons that move through the search, and the speed control.

use yew::prelude::*;

use crate::{
    lesson::counted,
    model::{Action, Watch},
    settings::Speed,
    ui::{
        Dispatch, dom, icons,
        widgets::{handler, icon_button, sender},
    },
};

pub(super) fn view(watch: &Watch, dispatch: &Dispatch) -> Html {
    let run = &watch.run;
    let has_past = run.search().position() > 0;
    let has_future = !run.search().is_finished();
    let button = |label, icon, possible: bool, action| {
        icon_button(label, icon, possible.then_some(action), dispatch)
    };
    let (label, icon, action) = match (run.destination(), watch.player.is_playing()) {
        (Some(_), _) => ("Stop", icons::STOP, Action::Pause),
        (None, true) => ("Pause", icons::PAUSE, Action::Pause),
        (None, false) => ("Play", icons::PLAY, Action::Play),
    };
    html! {
        <div class="controls">
            <div class="transport">
                { button("Restart", icons::RESTART, has_past, Action::Seek(0)) }
                { button("Previous solution", icons::PREVIOUS, run.previous_solution() > 0, Action::PreviousSolution) }
                { button("Step back", icons::BACK, has_past, Action::Back) }
                <button class="primary" onclick={sender(dispatch, Some(action))}>
                    { icons::icon(icon) }{ label }
                </button>
                { button("Step forward", icons::FORWARD, has_future, Action::Forward) }
                { button("Next solution", icons::NEXT, has_future, Action::NextSolution) }
            </div>
            { speed_control(watch.player.speed(), dispatch) }
        </div>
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
