//! The content of the Options menu.

use yew::prelude::*;

use crate::{
    app::hosts::titles,
    app::layout::{ViewContext, setup},
    app::widgets::controls::{choice, select, switch, text_button},
    figure::drawing::{AttackMarks, Labels, numbers::Number, paint::Theme},
    figure::settings::{Medium, Mode, Panel, SETTING, Settings, Shortcuts, Usage},
    puzzle::board::Order,
    words::{
        Locale,
        keyword::{Keyword, Set},
    },
};

pub(super) fn view(mode: Mode, present: Callback<()>, context: &ViewContext) -> Html {
    html! {
        <>
            { board(mode, present, context) }
            { search(mode, context) }
            { page(context) }
            { keys(mode, context) }
        </>
    }
}

fn board(mode: Mode, present: Callback<()>, context: &ViewContext) -> Html {
    let (lang, settings) = (context.lang, &context.settings);
    let attacks = [
        (tr!(lang, "Marks"), AttackMarks::Shade),
        (tr!(lang, "Counts"), AttackMarks::Counts),
        (tr!(lang, "None"), AttackMarks::None),
    ];
    let labels = Vec::from_iter(Labels::all().map(|labels| (titles::labels(labels, lang), labels)));
    let number_sets: &[(&str, &[Number])] = &[
        (tr!(lang, "None"), &[]),
        (titles::number(Number::Column, lang), &[Number::Column]),
        (titles::number(Number::Sum, lang), &[Number::Sum]),
        (titles::number(Number::Difference, lang), &[Number::Difference]),
        (tr!(lang, "Sum and difference"), &[Number::Sum, Number::Difference]),
        (tr!(lang, "Column, sum and difference"), &[Number::Column, Number::Sum, Number::Difference]),
        (titles::number(Number::Conflicts, lang), &[Number::Conflicts]),
    ];
    let mut numbers = Vec::from_iter(
        number_sets.iter().map(|&(name, numbers)| (name.to_owned(), Set::from_iter(numbers.iter().copied()))),
    );
    if numbers.iter().all(|(_, offered)| *offered != settings.numbers) {
        numbers.push((settings.numbers.to_string(), settings.numbers));
    }
    let set_attacks = context.set_to(|settings, attacks| settings.attacks = attacks);
    let set_labels = context.set_to(|settings, labels| settings.labels = Some(labels));
    let set_numbers = context.set_to(|settings, numbers| settings.numbers = numbers);
    html! {
        <section>
            <div class="choice">
                <span>{ tr!(lang, "Full screen, in large type") }</span>
                { text_button(tr!(lang, "Present"), "button closes-menu", present) }
            </div>
            { choice(tr!(lang, "Attacks"), &attacks, settings.attacks, set_attacks) }
            { choice(tr!(lang, "Labels"), &labels, settings.labels(), set_labels) }
            <div class="choice">
                <span aria-hidden="true">{ tr!(lang, "Numbers") }</span>
                { select(tr!(lang, "Numbers"), &numbers, settings.numbers, set_numbers) }
            </div>
            <p class="note">{ lang.translated(mode.definition().legend) }</p>
        </section>
    }
}

/// The choices of the modes that play one method.
fn search(mode: Mode, context: &ViewContext) -> Html {
    let (lang, settings) = (context.lang, &context.settings);
    let usage = Usage { mode, settings, medium: Medium::Page };
    if !usage.plays_a_method() && mode != Mode::Walkthrough {
        return Html::default();
    }
    let can_change = |setting| usage.applies(setting) && !settings.is_locked();
    let orders = [(tr!(lang, "Rows"), Order::Rows), (tr!(lang, "Columns"), Order::Columns)];
    let set_order = context.set_to(Settings::set_order);
    let flip_brief = context.set(|settings| settings.brief ^= true);
    let skipped = if settings.method().is_exhaustive() {
        tr!(lang, "Skip attacked squares")
    } else {
        tr!(lang, "Skip refused moves")
    };
    let mut panels = vec![Panel::Map, Panel::Stats, Panel::Solutions, Panel::Tree, Panel::Code];
    panels.retain(|&panel| usage.can_show(panel));
    let panel_switch = |panel| {
        let flip = context.set(move |settings| settings.panels.toggle(panel));
        switch(titles::panel(panel, lang), context.has(panel), flip)
    };
    html! {
        <section>
            if can_change(&SETTING.queens) {
                { setup::queens(tr!(lang, "Pinned queens"), tr!(lang, "Unpin all"), setup::typed_pins(context), context) }
            }
            if can_change(&SETTING.order) { { choice(tr!(lang, "Fill"), &orders, settings.order, set_order) } }
            if usage.applies(&SETTING.brief) {
                { switch(skipped, settings.brief, flip_brief) }
            }
            if !panels.is_empty() {
                <div class="switches" role="group" aria-label={tr!(lang, "Show")}>
                    for panel in panels { { panel_switch(panel) } }
                </div>
            }
        </section>
    }
}

fn page(context: &ViewContext) -> Html {
    let lang = context.lang;
    let themes = [Theme::Auto, Theme::Light, Theme::Dark].map(|theme| (titles::theme(theme, lang), theme));
    let set_theme = context.set_to(|settings, theme| settings.theme = theme);
    let locales = Vec::from_iter(Locale::ALL.iter().map(|&locale| (locale.name, locale)));
    let locale = Locale::matching(lang.tag()).unwrap_or(Locale::ENGLISH);
    let set_locale = context.set_to(|settings, locale: Locale| settings.lang = locale.tag.to_owned());
    html! {
        <section>
            { choice(tr!(lang, "Theme"), &themes, context.settings.theme, set_theme) }
            <div class="choice">
                <span aria-hidden="true">{ tr!(lang, "Page language") }</span>
                { select(tr!(lang, "Page language"), &locales, locale, set_locale) }
            </div>
        </section>
    }
}

fn keys(mode: Mode, context: &ViewContext) -> Html {
    let lang = context.lang;
    let key_name = |key| if key == "Space" { tr!(lang, "Space") } else { key };
    let note = tr!(
        lang,
        "On the board, the arrows move and Enter picks the square. On the map, + and − zoom, 0 shows it all, and Shift with an arrow pans."
    );
    let shortcuts = [(tr!(lang, "On"), Shortcuts::On), (tr!(lang, "Off"), Shortcuts::Off)];
    let set_shortcuts = context.set_to(|settings, shortcuts| settings.shortcuts = shortcuts);
    html! {
        <details>
            <summary>{ tr!(lang, "Keys") }</summary>
            <dl>
                for (keys, effect) in mode.definition().keys {
                    <div>
                        <dt>for key in keys.split(' ') { <kbd>{ key_name(key) }</kbd> }</dt>
                        <dd>{ lang.translated(effect) }</dd>
                    </div>
                }
            </dl>
            <p class="note">{ note }</p>
            { choice(tr!(lang, "Letter shortcuts"), &shortcuts, context.settings.shortcuts, set_shortcuts) }
        </details>
    }
}
