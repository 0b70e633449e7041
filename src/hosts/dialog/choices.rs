//! The settings that matter most to a figure in a post.

use yew::prelude::*;

use crate::{
    drawing::paint::Theme,
    keyword::Keyword,
    methods::Method,
    modes::{Change, Link, Mode},
    settings::{Panel, Settings},
    widgets::{
        controls::{choice, switch},
        dom,
    },
};

#[derive(Clone)]
pub(super) enum Choice {
    Change(Change),
    Mode(Mode),
    From(String),
    To(String),
}

type Flag = fn(&mut Settings) -> &mut bool;

/// Each flag that a mode may offer: its name, its label and its field.
const FLAGS: [(&str, &str, Flag); 6] = [
    ("autoplay", "Autoplay", |settings| &mut settings.autoplay),
    ("loop", "Loop", |settings| &mut settings.looping),
    ("brief", "Skip attacked", |settings| &mut settings.brief),
    ("unique", "One per family", |settings| &mut settings.unique),
    ("heat", "Heat map", |settings| &mut settings.heat),
    ("locked", "Ignore clicks", |settings| &mut settings.locked),
];

pub(super) fn view(Link { mode, settings }: &Link, from: &str, to: &str, choose: &Callback<Choice>) -> Html {
    let definition = mode.definition();
    let offers = |name| definition.embed_choices.contains(&name);
    html! {
        <>
            { choice("Mode", Mode::WORDS, *mode, choose.reform(Choice::Mode)) }
            if offers("method") {
                { choice("Method", &Method::choices(), settings.method, set(choose, |settings, method| settings.method = method)) }
            }
            { choice("Theme", Theme::WORDS, settings.theme, set(choose, |settings, theme| settings.theme = theme)) }
            if offers("from") {
                <div class="range">
                    { step_field("From step", "first", from, choose.reform(Choice::From)) }
                    { step_field("To step", "last", to, choose.reform(Choice::To)) }
                </div>
            }
            <fieldset class="panel-choices">
                <legend>{ "Panels" }</legend>
                for panel in Panel::all().filter(|&panel| (definition.panel_height)(panel, settings) > 0) {
                    { switch(panel.word(), settings.panels.has(panel), set(choose, move |settings, ()| settings.panels.toggle(panel))) }
                }
            </fieldset>
            <fieldset>
                <legend>{ "Behaviour" }</legend>
                for (_, label, flag) in FLAGS.into_iter().filter(|(name, ..)| offers(name)) {
                    { switch(label, *flag(&mut settings.clone()), set(choose, move |settings, ()| *flag(settings) ^= true)) }
                }
            </fieldset>
            <p class="hint">
                { "The board, step and speed are the page’s; trying the preview does not change them. \
                   With the Auto theme, the element follows your site and the iframe follows the reader’s system." }
            </p>
        </>
    }
}

fn set<T: Copy + 'static>(choose: &Callback<Choice>, edit: impl Fn(&mut Settings, T) + Copy + 'static) -> Callback<T> {
    choose.reform(move |value| Choice::Change(std::rc::Rc::new(move |settings| edit(settings, value))))
}

fn step_field(label: &'static str, placeholder: &'static str, text: &str, changed: Callback<String>) -> Html {
    let oninput = changed.reform(|event: InputEvent| dom::input_value(&event));
    html! {
        <label>
            <span>{ label }</span>
            <span class="field"><input type="text" inputmode="numeric" {placeholder} value={text.to_owned()} {oninput} /></span>
        </label>
    }
}
