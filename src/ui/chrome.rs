//! What the page has around the figure.

use yew::prelude::*;

use super::{
    Dispatch, icons, keys,
    widgets::{choice, icon_button},
};
use crate::{
    figure::art,
    model::Action,
    settings::{Keyword, Look},
};

pub(super) fn header() -> Html {
    html! {
        <header>
            <h1>
                <svg viewBox="0 0 100 100" aria-hidden="true"><path d={art::QUEEN} /></svg>
                { "N-Queens" }
            </h1>
            <p>{ "Watch backtracking solve the puzzle, one step at a time." }</p>
        </header>
    }
}

pub(super) fn problems(problems: &[String], dispatch: &Dispatch) -> Html {
    html! {
        if !problems.is_empty() {
            <div class="problems">
                <div role="alert">
                    for problem in problems {
                        <p>{ problem }</p>
                    }
                </div>
                { icon_button("Dismiss", icons::CLOSE, Some(Action::DismissProblems), dispatch) }
            </div>
        }
    }
}

pub(super) fn footer(look: Look, dispatch: &Dispatch) -> Html {
    let attacks = options(look.attacks, |attacks| Look { attacks, ..look });
    let labels = options(look.labels, |labels| Look { labels, ..look });
    let theme = options(look.theme, |theme| Look { theme, ..look });
    html! {
        <footer>
            <section>
                <h2>{ "Display" }</h2>
                { choice("Attacked squares", attacks, dispatch) }
                { choice("Coordinates", labels, dispatch) }
                { choice("Theme", theme, dispatch) }
            </section>
            <section class="shortcuts">
                <h2>{ "Keyboard" }</h2>
                <dl>
                    for (keys, effect) in keys::LEGEND {
                        <div>
                            <dt>for key in keys { <kbd>{ *key }</kbd> }</dt>
                            <dd>{ effect }</dd>
                        </div>
                    }
                </dl>
                <p>{ "On the board, the arrow keys move and Enter picks the square." }</p>
            </section>
        </footer>
    }
}

fn options<K: Keyword>(chosen: K, with: impl Fn(K) -> Look) -> Vec<(&'static str, bool, Action)> {
    let option = |&(word, value)| (word, value == chosen, Action::SetLook(with(value)));
    K::WORDS.iter().map(option).collect()
}
