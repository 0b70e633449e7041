//! Search mode.

mod setup;
mod timeline;
mod transport;

use yew::prelude::*;

use super::{Dispatch, board::Board, gallery::Gallery, keys, narration, widgets::switch};
use crate::{
    lesson::grouped,
    model::{Action, Run, Watch},
    search::{Goal, Stats},
    settings::{AttackMarks, Look},
};

pub(super) fn view(watch: &Watch, look: Look, dispatch: &Dispatch) -> Html {
    let search = watch.run.search();
    let shows_counts = look.attacks == AttackMarks::Counts;
    html! {
        <>
            <div class="stage">
                <Board scene={watch.scene()} {look} pace={watch.pace()} {dispatch} />
                <div class="side">
                    { setup::view(&search.pins(), dispatch) }
                    { narration::view(&watch.sentence(look.labels), watch.is_worth_announcing(), progress(&watch.run)) }
                    { transport::view(watch, dispatch) }
                    { timeline::view(&watch.run, dispatch) }
                    { statistics(search.stats()) }
                    <div class="switches">
                        { switch("Skip attacked squares", watch.brief, Action::SetBrief(!watch.brief), dispatch) }
                        { switch("Attack counts", shows_counts, keys::toggle_counts(look), dispatch) }
                    </div>
                </div>
            </div>
            { solutions(watch, dispatch) }
        </>
    }
}

/// How far a long jump has come. The way to a solution has no known length.
fn progress(run: &Run) -> Html {
    let Some(goal) = run.destination() else {
        return Html::default();
    };
    let thousandths = match goal {
        Goal::Step(step) => (run.search().position() * 1000).checked_div(step),
        _ => None,
    };
    html! { <progress aria-label="Progress" max="1000" value={thousandths.map(|done| done.to_string())} /> }
}

fn statistics(stats: Stats) -> Html {
    let rows = [
        ("Squares tried", stats.tried),
        ("Queens placed", stats.placed),
        ("Taken back", stats.removed),
    ];
    html! {
        <dl class="stats">
            for (name, count) in rows {
                <div><dt>{ name }</dt><dd>{ grouped(count) }</dd></div>
            }
        </dl>
    }
}

fn solutions(watch: &Watch, dispatch: &Dispatch) -> Html {
    let run = &watch.run;
    let found = run.search().stats().solutions;
    let of_total = run
        .timeline()
        .total()
        .map(|total| format!(" of {}", grouped(total.solutions)));
    let while_empty = match run.search().is_finished() {
        true => "The search has ended without a solution.",
        false => "None yet. Each solution appears here when the search finds it.",
    };
    html! {
        <section class="solutions">
            <h2>{ format!("Solutions found: {}{}", grouped(found), of_total.unwrap_or_default()) }</h2>
            <Gallery
                size={run.search().size()}
                count={found}
                boards={run.shelved().to_vec()}
                current={run.solution_shown()}
                is_racing={watch.is_racing()}
                {while_empty}
                {dispatch}
            />
        </section>
    }
}
