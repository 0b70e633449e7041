//! What workers measure for Compare mode, as a chart, a table and a plot.

use yew::prelude::*;

use super::{chart::Chart, million};
use crate::{
    methods::Method,
    model::{Action, CHARTED, Trials},
    settings::{Host, Keyword},
    ui::{
        Dispatch,
        pool::Pool,
        widgets::{progress, text_button},
    },
};

pub(super) fn view(trials: &Trials, host: Host, dispatch: &Dispatch) -> Html {
    let series = |&(_, method): &(&str, Method)| {
        (
            method,
            CHARTED
                .filter_map(|n| Some((n, trials.result(method, n)?)))
                .collect(),
        )
    };
    let done = trials.thousandths();
    html! {
        <div class="trials">
            <section>
                <h2>{ "Checks to the first solution, by board size" }</h2>
                <div class="measuring refuge" tabindex="-1">
                    if done < 1000 {
                        if let Some(reason) = &trials.failure {
                            <p role="alert">{ format!("Measuring failed, because {reason}.") }</p>
                        } else {
                            { progress(Some(done)) }
                        }
                        { text_button(if trials.is_measuring { "Stop measuring" } else { "Go on measuring" }, "quiet", Some(Action::SetCounting(!trials.is_measuring)), dispatch) }
                    } else {
                        <p class="note">{ "Measured just now. Each grid line is ten times the one below. Backtracking makes about n checks for each queen placed." }</p>
                    }
                </div>
                <Chart series={Method::WORDS.iter().map(series).collect::<Vec<_>>()} />
            </section>
            if host == Host::Page { { million::view(&trials.million, dispatch) } }
            <Pool requests={trials.requests()} {dispatch} />
        </div>
    }
}
