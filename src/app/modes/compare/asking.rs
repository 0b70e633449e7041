//! A button that sets a worker going, with the answer beside it.

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::controls::{progress, text_button},
    modes::compare::{Action, measurements::Answer},
    puzzle::methods::{STARTS, Tally},
    words::Lang,
};

/// `invitation` stands in the place of the answer until it is asked for.
pub(super) fn view(button: &'static str, invitation: &str, answer: Option<&Answer>, context: &ViewContext) -> Html {
    let lang = context.lang;
    let is_awaited = matches!(answer, Some(Answer::Awaited(_)));
    let told = match answer {
        None => invitation.to_owned(),
        Some(Answer::Awaited(_)) => String::new(),
        Some(Answer::Failed(reason)) => {
            tr!(lang, "There is no result, because {reason}.", reason = reason.in_words(lang))
        }
        Some(&Answer::Million { took_ms }) => {
            tr!(lang, "Solved in {took} ms, and verified: no two queens attack each other.", took = u64::from(took_ms))
        }
        Some(&Answer::Tally(tally)) => in_words(tally, lang),
    };
    let text = if is_awaited { tr!(lang, "Stop") } else { button };
    html! {
        <div class="asking">
            { text_button(text, "button", context.send(Action::SetAsking(!is_awaited))) }
            if let Some(&Answer::Awaited(done)) = answer { { progress((done > 0).then_some(done), lang) } }
            <p class={classes!(answer.is_none().then_some("note"))} role="status">{ told }</p>
        </div>
    }
}

fn in_words(tally: Tally, lang: Lang) -> String {
    let mean = |steps: u64, runs: u32| lang.tenths((10 * steps + u64::from(runs / 2)) / u64::from(runs.max(1)));
    let percent = lang.tenths((tally.solved * 1000 / STARTS).into());
    let steps = mean(tally.steps_when_solved, tally.solved);
    let solved = match tally.solved {
        0 => tr!(lang, "None of the random boards was solved.").to_owned(),
        _ => tr!(lang, "Of the random boards, {percent}% were solved, in {steps} steps on average.", percent, steps),
    };
    if tally.unsolved == 0 {
        return solved;
    }
    let steps = mean(tally.steps_when_unsolved, tally.unsolved);
    lang.in_turn(&solved, &tr!(lang, "A failure took {steps} on average.", steps))
}
