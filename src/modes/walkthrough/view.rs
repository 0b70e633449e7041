use yew::prelude::*;

use super::{Action, State};
use crate::{
    keyword::Keyword,
    modes::{
        Link, Mode, ModeState,
        view::{Parts, ViewContext, search_panels, stage, transport},
    },
    playback::Control,
    settings::{Chapter, Settings},
    widgets::{
        controls::{icon_button, text_button},
        gallery::Growth,
        icons,
    },
};

pub(crate) const STYLES: &str = "";

pub(crate) fn view(state: &State, context: &ViewContext) -> Html {
    let (shown, has_past) = (state.shown_search(), !state.is_at_start());
    let onward = |text, mode| {
        let settings =
            Settings { autoplay: mode == Mode::Search, ..context.settings.for_board(Settings::default().queens) };
        context.link(text, "button", Link { mode, settings })
    };
    let parts = Parts {
        heading: html! {
            if state.shown.span().is_whole() {
                <div class="chapters" role="group" aria-label="Chapters">
                    for (number, chapter) in (1..).zip(Chapter::all()) { { chapter_button(state, number, chapter, context) } }
                </div>
            }
        },
        footnote: html! { if state.is_asking() { { text_button("Skip the question", "quiet", context.send(Control::Forward)) } } },
        controls: html! {
            <>
                <div class="transport story">
                    { icon_button("Restart", icons::RESTART, context.send_if(has_past, Control::Restart)) }
                    { icon_button("Step back", icons::BACK, context.send_if(has_past, Control::Back)) }
                    { text_button("Step forward", "primary", context.send_if(!state.is_at_end(), Control::Forward)) }
                    { transport::play_button(state, "button", context) }
                </div>
                if state.chapter() == Chapter::EightQueens && context.is_page() {
                    <div class="buttons">
                        { onward("Watch it solve 8 queens", Mode::Search) }
                        { onward("Solve it yourself", Mode::Play) }
                    </div>
                }
            </>
        },
        options: html! { if shown.is_some() { <div class="switches">{ search_panels::switches(context) }</div> } },
        aside: shown.map(|shown| search_panels::tree_and_code(shown, context)).unwrap_or_default(),
        below: shown.map(|shown| search_panels::solutions(shown, Growth::Followed, context)).unwrap_or_default(),
    };
    stage(state, parts, context)
}

/// Its bar fills as the chapter is read.
fn chapter_button(state: &State, number: usize, chapter: Chapter, context: &ViewContext) -> Html {
    let (reached, scenes) = state.progress_in(chapter);
    html! {
        <button
            aria-label={format!("Chapter {number}: {}", chapter.title())}
            title={chapter.title()}
            aria-current={(chapter == state.chapter()).then_some("step")}
            onclick={context.send(Action::OpenChapter(chapter)).reform(drop)}
        >
            <svg viewBox={format!("0 0 {scenes} 1")} preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("M0 0h{reached}v1H0z")} />
            </svg>
            { number.to_string() }<span>{ chapter.title() }</span>
        </button>
    }
}
