use yew::prelude::*;

use crate::words::grouped;

pub(crate) fn counters(rows: &[(&'static str, u64)]) -> Html {
    html! {
        <dl class="stats">
            for &(name, count) in rows {
                <div><dt>{ name }</dt><dd>{ grouped(count) }</dd></div>
            }
        </dl>
    }
}
