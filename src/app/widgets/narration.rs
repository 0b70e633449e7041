use yew::prelude::*;

use crate::figure::narration::{Sentence, split_formulas};

/// A longer sentence is set smaller, to fit the same box.
const LONG: usize = 115;

/// The sentence beside the board. Screen readers hear it only when there is time for it.
pub(crate) fn view(sentence: &Sentence, announce: bool, footnote: Html) -> Html {
    // As a key, it replaces the whole sentence. Words that were reused would count as a layout shift of the host's page.
    let text = sentence.text();
    let is_long = text.len() > LONG;
    html! {
        <div class="narration" part="narration" data-tone={sentence.tone.class()}>
            <div class="narration-head"><p class="heading">{ sentence.heading }</p>{ footnote }</div>
            <p class="sentence" role="status" aria-live={if announce { "polite" } else { "off" }}>
                <span key={text} class={classes!(is_long.then_some("long"))}>{ marked_up(sentence) }</span>
            </p>
        </div>
    }
}

pub(crate) fn marked_up(sentence: &Sentence) -> Html {
    html! {
        for (text, is_square) in sentence.pieces() {
            if is_square { <b>{ text }</b> } else { { with_whole_formulas(text) } }
        }
    }
}

fn with_whole_formulas(text: &str) -> Html {
    html! {
        for (text, is_formula) in split_formulas(text) {
            if is_formula { <span class="formula">{ text }</span> } else { { text } }
        }
    }
}
