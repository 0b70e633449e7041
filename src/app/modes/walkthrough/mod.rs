mod cost;
mod exercise;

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
    figure::settings::{Chapter, Host, Panel, Panels, Settings, Speed, Story, View},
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
    if state.is_exercise() {
        return exercise::view(state, chapter_buttons(state, false, context), context);
    }
    let is_second_part = state.chapter().is_some_and(Chapter::stands_alone);
    let has_way_on =
        context.is_page() && (state.chapter() == Some(Chapter::EightQueens) || is_second_part && state.is_at_end());
    let choices = state.choices();
    let onward = |text, class, mode| {
        let settings = Settings {
            autoplay: mode == Mode::Search,
            speed: if mode == Mode::Search { Speed::Auto } else { Speed::DEFAULT },
            panels: if state.chapter() == Some(Chapter::Code) {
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
        } else if search.is_some() && !is_second_part {
            { board_key(state, context) }
        }
    };
    let parts = Parts {
        heading: html! {
            if state.chapter().is_none() {
                { scene_buttons(state, context) }
            } else if state.is_whole() {
                { chapter_buttons(state, has_way_on || choices.is_some(), context) }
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
                if let Some(choices) = &choices { { answers(choices, context) } }
                if has_way_on {
                    <div class="buttons">
                        if state.chapter() == Some(Chapter::Cost) {
                            { context.link(tr!(lang, "Compare other methods"), "button go-on", compare_link(context)) }
                        } else if state.chapter() == Some(Chapter::Recursion) {
                            { go_on_to(Chapter::Write, context) }
                        } else if is_second_part {
                            { go_on_to(Chapter::Recursion, context) }
                            { onward(tr!(lang, "Watch this code solve 8 queens"), "button", Mode::Search) }
                        } else {
                            { go_on_to(Chapter::Code, context) }
                            { onward(tr!(lang, "Watch it solve 8 queens"), "button", Mode::Search) }
                            { onward(tr!(lang, "Solve it yourself"), "button", Mode::Play) }
                        }
                    </div>
                }
            </>
        },
        aside: html! {
            if let Some(cost) = &state.cost {
                <div class="panels"><div class="open-panels">{ cost::view(cost, state.lit().unwrap_or_default(), context) }</div></div>
            } else if is_second_part && let Some(search) = search {
                <div class="panels"><div class="open-panels">
                    if state.shows_a_step() {
                        { search_panels::code_panel(search, state.lit(), context) }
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
        is_panel_idle: state.chapter() == Some(Chapter::Code) && !state.shows_a_step() || state.chapter().is_none(),
        ..Parts::default()
    };
    stage(state, parts, context)
}

/// Without the labels, panels and program that the second part has chosen for itself.
fn compare_link(context: &ViewContext) -> Link {
    let settings = context.settings.for_board(Settings::default().queens);
    Link {
        mode: Mode::Compare,
        settings: Settings { panels: Host::Page.panels(), test: None, labels: None, ..settings },
    }
}

fn go_on_to(chapter: Chapter, context: &ViewContext) -> Html {
    let lang = context.lang;
    let text = match chapter {
        Chapter::Recursion => tr!(lang, "Go on to recursion"),
        Chapter::Write => tr!(lang, "Write your own"),
        Chapter::Cost => tr!(lang, "Go on to the cost"),
        _ => tr!(lang, "Go on to the code"),
    };
    text_button(text, "button go-on", context.send(Action::OpenChapter(chapter)))
}

/// A choice is the mark of a line of the listing, or else stands for itself.
fn answers(choices: &[&'static str], context: &ViewContext) -> Html {
    let lang = context.lang;
    let lines = context.settings.listing(context.settings.size).lines(lang);
    let text = |choice: &str| match lines.iter().find(|line| line.has(choice)) {
        Some(line) => line.code.trim().to_owned(),
        None => choice.to_owned(),
    };
    html! {
        <div class="buttons answers" role="group" aria-label={tr!(lang, "Answers")}>
            for &choice in choices {
                <button class="button" onclick={context.send(Action::Pick(choice)).reform(drop)}>{ text(choice) }</button>
            }
        </div>
    }
}

/// Those of the part that is being read. On the page, the second part also has the way back to the first.
fn chapter_buttons(state: &State, is_before_way_on: bool, context: &ViewContext) -> Html {
    let is_shown = |chapter: Chapter| match state.chapter() {
        Some(own) if own.stands_alone() && !context.is_page() => chapter == own,
        Some(own) if own.stands_alone() => chapter.stands_alone() || chapter == Chapter::Rules,
        _ => !chapter.stands_alone(),
    };
    html! {
        <div class={classes!("chapters", is_before_way_on.then_some("before-way-on"))} role="group" aria-label={tr!(context.lang, "Chapters")}>
            for (number, chapter) in (1..).zip(Chapter::all()) {
                if is_shown(chapter) { { chapter_button(state, number, chapter, context) } }
            }
        </div>
    }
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
    // Seen from the second part, the first is one button.
    let (shown_number, title) = if !chapter.stands_alone() && state.chapter().is_some_and(Chapter::stands_alone) {
        (format!("1–{}", Chapter::Code as usize), tr!(lang, "The idea"))
    } else {
        (number.to_string(), chapter.title(lang))
    };
    html! {
        <button
            aria-label={tr!(lang, "Chapter {number}: {title}", number = shown_number.clone(), title)}
            {title}
            aria-current={(Some(chapter) == state.chapter()).then_some("step")}
            onclick={context.send(Action::OpenChapter(chapter)).reform(drop)}
        >
            { bar(reached, scenes) }
            if context.is_page() || !chapter.stands_alone() { { shown_number } }<span>{ title }</span>
        </button>
    }
}
