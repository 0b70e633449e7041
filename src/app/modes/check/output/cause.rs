//! The known bug that fits, with its faulty line beside the right one.

use yew::prelude::*;

use crate::{
    app::widgets::gallery::miniature,
    check::{Cause, Fault, FaultKind},
    figure::drawing::art,
    words::Lang,
};

pub(super) fn view(cause: &Cause, lang: Lang) -> Html {
    let [faulty, right] = cause.code();
    html! {
        <div class="cause">
            <p>{ cause.sentence(lang) }</p>
            <div class="cause-body">
                <dl>
                    <div class="faulty"><dt>{ tr!(lang, "Faulty") }</dt><dd><code>{ faulty }</code></dd></div>
                    <div class="right"><dt>{ tr!(lang, "Right") }</dt><dd><code>{ right }</code></dd></div>
                </dl>
                if let Some(sentence) = cause.example_sentence(lang) { <p class="note">{ sentence }</p> }
                if let Some(fault) = &cause.example { { example(fault) } }
            </div>
        </div>
    }
}

fn example(fault: &Fault) -> Html {
    let (above, square) = (fault.above(), fault.square());
    html! {
        <div class="example">
            if fault.kind == FaultKind::Attacked {
                { miniature(&above.with(square)) }
            } else {
                { miniature(&above) }
                <svg viewBox={art::view_box(above.size())} aria-hidden="true">
                    <path class="skipped" d={art::stamp(art::RING, &mut std::iter::once(square))} />
                </svg>
            }
        </div>
    }
}
