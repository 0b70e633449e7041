mod beside;
mod input;
mod output;
mod program;

use yew::prelude::*;

use crate::{app::layout::ViewContext, modes::check::State};

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    html! {
        <>
            if state.shows_program() { { program::view(&state.program, context) } } else { { output::view(&state.output, context) } }
        </>
    }
}
