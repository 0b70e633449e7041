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
        Locale,
        keyword::{Keyword, Set},
    },
};

pub(super) fn view(definition: &Definition, present: Callback<()>, context: &ViewContext) -> Html {
    let lang = context.lang;
    let attacks = &[
        (tr!(lang, "Marks"), AttackMarks::Shade),
        (tr!(lang, "Counts"), AttackMarks::Counts),
        (tr!(lang, "None"), AttackMarks::None),
    ];
    let labels = &Vec::from_iter(Labels::all().map(|labels| (titles::labels(labels, lang), labels)));
    let orders = &[(tr!(lang, "Rows"), Order::Rows), (tr!(lang, "Columns"), Order::Columns)];
    let number_sets: &[(&str, &[Number])] = &[
        (tr!(lang, "None"), &[]),
        (titles::number(Number::Column, lang), &[Number::Column]),
        (titles::number(Number::Sum, lang), &[Number::Sum]),
        (titles::number(Number::Difference, lang), &[Number::Difference]),
        (tr!(lang, "Sum and difference"), &[Number::Sum, Number::Difference]),
        (tr!(lang, "Column, sum and difference"), &[Number::Column, Number::Sum, Number::Difference]),
        (titles::number(Number::Conflicts, lang), &[Number::Conflicts]),
    ];
    let themes = &[Theme::Auto, Theme::Light, Theme::Dark].map(|theme| (titles::theme(theme, lang), theme));
    let shortcuts = &[(tr!(lang, "On"), Shortcuts::On), (tr!(lang, "Off"), Shortcuts::Off)];
    let (settings, offers) = (&context.settings, |name| definition.options.contains(&name));
    let langs = Vec::from_iter(Locale::ALL.iter().map(|&locale| (locale.name, locale)));
    let panel = |panel| {
        switch(
            titles::panel(panel, lang),
            context.has(panel),
            context.set(move |settings| settings.panels.toggle(panel)),
        )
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
                <div class="choice"><span>{ tr!(lang, "Full screen, in large type") }</span>{ text_button(tr!(lang, "Present"), "button closes-menu", present) }</div>
                { choice(tr!(lang, "Attacks"), attacks, settings.attacks, context.set_to(|settings, attacks| settings.attacks = attacks)) }
                { choice(tr!(lang, "Labels"), labels, settings.labels(), context.set_to(|settings, labels| settings.labels = Some(labels))) }
                <div class="choice">
                    <span aria-hidden="true">{ tr!(lang, "Numbers") }</span>
                    { select(tr!(lang, "Numbers"), &numbers, settings.numbers, context.set_to(|settings, numbers| settings.numbers = numbers)) }
                </div>
                <p class="note">{ lang.translated(definition.legend) }</p>
            </section>
            if !definition.options.is_empty() {
                <section>
                    if offers("queens") && !settings.is_locked() {
                        { setup::queens(tr!(lang, "Pinned queens"), tr!(lang, "Unpin all"), setup::typed_pins(context), context) }
                    }
                    if offers("order") && !settings.is_locked() { { choice(tr!(lang, "Fill"), orders, settings.order, context.set_to(|settings, order| settings.order = order)) } }
                    if offers("brief") { { switch(tr!(lang, "Skip attacked squares"), settings.brief, context.set(|settings| settings.brief ^= true)) } }
                    if offers("panels") {
                        <div class="switches" role="group" aria-label={tr!(lang, "Show")}>
                            for shown in [Panel::Map, Panel::Stats, Panel::Solutions, Panel::Tree, Panel::Code] { { panel(shown) } }
                        </div>
                    }
                </section>
            }
            <section>
                { choice(tr!(lang, "Theme"), themes, settings.theme, context.set_to(|settings, theme| settings.theme = theme)) }
                <div class="choice">
                    <span aria-hidden="true">{ tr!(lang, "Page language") }</span>
                    { select(tr!(lang, "Page language"), &langs, Locale::matching(lang.tag()).unwrap_or(Locale::ENGLISH), context.set_to(|settings, locale: Locale| settings.lang = locale.tag.to_owned())) }
                </div>
            </section>
            <details>
                <summary>{ tr!(lang, "Keys") }</summary>
                <dl>
                    for (keys, effect) in definition.keys {
                        <div>
                            <dt>for key in keys.split(' ') { <kbd>{ if key == "Space" { tr!(lang, "Space") } else { key } }</kbd> }</dt>
                            <dd>{ lang.translated(effect) }</dd>
                        </div>
                    }
                </dl>
                <p class="note">{ tr!(lang, "On the board, the arrows move and Enter picks the square. On the map, + and − zoom, 0 shows it all, and Shift with an arrow pans.") }</p>
                { choice(tr!(lang, "Letter shortcuts"), shortcuts, settings.shortcuts, context.set_to(|settings, shortcuts| settings.shortcuts = shortcuts)) }
            </details>
        </>
    }
}
