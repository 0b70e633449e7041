//! The content of the Options menu.

use yew::prelude::*;

use crate::{
    board::Order,
    drawing::{AttackMarks, Labels, numbers::Number, paint::Theme},
    keyword::Set,
    modes::{
        Definition,
        view::{ViewContext, setup},
    },
    settings::{Panel, Shortcuts},
    widgets::controls::{choice, select, switch, text_button},
};

const ATTACKS: &[(&str, AttackMarks)] =
    &[("Marks", AttackMarks::Shade), ("Counts", AttackMarks::Counts), ("None", AttackMarks::None)];
const LABELS: &[(&str, Labels)] =
    &[("Chess", Labels::Chess), ("From 0", Labels::Index), ("From 1", Labels::OneBased), ("Off", Labels::None)];
const ORDERS: &[(&str, Order)] = &[("Rows", Order::Rows), ("Columns", Order::Columns)];
const NUMBERS: &[(&str, &[Number])] = &[
    ("None", &[]),
    ("Column", &[Number::Column]),
    ("Sum", &[Number::Sum]),
    ("Difference", &[Number::Difference]),
    ("Sum and difference", &[Number::Sum, Number::Difference]),
    ("Column, sum and difference", &[Number::Column, Number::Sum, Number::Difference]),
    ("Conflicts", &[Number::Conflicts]),
];
const THEMES: &[(&str, Theme)] = &[("Auto", Theme::Auto), ("Light", Theme::Light), ("Dark", Theme::Dark)];
const SHORTCUTS: &[(&str, Shortcuts)] = &[("On", Shortcuts::On), ("Off", Shortcuts::Off)];

pub(super) fn view(definition: &Definition, present: Callback<()>, context: &ViewContext) -> Html {
    let (settings, offers) = (&context.settings, |name| definition.options.contains(&name));
    let panel =
        |label, panel| switch(label, context.has(panel), context.set(move |settings| settings.panels.toggle(panel)));
    let mut numbers = Vec::from_iter(
        NUMBERS.iter().map(|&(name, numbers)| (name.to_owned(), Set::from_iter(numbers.iter().copied()))),
    );
    if numbers.iter().all(|(_, offered)| *offered != settings.numbers) {
        numbers.push((settings.numbers.to_string(), settings.numbers));
    }
    html! {
        <>
            <section>
                { choice("Attacks", ATTACKS, settings.attacks, context.set_to(|settings, attacks| settings.attacks = attacks)) }
                { choice("Labels", LABELS, settings.labels(), context.set_to(|settings, labels| settings.labels = Some(labels))) }
                <div class="choice">
                    <span aria-hidden="true">{ "Numbers" }</span>
                    { select("Numbers", &numbers, settings.numbers, context.set_to(|settings, numbers| settings.numbers = numbers)) }
                </div>
                <p class="note">{ definition.legend }</p>
            </section>
            if !definition.options.is_empty() {
                <section>
                    if offers("queens") && !settings.is_locked() {
                        { setup::queens("Pinned queens", "Unpin all", setup::typed_pins(context), context) }
                    }
                    if offers("order") && !settings.is_locked() { { choice("Fill", ORDERS, settings.order, context.set_to(|settings, order| settings.order = order)) } }
                    if offers("brief") { { switch("Skip attacked squares", settings.brief, context.set(|settings| settings.brief ^= true)) } }
                    if offers("panels") {
                        <div class="switches" role="group" aria-label="Show">
                            { panel("Map", Panel::Map) }
                            { panel("Counters", Panel::Stats) }
                            { panel("Tree", Panel::Tree) }
                            { panel("Code", Panel::Code) }
                        </div>
                    }
                </section>
            }
            <section>
                { choice("Theme", THEMES, settings.theme, context.set_to(|settings, theme| settings.theme = theme)) }
                <div class="choice"><span>{ "Full screen, in large type" }</span>{ text_button("Present", "button closes-menu", present) }</div>
            </section>
            <details>
                <summary>{ "Keys" }</summary>
                <dl>
                    for (keys, effect) in definition.keys {
                        <div>
                            <dt>for key in keys.split(' ') { <kbd>{ key }</kbd> }</dt>
                            <dd>{ *effect }</dd>
                        </div>
                    }
                </dl>
                <p class="note">{ "On the board, the arrows move and Enter picks the square. On the map, + and − zoom, 0 shows it all, and Shift with an arrow pans." }</p>
                { choice("Letter shortcuts", SHORTCUTS, settings.shortcuts, context.set_to(|settings, shortcuts| settings.shortcuts = shortcuts)) }
            </details>
        </>
    }
}
