//! The buttons that move through a search, and the speed control.

use yew::prelude::*;

use super::ViewContext;
use crate::{
    modes::ModeState,
    playback::Control,
    settings::Speed,
    widgets::{
        controls::{handler, icon_button},
        dom, icons,
    },
    words::plural,
};

/// `previous` is the button before "Step back", if there is one.
pub(crate) fn view(
    state: &dyn ModeState,
    has_past: bool,
    previous: Html,
    next_label: &'static str,
    context: &ViewContext,
) -> Html {
    let has_future = !state.is_done();
    html! {
        <div class="controls">
            <div class="transport">
                { icon_button("Restart", icons::RESTART, context.send_if(has_past, Control::Restart)) }
                { previous }
                { icon_button("Step back", icons::BACK, context.send_if(has_past, Control::Back)) }
                { play_button(state, "primary", context) }
                { icon_button("Step forward", icons::FORWARD, context.send_if(has_future, Control::Forward)) }
                { icon_button(next_label, icons::NEXT, context.send_if(has_future, Control::NextSolution)) }
            </div>
            { speed_control(context) }
        </div>
    }
}

pub(crate) fn play_button(state: &dyn ModeState, class: &'static str, context: &ViewContext) -> Html {
    let (label, icon, control) = match state.is_running() {
        true if state.is_jumping() => ("Stop", icons::STOP, Control::Pause),
        true => ("Pause", icons::PAUSE, Control::Pause),
        false => ("Play", icons::PLAY, Control::Play),
    };
    html! { <button {class} onclick={context.send(control).reform(drop)}>{ icons::icon(icon) }{ label }</button> }
}

fn speed_control(context: &ViewContext) -> Html {
    let speed = context.settings.speed;
    let in_words = match speed {
        Speed::Max => "As fast as possible".to_owned(),
        Speed::Hundredths(rate) if rate % 100 == 0 => {
            let count = u64::from(rate / 100);
            plural!(count, "{count} step a second", "{count} steps a second")
        }
        Speed::Hundredths(_) => format!("{speed} steps a second"),
    };
    let oninput = handler(&context.set_to(|settings, speed| settings.speed = speed), |event| {
        let stop: usize = dom::input_value(event).parse().ok()?;
        Speed::STOPS.get(stop).copied()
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
