//! What the page has around the figure.

use yew::prelude::*;

use super::{
    Dispatch, Loader, Model, address,
    copy::CopyButton,
    icons, keys,
    widgets::{choice, follower, icon_button},
};
use crate::{
    figure::art,
    model::Action,
    settings::{Host, Keyword, Look, Mode, Shortcuts},
};

pub(super) fn header(model: &Model, loader: &Loader, dispatch: &Dispatch) -> Html {
    let (query, loader) = (model.settings().to_query(Host::Page), loader.clone());
    let current = model
        .departure
        .as_ref()
        .map_or(model.mode, |departure| departure.mode);
    html! {
        <header>
            <h1>
                <svg viewBox="0 0 100 100" aria-hidden="true"><path d={art::QUEEN} /></svg>
                <span>{ "N-Queens" }</span>
            </h1>
            <nav aria-label="Modes">
                for &(_, mode) in Mode::WORDS {
                    <a
                        href={format!("?{}", model.settings_of(mode).to_query(Host::Page))}
                        aria-current={(mode == current).then_some("page")}
                        onclick={follower(dispatch, Action::Switch(mode))}
                    >
                        { mode.title() }
                    </a>
                }
            </nav>
            <div class="sharing">
                <CopyButton class="button" label="Share" done="Link copied" text={address::link_to(model.settings())} />
                <button class="button" aria-haspopup="dialog" onclick={move |_| loader.open_dialog(&query)}>{ "Embed" }</button>
            </div>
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

pub(super) fn footer(mode: Mode, look: Look, dispatch: &Dispatch) -> Html {
    let attacks = options(look.attacks, |attacks| Look { attacks, ..look });
    let labels = options(look.labels, |labels| Look { labels, ..look });
    let theme = options(look.theme, |theme| Look { theme, ..look });
    let shortcuts = options(look.shortcuts, |shortcuts| Look { shortcuts, ..look });
    let letters = match look.shortcuts {
        Shortcuts::On => "The letters work anywhere outside a text field.",
        Shortcuts::Off => "The letters and signs are switched off.",
    };
    html! {
        <footer>
            <section>
                <h2>{ "Display" }</h2>
                { choice("Attacked squares", attacks, dispatch) }
                { choice("Coordinates", labels, dispatch) }
                { choice("Theme", theme, dispatch) }
                <p>{ marks_legend(mode) }</p>
            </section>
            <section class="shortcuts">
                <h2>{ "Keyboard" }</h2>
                <dl>
                    for (keys, effect) in keys::legend(mode) {
                        <div>
                            <dt>for key in keys.split(' ') { <kbd>{ key }</kbd> }</dt>
                            <dd>{ *effect }</dd>
                        </div>
                    }
                </dl>
                <p>{ letters }{ " On the board, the arrows move and Enter or Space picks the square." }</p>
                { choice("Letter shortcuts", shortcuts, dispatch) }
            </section>
        </footer>
    }
}

fn marks_legend(mode: Mode) -> &'static str {
    match mode {
        Mode::Search | Mode::Walkthrough => {
            "A dot marks an attacked square, a cross one that is ruled out, and a dashed frame a dead end. Ticks on the timeline are solutions."
        }
        Mode::Compare => {
            "A cross marks a square that is ruled out, and a dashed frame a dead end. A dotted frame marks where brute force fails, where forward checking goes next, and where a repaired queen was."
        }
        _ => "A dot marks an attacked square, and a line joins two queens that attack each other.",
    }
}

fn options<K: Keyword>(chosen: K, with: impl Fn(K) -> Look) -> Vec<(&'static str, bool, Action)> {
    let option = |&(word, value)| (word, value == chosen, Action::SetLook(with(value)));
    K::WORDS.iter().map(option).collect()
}
