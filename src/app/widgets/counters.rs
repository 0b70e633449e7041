use yew::prelude::*;

use crate::words::Lang;

pub(crate) fn counters(rows: &[(&'static str, u64)], lang: Lang) -> Html {
    html! {
        <dl class="stats">
            for &(name, count) in rows {
                <div><dt>{ name }</dt><dd>{ lang.grouped(count) }</dd></div>
            }
        </dl>
    }
}
