use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    app::layout::{Parts, ViewContext, board_key, search_panels, stage, transport},
    app::widgets::{
        controls::{aria, handler, icon_button, text_button},
        icons,
    },
    figure::player::Control,
    figure::settings::{Chapter, Panel, Panels, Settings, Speed},
    modes::{
        Link, Mode,
        walkthrough::{Action, State},
    },
    words::{Lang, keyword::Keyword},
};

const SPEEDS: [Speed; 4] = [Speed::per_second(1), Speed::DEFAULT, Speed::per_second(3), Speed::per_second(6)];

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (search, has_past) = (state.shows_search().then_some(&state.player), !state.is_at_start());
    let is_code = state.chapter() == Chapter::Code;
    let has_way_on = state.chapter() == Chapter::EightQueens && context.is_page();
    let onward = |text, class, mode| {
        let settings = Settings {
            autoplay: mode == Mode::Search,
            speed: if mode == Mode::Search { Speed::Auto } else { Speed::DEFAULT },
            panels: if is_code {
                Panels::from_iter([Panel::Controls, Panel::Narration, Panel::Map, Panel::Code])
            } else {
                context.settings.panels
            },
            ..context.settings.for_board(Settings::default().queens)
        };
        context.link(text, class, Link { mode, settings })
    };
    // The second half of a double click must not skip the question that the first has brought up.
    let is_asking = state.is_asking();
    let forward = handler(&context.callbacks.control, move |event| {
        (!is_asking || event.unchecked_ref::<MouseEvent>().detail() < 2).then_some(Control::Forward)
    });
    let parts = Parts {
        heading: html! {
            if state.player.span().is_whole() {
                <div class={classes!("chapters", has_way_on.then_some("before-way-on"))} role="group" aria-label={tr!(lang, "Chapters")}>
                    for (number, chapter) in (1..).zip(Chapter::all()).filter(|&(_, chapter)| is_code && context.is_page() || is_code == (chapter == Chapter::Code)) { { chapter_button(state, number, chapter, context) } }
                </div>
            }
        },
        footnote: html! {
            if state.is_asking() {
                { text_button(tr!(lang, "Skip the question"), "quiet", context.send(Control::Forward)) }
            } else if is_code && state.is_at_end() && context.is_page() {
                { onward(tr!(lang, "Watch this code solve 8 queens"), "quiet", Mode::Search) }
            } else if search.is_some() && !is_code {
                { board_key(state, context) }
            }
        },
        controls: html! {
            <>
                <div class="transport story">
                    { icon_button(tr!(lang, "Restart"), icons::RESTART, context.send_if(has_past, Control::Restart)) }
                    { icon_button(tr!(lang, "Step back"), icons::BACK, context.send_if(has_past, Control::Back)) }
                    <button class="primary" aria-disabled={aria(state.is_at_end())} onclick={forward}>{ tr!(lang, "Step forward") }</button>
                    { transport::play_button(state, "button", context) }
                    { transport::speed_control(SPEEDS.into(), times_reading_pace, context) }
                </div>
                if has_way_on {
                    <div class="buttons">
                        { text_button(tr!(lang, "Go on to the code"), "button go-on", context.send(Action::OpenChapter(Chapter::Code))) }
                        { onward(tr!(lang, "Watch it solve 8 queens"), "button", Mode::Search) }
                        { onward(tr!(lang, "Solve it yourself"), "button", Mode::Play) }
                    </div>
                }
            </>
        },
        aside: html! {
            if is_code && let Some(search) = search {
                <div class="panels"><div class="open-panels">
                    if state.shows_a_step() {
                        { search_panels::code_panel(search, context) }
                    } else {
                        <section class="code is-idle"><div><p class="note to-come-here">{ tr!(lang, "The program comes here, once its three numbers are clear.") }</p></div></section>
                    }
                </div></div>
            } else if let Some(search) = search {
                // The rules come before any search. A figure keeps its map, so that its height stays.
                if context.has(Panel::Map) && !(context.is_page() && state.chapter() == Chapter::Rules) { { search_panels::map(search, false, context) } }
                { search_panels::view(search, None, context) }
            } else if !context.is_page() {
                <div class="of-other-board">
                    if context.has(Panel::Map) { { search_panels::map(&state.player, false, context) } }
                    { search_panels::view(&state.player, None, context) }
                </div>
            }
        },
        is_panel_idle: is_code && !state.shows_a_step(),
        ..Parts::default()
    };
    stage(state, parts, context)
}

fn times_reading_pace(speed: Speed, lang: Lang) -> (String, String) {
    match speed {
        Speed::Hundredths(rate) => {
            let times = Speed::Hundredths(rate / Speed::DEFAULT_STEPS);
            (tr!(lang, "{times} × reading pace", times), format!("{times}×"))
        }
        _ => (tr!(lang, "As fast as possible").to_owned(), tr!(lang, "max").to_owned()),
    }
}

/// Its bar fills as the chapter is read.
fn chapter_button(state: &State, number: usize, chapter: Chapter, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (reached, scenes) = state.progress_in(chapter);
    html! {
        <button
            aria-label={tr!(lang, "Chapter {number}: {title}", number, title = chapter.title(lang))}
            title={chapter.title(lang)}
            aria-current={(chapter == state.chapter()).then_some("step")}
            onclick={context.send(Action::OpenChapter(chapter)).reform(drop)}
        >
            <svg viewBox={format!("0 0 {scenes} 1")} preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("M0 0h{reached}v1H0z")} />
            </svg>
            if context.is_page() || chapter != Chapter::Code { { number.to_string() } }<span>{ chapter.title(lang) }</span>
        </button>
    }
}
