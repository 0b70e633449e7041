//! The settings that matter most to a figure in a post.

use yew::prelude::*;

use crate::{
    methods::Method,
    settings::{Keyword, Mode, Panel, Settings, Theme},
    ui::{
        dom,
        widgets::{choice, switch},
    },
};

#[derive(Clone)]
pub(super) enum Choice {
    Settings(Box<Settings>),
    Mode(Mode),
    From(String),
    To(String),
}

pub(super) fn view(settings: &Settings, from: &str, to: &str, choose: &Callback<Choice>) -> Html {
    let with = |change: &dyn Fn(&mut Settings)| {
        let mut changed = settings.clone();
        change(&mut changed);
        Choice::Settings(Box::new(changed))
    };
    let modes = Mode::WORDS
        .iter()
        .map(|&(word, mode)| (word, mode == settings.mode, Choice::Mode(mode)));
    let themes = Theme::WORDS.iter().map(|&(word, theme)| {
        (
            word,
            theme == settings.look.theme,
            with(&|s| s.look.theme = theme),
        )
    });
    let methods = Method::or_all().map(|(title, method)| {
        (
            title,
            method == settings.method,
            with(&|s| (s.method, s.step) = (method, None)),
        )
    });
    let has_steps = matches!(settings.mode, Mode::Search | Mode::Walkthrough);
    let panels = &Panel::WORDS[..match settings.mode {
        _ if has_steps => Panel::WORDS.len(),
        Mode::Compare => 3,
        _ => 2,
    }];
    html! {
        <>
            { choice("Mode", modes.collect(), choose) }
            if settings.mode == Mode::Compare { { choice("Method", methods.collect(), choose) } }
            { choice("Theme", themes.collect(), choose) }
            if has_steps {
                <div class="range">
                    { step_field("From step", "first", from, choose.reform(Choice::From)) }
                    { step_field("To step", "last", to, choose.reform(Choice::To)) }
                </div>
            }
            <fieldset class="panel-choices">
                <legend>{ "Panels" }</legend>
                for &(word, panel) in panels {
                    { switch(word, settings.look.panels.has(panel), with(&|s| s.look.panels = s.look.panels.toggled(panel)), choose) }
                }
            </fieldset>
            <fieldset>
                <legend>{ "Behaviour" }</legend>
                if has_steps || settings.mode == Mode::Compare {
                    { switch("Autoplay", settings.autoplay, with(&|s| s.autoplay ^= true), choose) }
                    { switch("Loop", settings.looping, with(&|s| s.looping ^= true), choose) }
                }
                if has_steps {
                    { switch("Skip attacked", settings.brief, with(&|s| s.brief ^= true), choose) }
                }
                if settings.mode == Mode::Solutions {
                    { switch("One per family", settings.unique, with(&|s| (s.unique, s.solution) = (!s.unique, None)), choose) }
                    { switch("Heat map", settings.heat, with(&|s| s.heat ^= true), choose) }
                }
                { switch("Ignore clicks", settings.locked, with(&|s| s.locked ^= true), choose) }
            </fieldset>
            <p class="hint">
                { "The board, step and speed are the page’s; trying the preview does not change them. \
                   With the Auto theme, the element follows your site and the iframe follows the reader’s system." }
            </p>
        </>
    }
}

fn step_field(
    label: &'static str,
    placeholder: &'static str,
    text: &str,
    changed: Callback<String>,
) -> Html {
    let oninput = changed.reform(|event: InputEvent| dom::input_value(&event));
    html! {
        <label>
            <span>{ label }</span>
            <span class="field"><input type="text" inputmode="numeric" {placeholder} value={text.to_owned()} {oninput} /></span>
        </label>
    }
}
