//! The known bugs that fit, each with its faulty line beside the right one.

use yew::prelude::*;

use crate::{
    check::{Cause, Fault, FaultKind},
    drawing::art,
    widgets::gallery::miniature,
};

/// The likeliest is open.
pub(super) fn view(causes: &[Cause]) -> Html {
    html! {
        for (nth, cause) in causes.iter().enumerate() {
            <details key={cause.id.as_str()} class="cause" open={nth == 0}>
                <summary>{ &cause.text }</summary>
                <div class="cause-body">
                    <dl>
                        <div class="faulty"><dt>{ tr!("Faulty") }</dt><dd><code>{ &cause.faulty_code }</code></dd></div>
                        <div class="right"><dt>{ tr!("Right") }</dt><dd><code>{ &cause.right_code }</code></dd></div>
                    </dl>
                    <p class="note">{ &cause.example.0 }</p>
                    { cause.example.1.as_ref().map(example).unwrap_or_default() }
                </div>
            </details>
        }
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
