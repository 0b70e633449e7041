//! Min-conflicts on a board of a million rows.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::controls::{progress, text_button},
    jobs::{MILLION, PlottedRows},
    modes::compare::{Action, measurements::Million},
    words::Lang,
};

pub(super) fn view(million: &Million, context: &ViewContext) -> Html {
    let lang = context.lang;
    let is_solving = matches!(million, Million::Solving);
    let (told, sample) = match million {
        Million::Unasked => (
            tr!(
                lang,
                "Min-conflicts hardly notices the size. Have it place a million queens, and they are plotted here."
            )
            .to_owned(),
            None,
        ),
        Million::Solving => (tr!(lang, "Placing the queens.").to_owned(), None),
        Million::Failed(reason) => {
            (tr!(lang, "There is no board, because {reason}.", reason = reason.in_words(lang)), None)
        }
        Million::Solved { sample, took_ms } => {
            let (took, every) = (lang.grouped((*took_ms).into()), MILLION as usize / sample.0.len().max(1));
            (
                tr!(
                    lang,
                    "Solved in {took} ms, and verified: no two queens attack each other. The plot shows every {every}th queen.",
                    took,
                    every
                ),
                Some(sample.clone()),
            )
        }
    };
    html! {
        <section class="million">
            <h2>{ tr!(lang, "A million queens") }</h2>
            <Plot {lang} {sample} />
            { text_button(if is_solving { tr!(lang, "Stop solving") } else { tr!(lang, "Solve n = 1,000,000") }, "button", context.send(Action::SetSolvingMillion(!is_solving))) }
            <p class="note" role="status">{ told }</p>
            if is_solving { { progress(None, lang) } }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    sample: Option<Rc<PlottedRows>>,
    lang: Lang,
}

#[component]
fn Plot(&Props { ref sample, lang }: &Props) -> Html {
    let columns = sample.as_ref().map_or(&[][..], |sample| &sample.0);
    let dot = |(nth, col): (usize, &u32)| format!("M{} {}h0", col / (MILLION / 1000), nth * 1000 / columns.len());
    html! {
        <svg class="plot" viewBox="0 0 1000 1000" role="img" aria-label={if columns.is_empty() { tr!(lang, "An empty board") } else { tr!(lang, "Queens, spread evenly over the board") }}>
            <path d={columns.iter().enumerate().map(dot).collect::<String>()} />
        </svg>
    }
}
