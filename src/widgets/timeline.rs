//! The slider over the steps of the search, with its solutions marked.

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::{
    playback::{Control, ShownSearch},
    search::{Checkpoints, Goal},
    widgets::{controls::handler, dom},
    words::grouped,
};

/// The drawing's width and height, in its own units.
const WIDTH: u64 = 2000;
const HEIGHT: u64 = 20;

pub(crate) fn view(run: &ShownSearch, on_control: &Callback<Control>) -> Html {
    let timeline = run.checkpoints();
    let (position, span) = (run.search().position(), run.span());
    let last = match timeline.total() {
        Some(total) => total.steps().min(span.last()),
        None => span.to.unwrap_or(open_extent(timeline).max(span.first())),
    };
    let steps = span.first().min(last)..=last;
    let step = Some(run.step_wanted()).filter(|step| steps.contains(step)).unwrap_or(position);
    let here = format!("Step {}", grouped(position));
    let rest = match timeline.total() {
        _ if !span.is_whole() => format!(" of {}–{}", grouped(*steps.start()), grouped(last)),
        Some(total) => format!(" of {}", grouped(total.steps())),
        None if timeline.needs_survey() => ", counting the rest…".to_owned(),
        None => ", with the end not in sight".to_owned(),
    };
    let oninput =
        handler(on_control, |event| dom::input_value(event).parse().ok().map(|step| Control::Go(Goal::Step(step))));
    let passed = across(position, &steps);
    html! {
        <div class={classes!("timeline", (timeline.total().is_none() && span.to.is_none()).then_some("open-ended"))}>
            <svg viewBox={format!("0 0 {WIDTH} {}", 2 * HEIGHT)} preserveAspectRatio="none" aria-hidden="true">
                <path class="marks" d={marks(timeline, &steps)} />
                <path class="passed" d={format!("M0 {HEIGHT}h{passed}")} />
            </svg>
            <input
                type="range"
                aria-label="Timeline"
                aria-valuetext={here.clone() + &rest}
                min={steps.start().to_string()}
                max={steps.end().to_string()}
                value={step.to_string()}
                {oninput}
            />
            <p><b>{ here }</b>{ rest }</p>
        </div>
    }
}

/// The last step of the slider where the total is unknown. It grows tenfold whenever passed.
fn open_extent(timeline: &Checkpoints) -> u64 {
    10_u64.pow((timeline.reach().max(1000) - 1).ilog10() + 1)
}

fn across(step: u64, steps: &RangeInclusive<u64>) -> u64 {
    step.saturating_sub(*steps.start()) * WIDTH / (steps.end() - steps.start()).max(1)
}

/// A tick for each solution. Where they crowd, a tick stands for several, and is taller for more.
fn marks(timeline: &Checkpoints, steps: &RangeInclusive<u64>) -> String {
    if timeline.needs_survey() {
        return String::new();
    }
    let most = timeline.solution_marks().map(|(_, count)| count).max();
    let tick = |(step, count): (u64, u64)| {
        let height = 5 + (HEIGHT - 6) * count / most.unwrap_or(1);
        format!("M{} {HEIGHT}v-{height}", across(step, steps))
    };
    timeline.solution_marks().filter(|(step, _)| steps.contains(step)).map(tick).collect()
}
