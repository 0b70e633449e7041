//! What the page has around the figure.

use yew::prelude::*;

use super::history::address_of;
use crate::{
    app::Model,
    drawing::{AttackMarks, Labels, art, paint::Theme},
    keyword::Keyword,
    modes::{Action, Definition, Mode, view::ViewContext},
    settings::{Host, Shortcuts},
    widgets::{
        controls::{choice, on_link_click},
        copy::CopyButton,
    },
};

pub(super) fn header(model: &Model, open_dialog: &Callback<String>, context: &ViewContext) -> Html {
    let link = model.link();
    let (current, query) = (link.mode, link.to_query(Host::Page));
    html! {
        <header>
            <h1>
                <svg viewBox="0 0 100 100" aria-hidden="true"><path d={art::QUEEN} /></svg>
                <span>{ "N-Queens" }</span>
            </h1>
            <nav aria-label="Modes">
                for mode in Mode::all() {
                    <a
                        href={format!("?{}", model.link_of_tab(mode).to_query(Host::Page))}
                        aria-current={(mode == current).then_some("page")}
                        onclick={on_link_click(context.send(Action::Switch(mode)))}
                    >
                        { mode.definition().title }
                    </a>
                }
            </nav>
            <div class="sharing">
                <CopyButton class="button" label="Share" done="Link copied" text={address_of(link)} />
                <button class="button" aria-haspopup="dialog" onclick={open_dialog.reform(move |_| query.clone())}>{ "Embed" }</button>
            </div>
        </header>
    }
}

pub(super) fn footer(definition: &Definition, context: &ViewContext) -> Html {
    let settings = &context.settings;
    let letters = match settings.shortcuts {
        Shortcuts::On => "The letters work anywhere outside a text field.",
        Shortcuts::Off => "The letters and signs are switched off.",
    };
    html! {
        <footer>
            <section>
                <h2>{ "Display" }</h2>
                { choice("Attacked squares", AttackMarks::WORDS, settings.attacks, context.set_to(|settings, attacks| settings.attacks = attacks)) }
                { choice("Coordinates", Labels::WORDS, settings.labels, context.set_to(|settings, labels| settings.labels = labels)) }
                { choice("Theme", Theme::WORDS, settings.theme, context.set_to(|settings, theme| settings.theme = theme)) }
                <p>{ definition.legend }</p>
            </section>
            <section class="shortcuts">
                <h2>{ "Keyboard" }</h2>
                <dl>
                    for (keys, effect) in definition.keys {
                        <div>
                            <dt>for key in keys.split(' ') { <kbd>{ key }</kbd> }</dt>
                            <dd>{ *effect }</dd>
                        </div>
                    }
                </dl>
                <p>{ letters }{ " On the board, the arrows move and Enter or Space picks the square." }</p>
                { choice("Letter shortcuts", Shortcuts::WORDS, settings.shortcuts, context.set_to(|settings, shortcuts| settings.shortcuts = shortcuts)) }
            </section>
        </footer>
    }
}
