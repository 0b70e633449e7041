//! The race: a board for each method, side by side.

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::{board::Board, narration::marked_up},
    figure::settings::Panel,
    modes::{ModeState, compare::State},
    puzzle::methods::{Solver, Status},
};

pub(super) fn view(state: &State, context: &ViewContext) -> Html {
    html! {
        <div class="lanes">
            for (index, solver) in state.solvers.iter().enumerate() { { lane(solver, index == 0, state, context) } }
        </div>
    }
}

fn lane(solver: &Solver, is_first: bool, state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (method, settings, count) = (solver.method(), &context.settings, solver.cost().checks);
    let is_ahead = |other: &&Solver| other.status() == Status::Solved && other.cost().checks < count;
    let place = match state.solvers.iter().filter(is_ahead).count() {
        0 => tr!(lang, "1st").to_owned(),
        1 => tr!(lang, "2nd").to_owned(),
        2 => tr!(lang, "3rd").to_owned(),
        ahead => tr!(lang, "{place}th", place = ahead + 1),
    };
    html! {
        <section class="lane" aria-label={method.title(lang)}>
            <h2>{ method.title(lang) }</h2>
            <div class="board-room"><div>
                <Board
                    {lang}
                    picture={state.picture_of(solver)}
                    attacks={settings.attacks}
                    labels={settings.labels()}
                    pace={state.pace()}
                    takes_clicks=false
                    corner_button={(is_first && context.needs_pause_button).then(|| state.is_running())}
                    on_control={&context.callbacks.control}
                />
            </div></div>
            <p class="checks">
                if solver.status() == Status::Solved { <span class="place">{ place }</span>{ " " } }
                { plural!(lang, count, "{count} check", "{count} checks") }
            </p>
            if context.has(Panel::Narration) {
                <p class="told">{ marked_up(&state.sentence_of(solver, settings.labels(), lang)) }</p>
                if context.is_page() { <p class="account">{ method.description(lang) }</p> }
            }
        </section>
    }
}
