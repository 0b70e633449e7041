//! The count of the whole board.

use yew::prelude::*;

use crate::{
    model::{Action, Counting, LARGEST_COUNTED, Progress},
    ui::{
        Dispatch,
        widgets::{progress, text_button},
    },
    words::{counted, duration, grouped},
};

pub(super) fn view(counting: &Counting, dispatch: &Dispatch) -> Html {
    let (n, state) = (counting.size(), counting.progress());
    let (text, button) = match &state {
        Progress::TooLarge => (
            format!(
                "The page counts up to n = {LARGEST_COUNTED}, and the nqueens command up to 25."
            ),
            None,
        ),
        Progress::Waiting { thousandths: 0 } => {
            let length = match n.get() {
                ..=18 => "seconds",
                19 => "up to a minute or so",
                _ => "minutes",
            };
            (
                format!("Counting every solution of {n}×{n} takes {length}, on all your cores."),
                Some("Count"),
            )
        }
        Progress::Waiting { thousandths } => (
            format!("The count is stopped at {}%.", thousandths / 10),
            Some("Go on"),
        ),
        Progress::Running {
            thousandths,
            seconds_left,
        } => {
            let left = seconds_left.map(|seconds| format!(", about {} left", duration(seconds)));
            (
                format!(
                    "Counting: {}%{}.",
                    thousandths / 10,
                    left.unwrap_or_default()
                ),
                Some("Stop counting"),
            )
        }
        Progress::Failed(reason) => (
            format!("The count failed, because {reason}."),
            Some("Try again"),
        ),
        Progress::Done(count) if count.total == 0 => {
            (format!("The {n}×{n} board has no solution."), None)
        }
        Progress::Done(count) => {
            let (total, unique) = (counted(count.total, "solution"), grouped(count.unique));
            (
                format!(
                    "The {n}×{n} board has {total}, or {unique} with turns and mirror images counted as one."
                ),
                None,
            )
        }
    };
    let done = match state {
        Progress::Running { thousandths, .. } => Some(thousandths),
        _ => None,
    };
    html! {
        <div class="counter refuge" tabindex="-1" role="group" aria-label="Count">
            <p role="status" aria-live={if done.is_some() { "off" } else { "polite" }}>{ text }</p>
            if let Some(label) = button {
                { text_button(label, "button", Some(Action::SetCounting(done.is_none())), dispatch) }
            }
            if done.is_some() { { progress(done) } }
        </div>
    }
}
