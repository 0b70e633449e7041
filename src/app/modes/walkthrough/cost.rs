//! The cost chapter's panel: three bars for the reader's n, or the pattern beside another problem.

use yew::prelude::*;

use crate::{
    app::layout::ViewContext,
    app::widgets::controls::select,
    modes::walkthrough::{Action, Cost, LARGEST_N},
    puzzle::board::Size,
    words::Lang,
};

/// `lit` names the bar that the scene is about.
pub(super) fn view(cost: &Cost, lit: &str, context: &ViewContext) -> Html {
    let lang = context.lang;
    if lit == "pattern" {
        return pattern(lang);
    }
    let sizes = (cost.size.min(Size::FOUR).get()..=LARGEST_N).filter_map(Size::of);
    let sizes = Vec::from_iter(sizes.map(|size| (format!("n = {size}"), size)));
    let decades = cost.boards().ilog10() + 1;
    let marks = String::from_iter((1..decades).map(|decade| format!("M{decade} 0v1")));
    let bar = |name: &str, title: &str, count: Option<u64>| {
        let length = count.map_or(0.0, |count| (count as f64).log10());
        html! {
            <div aria-current={(name == lit).then_some("true")}>
                <dt>{ title }</dt>
                <dd>
                    <b>{ count.map_or("…".to_owned(), |count| lang.grouped(count)) }</b>
                    <svg viewBox={format!("0 0 {decades} 1")} preserveAspectRatio="none" aria-hidden="true">
                        <path d={format!("M0 0h{}e-2v1H0z", (length * 100.0) as u32)} /><path class="decades" d={marks.clone()} />
                    </svg>
                </dd>
            </div>
        }
    };
    html! {
        <section class="cost" aria-label={tr!(lang, "The cost")}>
            <div class="panel-head">
                { select(tr!(lang, "Board size"), &sizes, cost.size, context.callbacks.action.reform(|size| Action::CostOn(size).into())) }
                <p class="note">
                    if cost.is_capped {
                        { tr!(lang, "A larger board takes too long to count here.") }
                    } else {
                        { tr!(lang, "Each mark on a bar is ten times the one before.") }
                    }
                </p>
            </div>
            <dl class={(decades > 8).then_some("many-figures")}>
                { bar("boards", tr!(lang, "Boards with a queen in each row: nⁿ"), Some(cost.boards())) }
                { bar("permutations", tr!(lang, "Boards that use each column once: n!"), Some(cost.permutations())) }
                { bar("placed", tr!(lang, "Queens that backtracking places"), cost.placed()) }
            </dl>
        </section>
    }
}

fn pattern(lang: Lang) -> Html {
    let row = |name: &str, queens: &str, subsets: &str| {
        html! { <tr><th scope="row">{ name }</th><td><code>{ queens }</code></td><td><code>{ subsets }</code></td></tr> }
    };
    html! {
        <section class="cost"><table>
            <tr><td /><th scope="col">{ tr!(lang, "Queens") }</th><th scope="col">{ tr!(lang, "Subsets") }</th></tr>
            { row("", "for col in safe(row):", "for i in range(start, n):") }
            { row(tr!(lang, "Choose"), "  queens.append(col)", "  subset.append(items[i])") }
            { row(tr!(lang, "Explore"), "  solve(row + 1)", "  extend(i + 1)") }
            { row(tr!(lang, "Undo"), "  queens.pop()", "  subset.pop()") }
        </table></section>
    }
}
