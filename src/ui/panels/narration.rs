use yew::prelude::*;

use crate::lesson::Sentence;

/// A longer sentence is set smaller, to fit the same box.
const LONG: usize = 115;

/// The sentence beside the board. Screen readers hear it only while `announce` is set.
pub(in crate::ui) fn view(sentence: &Sentence, announce: bool, footnote: Html) -> Html {
    let is_long = sentence.pieces().map(|(text, _)| text.len()).sum::<usize>() > LONG;
    html! {
        <div class="narration" part="narration" data-tone={sentence.tone.class()}>
            <p class="heading">{ sentence.heading }</p>
            <p class="sentence" role="status" aria-live={if announce { "polite" } else { "off" }}>
                <span class={classes!(is_long.then_some("long"))}>
                    for (text, is_square) in sentence.pieces() {
                        if is_square { <b>{ text }</b> } else { { text } }
                    }
                </span>
            </p>
            <div class="footnote">{ footnote }</div>
        </div>
    }
}
