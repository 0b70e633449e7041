//! What workers measure for Compare mode, as a chart, a table and a plot.

use yew::prelude::*;

use super::{chart::Chart, million};
use crate::{
    app::layout::ViewContext,
    app::widgets::controls::{progress, text_button},
    modes::compare::{
        Action,
        measurements::{CHARTED, Measurements},
    },
    puzzle::methods::Method,
    words::keyword::Keyword,
};

pub(super) fn view(measurements: &Measurements, context: &ViewContext) -> Html {
    let lang = context.lang;
    let series = |method| (method, CHARTED.filter_map(|n| Some((n, measurements.result(method, n)?))).collect());
    let done = measurements.thousandths();
    html! {
        <div class="measurements">
            <section>
                <h2>{ tr!(lang, "Checks to the first solution, by board size") }</h2>
                <div class="measuring keeps-focus" tabindex="-1">
                    if done < 1000 {
                        if let Some(reason) = &measurements.failure {
                            <p role="alert">{ tr!(lang, "Measuring failed, because {reason}.", reason = reason.in_words(lang)) }</p>
                        } else {
                            { progress(Some(done), lang) }
                        }
                        { text_button(if measurements.is_stopped { tr!(lang, "Go on measuring") } else { tr!(lang, "Stop measuring") }, "quiet", context.send(Action::SetMeasuring(measurements.is_stopped))) }
                    } else {
                        <p class="note">{ tr!(lang, "Measured just now. Each grid line is ten times the one below. Backtracking makes about n checks for each queen placed.") }</p>
                    }
                </div>
                <Chart {lang} series={Method::all().map(series).collect::<Vec<_>>()} />
            </section>
            if context.is_page() { { million::view(measurements.million(), context) } }
        </div>
    }
}
