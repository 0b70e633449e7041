//! The content of the Options menu.

use yew::prelude::*;

use crate::{
    app::hosts::titles,
    app::layout::{ViewContext, setup},
    app::widgets::controls::{choice, select, switch, text_button},
    figure::drawing::{AttackMarks, Labels, numbers::Number, paint::Theme},
    figure::settings::{Panel, Shortcuts},
    modes::Definition,
    puzzle::board::Order,
    words::{
        Catalogue, Lang,
        keyword::{Keyword, Set},
        translated,
    },
};

pub(super) fn view(definition: &Definition, present: Callback<()>, context: &ViewContext) -> Html {
    let attacks =
        &[(tr!("Marks"), AttackMarks::Shade), (tr!("Counts"), AttackMarks::Counts), (tr!("None"), AttackMarks::None)];
    let labels = &Vec::from_iter(Labels::all().map(|labels| (titles::labels(labels), labels)));
    let orders = &[(tr!("Rows"), Order::Rows), (tr!("Columns"), Order::Columns)];
    let number_sets: &[(&str, &[Number])] = &[
        (tr!("None"), &[]),
        (titles::number(Number::Column), &[Number::Column]),
        (titles::number(Number::Sum), &[Number::Sum]),
        (titles::number(Number::Difference), &[Number::Difference]),
        (tr!("Sum and difference"), &[Number::Sum, Number::Difference]),
        (tr!("Column, sum and difference"), &[Number::Column, Number::Sum, Number::Difference]),
        (titles::number(Number::Conflicts), &[Number::Conflicts]),
    ];
    let themes = &[Theme::Auto, Theme::Light, Theme::Dark].map(|theme| (titles::theme(theme), theme));
    let shortcuts = &[(tr!("On"), Shortcuts::On), (tr!("Off"), Shortcuts::Off)];
    let (settings, offers) = (&context.settings, |name| definition.options.contains(&name));
    let langs = Vec::from_iter(Lang::ALL.iter().map(|&lang| (lang.name, lang)));
    let panel = |panel| {
        switch(titles::panel(panel), context.has(panel), context.set(move |settings| settings.panels.toggle(panel)))
    };
    let mut numbers = Vec::from_iter(
        number_sets.iter().map(|&(name, numbers)| (name.to_owned(), Set::from_iter(numbers.iter().copied()))),
    );
    if numbers.iter().all(|(_, offered)| *offered != settings.numbers) {
        numbers.push((settings.numbers.to_string(), settings.numbers));
    }
    html! {
        <>
            <section>
                <div class="choice"><span>{ tr!("Full screen, in large type") }</span>{ text_button(tr!("Present"), "button closes-menu", present) }</div>
                { choice(tr!("Attacks"), attacks, settings.attacks, context.set_to(|settings, attacks| settings.attacks = attacks)) }
                { choice(tr!("Labels"), labels, settings.labels(), context.set_to(|settings, labels| settings.labels = Some(labels))) }
                <div class="choice">
                    <span aria-hidden="true">{ tr!("Numbers") }</span>
                    { select(tr!("Numbers"), &numbers, settings.numbers, context.set_to(|settings, numbers| settings.numbers = numbers)) }
                </div>
                <p class="note">{ translated(definition.legend) }</p>
            </section>
            if !definition.options.is_empty() {
                <section>
                    if offers("queens") && !settings.is_locked() {
                        { setup::queens(tr!("Pinned queens"), tr!("Unpin all"), setup::typed_pins(context), context) }
                    }
                    if offers("order") && !settings.is_locked() { { choice(tr!("Fill"), orders, settings.order, context.set_to(|settings, order| settings.order = order)) } }
                    if offers("brief") { { switch(tr!("Skip attacked squares"), settings.brief, context.set(|settings| settings.brief ^= true)) } }
                    if offers("panels") {
                        <div class="switches" role="group" aria-label={tr!("Show")}>
                            for shown in [Panel::Map, Panel::Stats, Panel::Solutions, Panel::Tree, Panel::Code] { { panel(shown) } }
                        </div>
                    }
                </section>
            }
            <section>
                { choice(tr!("Theme"), themes, settings.theme, context.set_to(|settings, theme| settings.theme = theme)) }
                <div class="choice">
                    <span aria-hidden="true">{ tr!("Page language") }</span>
                    { select(tr!("Page language"), &langs, Lang::matching(Catalogue::current().tag()).unwrap_or(Lang::ENGLISH), context.set_to(|settings, lang: Lang| settings.lang = lang.tag.to_owned())) }
                </div>
            </section>
            <details>
                <summary>{ tr!("Keys") }</summary>
                <dl>
                    for (keys, effect) in definition.keys {
                        <div>
                            <dt>for key in keys.split(' ') { <kbd>{ if key == "Space" { tr!("Space") } else { key } }</kbd> }</dt>
                            <dd>{ translated(effect) }</dd>
                        </div>
                    }
                </dl>
                <p class="note">{ tr!("On the board, the arrows move and Enter picks the square. On the map, + and − zoom, 0 shows it all, and Shift with an arrow pans.") }</p>
                { choice(tr!("Letter shortcuts"), shortcuts, settings.shortcuts, context.set_to(|settings, shortcuts| settings.shortcuts = shortcuts)) }
            </details>
        </>
    }
}
