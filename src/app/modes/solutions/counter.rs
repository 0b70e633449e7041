//! The count of the whole board.

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::controls::{progress, text_button},
    modes::solutions::{
        Action,
        counting::{Counting, LARGEST_COUNTED, Progress},
    },
    puzzle::solutions::Count,
};

pub(super) fn view(counting: &Counting, context: &ViewContext) -> Html {
    let lang = context.lang;
    let (n, state) = (counting.n(), counting.progress());
    let text = match &state {
        Progress::TooLarge => {
            tr!(lang, "The page counts up to n = {most}, and the nqueens command up to 25.", most = LARGEST_COUNTED)
        }
        Progress::Waiting { thousandths: 0 } => match n {
            ..=18 => tr!(lang, "Counting every solution of {n}×{n} takes seconds, on all your cores.", n),
            19 => tr!(lang, "Counting every solution of {n}×{n} takes up to a minute or so, on all your cores.", n),
            _ => tr!(lang, "Counting every solution of {n}×{n} takes minutes, on all your cores.", n),
        },
        Progress::Waiting { thousandths } => {
            tr!(lang, "The count is paused at {percent}%.", percent = thousandths / 10)
        }
        Progress::Running { thousandths, seconds_left } => {
            let percent = thousandths / 10;
            match seconds_left.map(|seconds| lang.duration(seconds)) {
                Some(time) => tr!(lang, "Counting: {percent}%, about {time} left.", percent, time),
                None => tr!(lang, "Counting: {percent}%.", percent),
            }
        }
        Progress::Failed(reason) => tr!(lang, "The count failed, because {reason}.", reason = reason.in_words(lang)),
        Progress::Done(Count { total: 0, .. }) => tr!(lang, "The {n}×{n} board has no solution.", n),
        &Progress::Done(Count { total, unique }) => plural!(
            lang,
            total,
            "The {n}×{n} board has {total} solution, or {unique} with turns and mirror images counted as one.",
            "The {n}×{n} board has {total} solutions, or {unique} with turns and mirror images counted as one.",
            n,
            unique
        ),
    };
    let button = match state {
        Progress::Waiting { thousandths: 0 } => Some(tr!(lang, "Count")),
        Progress::Waiting { .. } => Some(tr!(lang, "Go on")),
        Progress::Running { .. } => Some(tr!(lang, "Stop counting")),
        Progress::Failed(_) => Some(tr!(lang, "Try again")),
        Progress::TooLarge | Progress::Done(_) => None,
    };
    let done = match state {
        Progress::Running { thousandths, .. } => Some(thousandths),
        _ => None,
    };
    html! {
        <div class="counter keeps-focus" tabindex="-1" role="group" aria-label={tr!(lang, "Count")}>
            <p role="status" aria-live={if done.is_some() { "off" } else { "polite" }}>{ text }</p>
            if let Some(label) = button {
                { text_button(label, "button", context.send(Action::SetCounting(done.is_none()))) }
            }
            if done.is_some() { { progress(done, lang) } }
        </div>
    }
}
