//! The race: a board for each method, side by side.

use yew::prelude::*;

use crate::{
    methods::{Method, Solver, Status},
    model::{Activity, Race},
    settings::{Host, Panel},
    ui::{Dispatch, Model, board::Board, panels},
    words::counted,
};

pub(super) fn view(race: &Race, model: &Model, dispatch: &Dispatch) -> Html {
    html! {
        <div class="lanes">
            for (method, solver) in &race.runners { { lane(*method, solver, race, model, dispatch) } }
        </div>
    }
}

fn lane(method: Method, solver: &Solver, race: &Race, model: &Model, dispatch: &Dispatch) -> Html {
    let (look, sentence) = (model.look, race.sentence_of(solver, model.look.labels));
    let is_ahead = |(_, other): &&(Method, Solver)| {
        other.status() == Status::Solved && other.work().checks < solver.work().checks
    };
    let place = ["1st", "2nd", "3rd", "4th"]
        .get(race.runners.iter().filter(is_ahead).count())
        .filter(|_| solver.status() == Status::Solved);
    let needs_button =
        method == Method::BruteForce && model.moves && !look.panels.has(Panel::Controls);
    html! {
        <section class="lane" aria-label={method.title()}>
            <h2>{ method.title() }</h2>
            <div class="board-room"><div>
                <Board scene={race.scene_of(solver)} {look} pace={race.pace()} takes_clicks=false corner_button={needs_button.then(|| race.is_running())} {dispatch} />
            </div></div>
            <p class="checks">
                if let Some(place) = place { <span class="place">{ *place }</span>{ " " } }
                { counted(solver.work().checks, "check") }
            </p>
            if look.panels.has(Panel::Narration) {
                <p class="told">{ panels::marked_up(&sentence) }</p>
                if model.host == Host::Page { <p class="account">{ race.narrator(look.labels).account(method) }</p> }
            }
        </section>
    }
}

pub(super) fn work(solver: &Solver) -> Html {
    let work = solver.work();
    panels::counts(&[("Steps", work.steps), ("Squares checked", work.checks)])
}
