//! The race: a row for each method, with its board and its map.

use yew::prelude::*;

use crate::{
    app::layout::{ViewContext, method_choice, narration, setup, transport},
    app::widgets::{
        controls::{choice, progress, text_button},
        drawing,
        map::{Playhead, StillMap},
    },
    figure::drawing::AttackMarks,
    figure::narration::describe_board,
    figure::settings::{Panel, Settings},
    modes::{
        Link, Mode,
        compare::{
            Action,
            race::{Lane, State},
        },
    },
    puzzle::board::Placement,
    puzzle::methods::{Measure, Method},
    puzzle::timeline::Status,
    words::{Lang, keyword::Keyword},
};

pub(super) fn view(state: &State, context: &ViewContext) -> Html {
    let (lang, lanes) = (context.lang, state.lanes());
    let measures = Vec::from_iter(Measure::all().map(|measure| (measure.title(lang), measure)));
    let set_measure = context.set_to(|settings, measure| settings.measure = measure);
    let group = |is_in: fn(Method) -> bool| -> Html {
        lanes.iter().filter(|lane| is_in(lane.runner.method)).map(|&lane| row(lane, state, context)).collect()
    };
    let brute_force = lanes.iter().find(|lane| lane.runner.method == Method::BruteForce);
    html! {
        <div class="race">
            if context.has(Panel::Controls) && context.is_page() {
                <div class="race-setup">
                    { setup::view(setup::seed(context), context) }
                    { choice(tr!(lang, "Measure"), &measures, state.measure, set_measure) }
                </div>
            }
            <div class="side told-side" part="side">{ narration(state, Html::default(), context) }</div>
            if context.has(Panel::Controls) {
                <div class="side race-buttons">{ transport::view(state, tr!(lang, "Skip to the finish"), false, context) }</div>
            } else if context.needs_pause_button {
                <div class="side race-buttons">{ transport::play_button(state, "button", context) }</div>
            }
            <div class="lanes">
                <div class="group">
                    { group_heading(tr!(lang, "Methods that search"), tr!(lang, "A bar is one queen while she stands. Gold leads to the solution.")) }
                    { group(Method::has_tree) }
                    if let Some(&lane) = brute_force { { line(lane, state, context) } }
                </div>
                <div class="group">
                    { group_heading(tr!(lang, "Methods that repair"), tr!(lang, "The line is the number of conflicts, on the same scale across.")) }
                    { group(|method| !method.is_exhaustive()) }
                </div>
            </div>
        </div>
    }
}

fn group_heading(title: &str, key: &str) -> Html {
    html! { <div class="group-head"><h2>{ title }</h2><p class="note">{ key }</p></div> }
}

fn row(lane: Lane, state: &State, context: &ViewContext) -> Html {
    let (lang, title) = (context.lang, lane.runner.title(context.lang));
    let is_racing = !state.player.is_at_start() && !lane.now.is_last();
    let playhead = if is_racing { Playhead::QueensAndPast } else { Playhead::None };
    html! {
        <section class="lane" aria-label={title}>
            { board(lane, state, context) }
            <div class="lane-words">
                <h3>{ title }</h3>
                { count(lane, state, lang) }
                if context.is_page() { <p class="account">{ lane.runner.description(lang) }{ " " }{ link(lane, context) }</p> }
            </div>
            <div class="lane-map">
                if let Some(map) = state.map(lane) {
                    <StillMap {map} title={tr!(lang, "Map")} labels={context.settings.labels()} {playhead} />
                    if is_off_scale(lane, state) { <p class="cut">{ tr!(lang, "goes on") }{ " →" }</p> }
                } else {
                    <div class="measuring">{ progress(None, lang) }{ text_button(tr!(lang, "Stop"), "quiet", context.send(Action::StopMapping)) }</div>
                }
            </div>
        </section>
    }
}

fn is_off_scale(lane: Lane, state: &State) -> bool {
    lane.finish.is_some_and(|finish| state.measure.of(finish.cost) > state.scale())
}

/// Brute force would squeeze every other map to nothing.
fn line(lane: Lane, state: &State, context: &ViewContext) -> Html {
    let (lang, title) = (context.lang, lane.runner.title(context.lang));
    html! {
        <section class="off-scale" aria-label={title}>
            <h3>{ title }</h3>
            { count(lane, state, lang) }
            if context.is_page() {
                <p class="account">if is_off_scale(lane, state) { { tr!(lang, "Off the scale.") }{ " " } }{ lane.runner.description(lang) }{ " " }{ link(lane, context) }</p>
            }
        </section>
    }
}

fn board(lane: Lane, state: &State, context: &ViewContext) -> Html {
    let (lang, picture) = (context.lang, state.lane_picture(lane));
    let drawing = picture.squares(AttackMarks::None, 100);
    let description = describe_board(&picture.queens, context.settings.labels(), lang);
    html! {
        <svg class="lane-board" part="board" role="img" aria-label={description} viewBox={format!("0 0 {0} {0}", drawing.width)}>
            { drawing::parts(&drawing.parts) }
        </svg>
    }
}

/// Before the race and after its own end, a lane gives its total and how it ends.
fn count(lane: Lane, state: &State, lang: Lang) -> Html {
    let (count, status) = match lane.finish {
        Some(finish) if state.player.is_at_start() => (state.measure.of(finish.cost), finish.moment.status),
        None if state.player.is_at_start() => return html! { <p class="count">{ "…" }</p> },
        _ => (state.spent(lane), lane.now.status),
    };
    let text = match state.measure {
        Measure::Placed => plural!(lang, count, "{count} queen placed", "{count} queens placed"),
        Measure::Checks => plural!(lang, count, "{count} check", "{count} checks"),
    };
    let ending = match status {
        Status::Searching => "",
        Status::Solved => tr!(lang, "solved"),
        Status::Exhausted => tr!(lang, "no solution"),
        Status::Stuck => tr!(lang, "stuck"),
        Status::GaveUp => tr!(lang, "gave up"),
        Status::Stopped => tr!(lang, "stopped"),
    };
    let class = classes!("ending", (status == Status::Solved).then_some("is-solved"));
    html! { <p class="count">{ text }{ " " }<span {class}>{ ending }</span></p> }
}

fn link(lane: Lane, context: &ViewContext) -> Html {
    // It opens the run that the lane shows, without any pins or start from an earlier look at one method.
    let &Settings { size, seed, speed, .. } = &context.settings;
    let mut settings = Settings { seed, speed, ..context.settings.for_board(Placement::empty(size)) };
    method_choice::choose(&mut settings, Some(lane.runner));
    context.link(tr!(context.lang, "Step through it"), "", Link { mode: Mode::Compare, settings })
}
