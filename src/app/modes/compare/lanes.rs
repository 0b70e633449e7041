//! The race: a board for each method, side by side.

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::{board::Board, narration::marked_up},
    figure::settings::Panel,
    modes::compare::State,
    puzzle::methods::Method,
    puzzle::timeline::{Moment, Status},
};

pub(super) fn view(state: &State, context: &ViewContext) -> Html {
    html! {
        <div class="lanes">
            for (index, (method, moment)) in state.lanes().into_iter().enumerate() { { lane(method, moment, index == 0, state, context) } }
        </div>
    }
}

fn lane(method: Method, moment: &Moment, is_first: bool, state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (settings, count) = (&context.settings, moment.stats.tried);
    let is_ahead = |other: &&Moment| other.status == Status::Solved && other.stats.tried < count;
    let place = match state.player.moment().lanes.iter().filter(is_ahead).count() {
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
                    picture={state.picture_of(moment)}
                    attacks={settings.attacks}
                    labels={settings.labels()}
                    pace={state.player.pace()}
                    takes_clicks=false
                    corner_button={(is_first && context.needs_pause_button).then(|| state.player.is_running())}
                    on_control={&context.callbacks.control}
                />
            </div></div>
            <p class="checks">
                if moment.status == Status::Solved { <span class="place">{ place }</span>{ " " } }
                { plural!(lang, count, "{count} check", "{count} checks") }
            </p>
            if context.has(Panel::Narration) {
                <p class="told">{ marked_up(&state.sentence_of(moment, settings.labels(), lang)) }</p>
                if context.is_page() { <p class="account">{ method.description(lang) }</p> }
            }
        </section>
    }
}
