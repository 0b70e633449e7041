//! The settings that matter most to a figure in a post.

use yew::prelude::*;

use crate::{
    board::Placement,
    settings::{Keyword, Mode, Panel, Settings, Theme},
    ui::{
        dom,
        widgets::{choice, switch},
    },
};

#[derive(Clone)]
pub(super) enum Choice {
    Settings(Box<Settings>),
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
        .map(|&(word, mode)| (word, mode == settings.mode, with(&|s| switch_mode(s, mode))));
    let themes = Theme::WORDS.iter().map(|&(word, theme)| {
        (
            word,
            theme == settings.look.theme,
            with(&|s| s.look.theme = theme),
        )
    });
    let has_steps = settings.mode != Mode::Play;
    let panels = &Panel::WORDS[..if has_steps { Panel::WORDS.len() } else { 2 }];
    html! {
        <>
            { choice("Mode", modes.collect(), choose) }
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
                if has_steps {
                    { switch("Autoplay", settings.autoplay, with(&|s| s.autoplay ^= true), choose) }
                    { switch("Loop", settings.looping, with(&|s| s.looping ^= true), choose) }
                    { switch("Skip attacked", settings.brief, with(&|s| s.brief ^= true), choose) }
                }
                { switch("Ignore clicks", settings.locked, with(&|s| s.locked ^= true), choose) }
            </fieldset>
        </>
    }
}

/// Drops what means nothing, or something else, in the new mode.
fn switch_mode(settings: &mut Settings, mode: Mode) {
    let queens = settings
        .given
        .queens()
        .fold(settings.queens, Placement::with);
    let queens = match mode {
        _ if mode == settings.mode => return,
        Mode::Play => queens,
        _ if queens.clashes().next().is_none() => queens,
        _ => Placement::empty(queens.size()),
    };
    *settings = Settings {
        look: settings.look,
        ..Settings::of(mode, queens)
    };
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
