//! The walkthrough's chapters, each with a bar that fills as it is read.

use yew::prelude::*;

use crate::{
    model::{Action, Tour},
    settings::{Chapter, Keyword},
    ui::{Dispatch, widgets::sender},
};

pub(in crate::ui) fn view(tour: &Tour, dispatch: &Dispatch) -> Html {
    html! {
        <div class="chapters" role="group" aria-label="Chapters">
            for (index, &(_, chapter)) in Chapter::WORDS.iter().enumerate() {
                { button(tour, index + 1, chapter, dispatch) }
            }
        </div>
    }
}

fn button(tour: &Tour, number: usize, chapter: Chapter, dispatch: &Dispatch) -> Html {
    let (reached, scenes) = tour.progress_in(chapter);
    html! {
        <button
            aria-label={format!("Chapter {number}: {}", chapter.title())}
            title={chapter.title()}
            aria-current={(chapter == tour.chapter()).then_some("step")}
            onclick={sender(dispatch, Some(Action::OpenChapter(chapter)))}
        >
            <svg viewBox={format!("0 0 {scenes} 1")} preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("M0 0h{reached}v1H0z")} />
            </svg>
            { number.to_string() }<span>{ chapter.title() }</span>
        </button>
    }
}
