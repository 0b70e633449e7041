use yew::prelude::*;

use crate::{
    app::layout::{Parts, ViewContext, board_key, setup, stage},
    app::widgets::{
        controls::{icon_button, progress, text_button},
        gallery::{Gallery, Growth},
        icons,
        paste::PasteCatcher,
    },
    figure::player::Control,
    figure::settings::{Panel, Settings, Speed, read},
    modes::{
        Link, Mode, ModeState,
        play::{Action, State},
    },
    puzzle::board::Placement,
    puzzle::solutions::PuzzleMaker,
};

/// The empty places in the list of a large board, whose total is not counted.
const SPARE_SLOTS: u64 = 24;

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (history, queens) = (&state.history, state.history.now().queens());
    let is_unsolved = !queens.is_solution();
    let new_puzzle =
        context.callbacks.action.reform(|()| Action::NewPuzzle { seed: js_sys::Math::random().to_bits() }.into());
    let count_or_stop = if state.activity().is_running {
        text_button(tr!(lang, "Stop"), "button", context.send(Control::Pause))
    } else {
        text_button(tr!(lang, "Can it be completed?"), "button", context.send_if(is_unsolved, Action::CountCompletions))
    };
    let parts = Parts {
        heading: setup::view(
            setup::queens(tr!(lang, "Your queens"), tr!(lang, "Lift all"), typed_queens(context), context),
            context,
        ),
        footnote: if state.activity().is_running { progress(None, lang) } else { board_key(state, context) },
        controls: html! {
            if !context.settings.is_locked() {
                <div class="transport">
                    { icon_button(tr!(lang, "Undo"), icons::UNDO, context.send_if(history.can_undo(), Control::Back)) }
                    { icon_button(tr!(lang, "Redo"), icons::REDO, context.send_if(history.can_redo(), Control::Forward)) }
                    { text_button(tr!(lang, "Hint"), "primary", context.send_if(is_unsolved, Action::Hint)) }
                    { text_button(tr!(lang, "Clear"), "button", context.send_if(!queens.is_empty(), Control::Restart)) }
                </div>
                <div class="buttons">
                    { count_or_stop }
                    if context.is_page() { { solve_from_here(queens, context) } }
                    { text_button(tr!(lang, "New puzzle"), "button", PuzzleMaker::new(queens.size(), 0).map(|_| new_puzzle)) }
                    if context.is_page() { { text_button(tr!(lang, "Nauck’s 1850 puzzle"), "button", context.send(Action::NauckPuzzle)) } }
                </div>
            }
        },
        aside: html! { if context.is_page() && context.has(Panel::Controls) && !context.settings.is_locked() { { found(state, context) } } },
        below: html! {
            if context.is_page() {
                <PasteCatcher on_paste={context.callbacks.action.reform(|text: String| Action::Paste(text.into()).into())} />
            }
        },
        ..Parts::default()
    };
    stage(state, parts, context)
}

fn found(state: &State, context: &ViewContext) -> Html {
    let (lang, solutions) = (context.lang, state.found_here());
    let (queens, count) = (state.history.now().queens(), solutions.len() as u64);
    let boards = Vec::from_iter((0..).zip(solutions));
    let current = boards.iter().find(|(_, solution)| *solution == queens).map(|(index, _)| index + 1);
    let total = state.total.solutions;
    let heading = match total {
        Some(0) => return Html::default(),
        Some(total) => tr!(lang, "Solutions that you have found: {count} of {total}", count, total),
        None => tr!(lang, "Solutions that you have found: {count}", count),
    };
    html! {
        <div class="panels"><div class="open-panels"><section class="solutions">
            <div class="panel-head"><h2>{ heading }</h2></div>
            <Gallery
                {lang}
                size={queens.size()}
                noun={tr!(lang, "Your solution")}
                {count}
                slots={total.unwrap_or(count + SPARE_SLOTS)}
                {boards}
                in_view={state.in_view.clone()}
                {current}
                growth={Growth::Followed}
                while_empty={tr!(lang, "Each board that you finish appears here.")}
                on_control={&context.callbacks.control}
            />
        </section></div></div>
    }
}

/// Names are squares of this board. Any other text may be a whole position, of any size.
fn typed_queens(context: &ViewContext) -> setup::Commit {
    let (settings, on_action) = (context.settings.clone(), context.callbacks.action.clone());
    Callback::from(move |text: String| {
        let are_names = text.chars().all(|c| c.is_ascii_alphanumeric() || " ,;".contains(c))
            && text.contains(|c: char| c.is_alphabetic() && !"QO".contains(c));
        if are_names {
            read::queens(&text, &settings)?;
        }
        on_action.emit(Action::Paste(text.into()).into());
        Ok(())
    })
}

fn solve_from_here(queens: Placement, context: &ViewContext) -> Html {
    let lang = context.lang;
    let settings = Settings { autoplay: true, speed: Speed::Auto, ..context.settings.for_board(queens) };
    match queens.clashes().next() {
        None => context.link(tr!(lang, "Solve from here"), "button", Link { mode: Mode::Search, settings }),
        Some(_) => text_button(tr!(lang, "Solve from here"), "button", None),
    }
}
