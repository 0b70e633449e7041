//! The count of the whole board.

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::controls::{progress, text_button},
    modes::solutions::{
        Action,
        counting::{Counting, LARGEST_COUNTED, Progress},
    },
    words::{duration, grouped},
};

pub(super) fn view(counting: &Counting, context: &ViewContext) -> Html {
    let (n, state) = (counting.n(), counting.progress());
    let (text, button) = match &state {
        Progress::TooLarge => {
            (tr!("The page counts up to n = {most}, and the nqueens command up to 25.", most = LARGEST_COUNTED), None)
        }
        Progress::Waiting { thousandths: 0 } => {
            let text = match n {
                ..=18 => {
                    tr!("Counting every solution of {n}×{n} takes seconds, on all your cores.", n)
                }
                19 => tr!("Counting every solution of {n}×{n} takes up to a minute or so, on all your cores.", n),
                _ => {
                    tr!("Counting every solution of {n}×{n} takes minutes, on all your cores.", n)
                }
            };
            (text, Some(tr!("Count")))
        }
        Progress::Waiting { thousandths } => {
            (tr!("The count is paused at {percent}%.", percent = thousandths / 10), Some(tr!("Go on")))
        }
        Progress::Running { thousandths, seconds_left } => {
            let percent = thousandths / 10;
            let text = match seconds_left.map(duration) {
                Some(time) => tr!("Counting: {percent}%, about {time} left.", percent, time),
                None => tr!("Counting: {percent}%.", percent),
            };
            (text, Some(tr!("Stop counting")))
        }
        Progress::Failed(reason) => (tr!("The count failed, because {reason}.", reason), Some(tr!("Try again"))),
        Progress::Done(count) if count.total == 0 => (tr!("The {n}×{n} board has no solution.", n), None),
        Progress::Done(count) => {
            let (total, unique) = (count.total, grouped(count.unique));
            let text = plural!(
                total,
                "The {n}×{n} board has {total} solution, or {unique} with turns and mirror images counted as one.",
                "The {n}×{n} board has {total} solutions, or {unique} with turns and mirror images counted as one.",
                n,
                unique
            );
            (text, None)
        }
    };
    let done = match state {
        Progress::Running { thousandths, .. } => Some(thousandths),
        _ => None,
    };
    html! {
        <div class="counter keeps-focus" tabindex="-1" role="group" aria-label={tr!("Count")}>
            <p role="status" aria-live={if done.is_some() { "off" } else { "polite" }}>{ text }</p>
            if let Some(label) = button {
                { text_button(label, "button", context.send(Action::SetCounting(done.is_none()))) }
            }
            if done.is_some() { { progress(done) } }
        </div>
    }
}
