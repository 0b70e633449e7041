use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    app::layout::{Parts, ViewContext, board_key, search_panels, stage, transport},
    app::widgets::{
        controls::{aria, handler, icon_button, text_button},
        drawing::Fitted,
        icons,
        narration::marked_up,
    },
    figure::player::Control,
    figure::settings::{Chapter, Panel, Panels, Settings, Speed, Story, View},
    modes::{
        Link, Mode, ModeState,
        walkthrough::{Action, Script, State},
    },
    words::{Lang, keyword::Keyword},
};

const SPEEDS: [Speed; 4] = [Speed::per_second(1), Speed::DEFAULT, Speed::per_second(3), Speed::per_second(6)];

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (search, has_past) = (if state.shows_search() { state.player() } else { None }, !state.is_at_start());
    let is_code = state.chapter() == Some(Chapter::Code);
    let has_way_on = state.chapter() == Some(Chapter::EightQueens) && context.is_page();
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
    let footnote = html! {
        if state.is_asking() && !state.is_at_end() {
            { text_button(tr!(lang, "Skip the question"), "quiet", context.send(Control::Forward)) }
        } else if is_code && state.is_at_end() && context.is_page() {
            { onward(tr!(lang, "Watch this code solve 8 queens"), "quiet", Mode::Search) }
        } else if search.is_some() && !is_code {
            { board_key(state, context) }
        }
    };
    let parts = Parts {
        heading: html! {
            if state.chapter().is_none() {
                { scene_buttons(state, context) }
            } else if state.is_whole() {
                <div class={classes!("chapters", has_way_on.then_some("before-way-on"))} role="group" aria-label={tr!(lang, "Chapters")}>
                    for (number, chapter) in (1..).zip(Chapter::all()).filter(|&(_, chapter)| is_code && context.is_page() || is_code == (chapter == Chapter::Code)) { { chapter_button(state, number, chapter, context) } }
                </div>
            }
        },
        narration: match &state.script {
            Script::Authors(story) if context.has(Panel::Narration) => {
                Some(authors_words(state, story, footnote.clone(), context))
            }
            _ => None,
        },
        footnote,
        view: match state.player() {
            Some(player) if context.settings.view != View::Board => {
                Some(html! { <Fitted draw={Callback::from(player.view(&context.settings, lang))} /> })
            }
            _ => None,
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
                if context.has(Panel::Map) && !(context.is_page() && state.chapter() == Some(Chapter::Rules)) { { search_panels::map(search, false, context) } }
                { search_panels::view(search, None, context) }
            } else if !context.is_page() && let Some(player) = state.player() && state.mode() == Mode::Search {
                <div class="of-other-board">
                    if context.has(Panel::Map) { { search_panels::map(player, false, context) } }
                    { search_panels::view(player, None, context) }
                </div>
            }
        },
        // An author's words come before their listing, and need the whole width.
        is_panel_idle: is_code && !state.shows_a_step() || state.chapter().is_none(),
        ..Parts::default()
    };
    stage(state, parts, context)
}

/// A post's own list stands in the slot. Elsewhere the scenes lie on top of each other, so that the longest sets the height.
fn authors_words(state: &State, story: &Story, footnote: Html, context: &ViewContext) -> Html {
    let (lang, labels) = (context.lang, context.settings.labels());
    let (sentence, hint) = (state.sentence(labels, lang), state.hint(labels, lang));
    let is_told = |index| index == state.at && !state.is_between_scenes();
    let remark = if state.is_between_scenes() { Some(&sentence) } else { hint.as_ref() };
    let is_live = if state.activity().is_too_quick_to_announce { "off" } else { "polite" };
    let (number, count) = state.progress_in(None);
    let place = tr!(lang, "Scene {number} of {count}", number, count);
    html! {
        <div class="narration" part="narration" data-tone={sentence.tone.class()}>
            <div class="narration-head">
                <p class="heading">{ if sentence.heading.is_empty() { &place } else { sentence.heading } }</p>{ footnote }
            </div>
            <p class="unseen" role="status" aria-live={is_live}>{ sentence.text() }</p>
            <div class={classes!("scene-words", state.is_between_scenes().then_some("between"))}>
                <slot name="story">
                    <div class="stacked">
                        for (index, scene) in story.scenes.iter().enumerate() {
                            <p class={is_told(index).then_some("told")}>{ &*scene.words }</p>
                        }
                    </div>
                </slot>
                <div class="stacked remarks-on-scene" aria-hidden="true">
                    for scene in story.scenes.iter().filter(|scene| scene.settings.contains("answer=")) {
                        <p>{ &*scene.hint }{ "\u{a0}" }</p>
                    }
                    if let Some(remark) = remark { <p class="told">{ marked_up(remark) }</p> }
                </div>
            </div>
        </div>
    }
}

fn scene_buttons(state: &State, context: &ViewContext) -> Html {
    let (lang, (reached, count)) = (context.lang, state.progress_in(None));
    html! {
        <div class="chapters scenes" role="group" aria-label={tr!(lang, "Scenes")}>
            for number in 1..=count {
                <button
                    aria-label={tr!(lang, "Scene {number} of {count}", number, count)}
                    aria-current={(number == reached).then_some("step")}
                    onclick={context.send(Action::OpenScene(number - 1)).reform(drop)}
                >
                    { bar(usize::from(number <= reached), 1) }
                </button>
            }
        </div>
    }
}

fn bar(reached: usize, count: usize) -> Html {
    html! {
        <svg viewBox={format!("0 0 {count} 1")} preserveAspectRatio="none" aria-hidden="true">
            <path d={format!("M0 0h{reached}v1H0z")} />
        </svg>
    }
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
    let (reached, scenes) = state.progress_in(Some(chapter));
    html! {
        <button
            aria-label={tr!(lang, "Chapter {number}: {title}", number, title = chapter.title(lang))}
            title={chapter.title(lang)}
            aria-current={(Some(chapter) == state.chapter()).then_some("step")}
            onclick={context.send(Action::OpenChapter(chapter)).reform(drop)}
        >
            { bar(reached, scenes) }
            if context.is_page() || chapter != Chapter::Code { { number.to_string() } }<span>{ chapter.title(lang) }</span>
        </button>
    }
}
