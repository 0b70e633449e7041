use yew::prelude::*;

use crate::{
    app::layout::{Parts, ViewContext, board_key, narration, search_panels, setup, stage, transport},
    app::widgets::{
        controls::{progress, text_button},
        counters::counters,
        drawing::Fitted,
    },
    figure::settings::{Panel, Settings, View},
    modes::{
        Link, Mode,
        search::{Action, State},
    },
    puzzle::board::Order,
    puzzle::timeline::Goal,
};

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let settings = &context.settings;
    if settings.view != View::Board {
        return figure(state, context);
    }
    let walkthrough = Link { mode: Mode::Walkthrough, settings: settings.for_board(Settings::default().queens) };
    let goal = html! {
        <p class="goal">
            { match settings.order {
                Order::Rows => tr!(lang, "Place one queen in each row, so that no two attack each other."),
                Order::Columns => tr!(lang, "Place one queen in each column, so that no two attack each other."),
            } }{ " " }
            { tr!(lang, "Click a square to pin one.") }{ " " }
            { context.link(tr!(lang, "Take the walkthrough"), "", walkthrough) }
        </p>
    };
    stage(state, Parts { heading: setup::view(goal, context), ..player_parts(state, context) }, context)
}

/// All but the heading, which Compare has its own of.
pub(super) fn player_parts(state: &State, context: &ViewContext) -> Parts {
    let (lang, settings, player) = (context.lang, &context.settings, &state.player);
    let can_practise = !settings.is_locked() && settings.method.is_none();
    Parts {
        footnote: match player.destination() {
            // Only the way to a numbered step has a known length.
            Some(Goal::Step(step)) => {
                progress((player.moment().step * 1000).checked_div(step).map(|done| done as u32), lang)
            }
            Some(_) => progress(None, lang),
            None if context.is_page() && !player.moment().pins.is_empty() && !settings.is_locked() => {
                text_button(tr!(lang, "Unpin all"), "quiet", setup::clear_queens(context))
            }
            None => board_key(state, context),
        },
        controls: html! {
            <div class="playback">
                { transport::view(state, next_label(context), true, context) }
                if !context.has(Panel::Map) { { search_panels::map(player, true, context) } }
            </div>
        },
        aside: html! {
            <>
                if context.has(Panel::Map) { { search_panels::map(player, false, context) } }
                { search_panels::view(player, can_practise.then(|| practice(state, context)), context) }
            </>
        },
        ..Parts::default()
    }
}

fn next_label(context: &ViewContext) -> &'static str {
    let lang = context.lang;
    if context.settings.method().is_exhaustive() { tr!(lang, "Next solution") } else { tr!(lang, "Skip to the finish") }
}

/// A tree, map, strip or gallery in place of the board. A still one has a caption, and no controls.
fn figure(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (settings, player, marks_step) = (&context.settings, &state.player, state.player.marks_step());
    let draw = Callback::from(player.view(settings, lang));
    let Settings { method, pick, seed, start, sideways, .. } = *settings;
    let board = Link {
        mode: if method.is_some() { Mode::Compare } else { Mode::Search },
        settings: Settings { method, pick, seed, start, sideways, ..settings.for_board(settings.queens) },
    };
    html! {
        <div class="view">
            <Fitted draw={&draw} />
            if marks_step {
                <div class="side" part="side">
                    { narration(state, Html::default(), context) }
                    if context.has(Panel::Controls) {
                        { transport::view(state, next_label(context), true, context) }
                    } else if context.needs_pause_button {
                        { transport::play_button(state, "button", context) }
                    }
                </div>
            } else if context.has(Panel::Narration) && settings.caption.is_empty() {
                <p class="caption">{ draw.emit(0).map(|drawing| drawing.description).unwrap_or_default() }</p>
            }
            if context.is_page() { { context.link(tr!(lang, "Show the board"), "", board) } }
        </div>
    }
}

fn practice(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    html! {
        <section class="practice">
            <h2 class="unseen">{ tr!(lang, "Your move") }</h2>
            <p>{ match context.settings.order {
                Order::Rows => tr!(lang, "Be the search. Click the leftmost safe square that it has not tried in the tinted row. When there is none, click the newest queen to take her back."),
                Order::Columns => tr!(lang, "Be the search. Click the highest safe square that it has not tried in the tinted column. When there is none, click the newest queen to take her back."),
            } }</p>
            { counters(&[(tr!(lang, "Right"), state.score.right), (tr!(lang, "Wrong"), state.score.wrong)], lang) }
            { text_button(tr!(lang, "Show me the move"), "button", context.send_if(!state.player.is_at_end(), Action::ShowMove)) }
        </section>
    }
}
