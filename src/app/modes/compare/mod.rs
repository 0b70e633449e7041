mod alone;
mod asking;
mod chart;
mod measurements;
mod race;

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    modes::compare::{Shown, State},
};

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    match &state.shown {
        Shown::Alone(search) => alone::view(search, state.answer(), context),
        Shown::Race(race) => html! {
            <>
                { race::view(race, context) }
                if state.shows_chart() { { measurements::view(state, context) } }
            </>
        },
    }
}
