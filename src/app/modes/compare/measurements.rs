//! What workers measure under the race: the chart, and a million queens.

use yew::prelude::*;

use super::{asking, chart::Chart};
use crate::{
    app::layout::ViewContext,
    app::widgets::controls::{progress, text_button},
    modes::compare::{Action, State, measurements::CHARTED},
    puzzle::methods::{Measure, Runner},
};

pub(super) fn view(state: &State, context: &ViewContext) -> Html {
    let (lang, measurements) = (context.lang, &state.measurements);
    let (seed, measure) = (context.settings.seed, context.settings.measure);
    let points = |runner| CHARTED.filter_map(|n| Some((n, measurements.result(runner, n, seed)?))).collect();
    let series = Vec::from_iter(Runner::ALL.map(|runner| (runner, points(runner))));
    let title = match measure {
        Measure::Placed => tr!(lang, "Queens placed up to the first solution, by board size"),
        Measure::Checks => tr!(lang, "Checks to the first solution, by board size"),
    };
    let done = measurements.thousandths(seed);
    let stop_or_go = if measurements.is_stopped { tr!(lang, "Go on measuring") } else { tr!(lang, "Stop measuring") };
    let invitation = tr!(lang, "Have min-conflicts place a million queens.");
    html! {
        <section class="measurements">
            <h2>{ title }</h2>
            <div class="measuring keeps-focus" tabindex="-1">
                if done < 1000 {
                    if let Some(reason) = &measurements.failure {
                        <p role="alert">{ tr!(lang, "Measuring failed, because {reason}.", reason = reason.in_words(lang)) }</p>
                    } else {
                        { progress(Some(done), lang) }
                    }
                    { text_button(stop_or_go, "quiet", context.send(Action::SetMeasuring(measurements.is_stopped))) }
                } else {
                    <p class="note">{ tr!(lang, "Measured just now. Each grid line is ten times the one below.") }</p>
                }
            </div>
            <Chart {lang} {series} {measure} />
            if context.is_page() { { asking::view(tr!(lang, "Solve n = 1,000,000"), invitation, state.answer(), context) } }
        </section>
    }
}
