//! The settings that matter most to a figure in a post.

use yew::prelude::*;

use super::draft::Draft;
use crate::{
    app::hosts::titles,
    app::widgets::{
        controls::{select, switch},
        dom,
    },
    figure::settings::{Chapter, Panel, Settings, View},
    modes::{Images, Link, Mode},
    puzzle::methods::Method,
    words::{
        Lang, Locale,
        keyword::{Keyword, Set},
    },
};

/// A setting's name, and its new text.
pub(super) type Choice = (&'static str, String);

struct Controls<'a> {
    draft: &'a Draft,
    settings: &'a Settings,
    choose: &'a Callback<Choice>,
}

pub(super) fn view(
    draft: &Draft,
    Link { mode, settings }: &Link,
    is_image: bool,
    choose: &Callback<Choice>,
    lang: Lang,
) -> Html {
    let (definition, view, controls) = (mode.definition(), settings.view, Controls { draft, settings, choose });
    let offers = |name| match view {
        _ if is_image && name == "locked" => false,
        View::Board => definition.embed_choices.contains(&name),
        View::Tree | View::Map => ["from", "autoplay", "loop"].contains(&name),
        View::Strip => ["from", "autoplay", "loop", "brief"].contains(&name),
        View::Gallery => name == "unique",
    };
    let has_panel = |panel| match view {
        // An image does not draw these, but a diagram needs every panel off.
        _ if is_image && [Panel::Stats, Panel::Map, Panel::Solutions, Panel::Tree].contains(&panel) => {
            settings.panels.has(panel)
        }
        View::Board => definition.panels.contains(&panel),
        _ => panel == Panel::Narration || panel == Panel::Controls && settings.marks_step(),
    };
    let modes = Vec::from_iter(Mode::all().map(|mode| (mode.definition().title(lang), mode)));
    let langs = Vec::from_iter(
        [(tr!(lang, "The post’s"), "")].into_iter().chain(Locale::ALL.iter().map(|locale| (locale.name, locale.tag))),
    );
    let flags = [
        ("autoplay", tr!(lang, "Autoplay")),
        ("loop", tr!(lang, "Loop")),
        ("brief", tr!(lang, "Skip attacked")),
        ("unique", tr!(lang, "One per family")),
        ("heat", tr!(lang, "Heat map")),
        ("locked", tr!(lang, "Ignore clicks")),
    ];
    html! {
        <>
            <div class="pairs">
                <label><span>{ tr!(lang, "Mode") }</span>{ select(tr!(lang, "Mode"), &modes, *mode, choose.reform(|mode: Mode| ("mode", mode.word().to_owned()))) }</label>
                if *mode == Mode::Search { { controls.list("view", tr!(lang, "View"), titles::view, lang) } }
                if offers("method") { { controls.list("method", tr!(lang, "Method"), Method::title, lang) } }
                if !matches!(mode, Mode::Walkthrough | Mode::Check) { { controls.field("n", tr!(lang, "Board size"), "8") } }
                if matches!(mode, Mode::Search | Mode::Play | Mode::Solutions) { { controls.field("queens", tr!(lang, "Queens"), tr!(lang, "none")) } }
                if *mode == Mode::Walkthrough { { controls.list("chapter", tr!(lang, "Chapter"), Chapter::title, lang) } }
                { controls.list("theme", tr!(lang, "Theme"), titles::theme, lang) }
                { controls.list("labels", tr!(lang, "Labels"), titles::labels, lang) }
                <label><span>{ tr!(lang, "Figure language") }</span>{ select(tr!(lang, "Figure language"), &langs, Locale::matching(&settings.lang).map_or("", |locale| locale.tag), choose.reform(|tag: &str| ("lang", tag.to_owned()))) }</label>
                if view == View::Tree {
                    { controls.list("nodes", tr!(lang, "Nodes"), titles::nodes, lang) }
                    { controls.field("depth", tr!(lang, "Depth"), tr!(lang, "all")) }
                    <div class="wide">{ controls.field("expand", tr!(lang, "Only path to open"), tr!(lang, "all")) }</div>
                    { controls.flag("rejected", tr!(lang, "Rejected tries")) }
                    { controls.flag("numbered", tr!(lang, "Numbered")) }
                }
            </div>
            if offers("from") {
                <div class="range">
                    { controls.field("from", tr!(lang, "From step"), tr!(lang, "first")) }
                    { controls.field("to", tr!(lang, "To step"), tr!(lang, "last")) }
                    { controls.field("step", tr!(lang, "At step"), if view == View::Board { tr!(lang, "first") } else { tr!(lang, "whole") }) }
                </div>
            }
            <div class="pairs">for (name, label) in flags.into_iter().filter(|(name, _)| offers(name)) { { controls.flag(name, label) } }</div>
            { controls.some_of("panels", tr!(lang, "Panels"), settings.panels, titles::panel, &has_panel, lang) }
            { controls.field("caption", tr!(lang, "Your own caption"), "") }
            if definition.images != Images::None && view == View::Board {
                { controls.some_of("numbers", tr!(lang, "Numbers in the squares"), settings.numbers, titles::number, &|_| true, lang) }
                <div class="pairs">
                    { controls.field("highlight", tr!(lang, "Highlight"), "b3 h") }
                    { controls.field("arrows", tr!(lang, "Arrows"), "a4-c2") }
                    { controls.field("rays", tr!(lang, "Rays"), "b3") }
                    { controls.field("text", tr!(lang, "Text"), "b3:12") }
                </div>
            }
        </>
    }
}

impl Controls<'_> {
    fn field(&self, name: &'static str, label: &'static str, placeholder: &'static str) -> Html {
        text_field(name, label, placeholder, self.draft.get(name), self.choose.reform(move |text| (name, text)))
    }

    fn flag(&self, name: &'static str, label: &'static str) -> Html {
        let is_on = !self.draft.get(name).is_empty();
        switch(label, is_on, self.choose.reform(move |()| (name, if is_on { "" } else { "true" }.to_owned())))
    }

    /// The values of a setting that has a few.
    fn list<K: Keyword>(
        &self,
        name: &'static str,
        label: &'static str,
        title: fn(K, Lang) -> &'static str,
        lang: Lang,
    ) -> Html {
        let setting = Settings::TABLE.iter().find(|setting| setting.name == name);
        let value_in = |settings: &Settings| K::from_word(&(setting?.text)(settings));
        let default = value_in(&Settings::default()).is_none().then_some((tr!(lang, "Default"), ""));
        let options =
            Vec::from_iter(default.into_iter().chain(K::all().map(|value| (title(value, lang), value.word()))));
        let chosen = value_in(self.settings).map_or("", K::word);
        html! { <label><span>{ label }</span>{ select(label, &options, chosen, self.choose.reform(move |word: &str| (name, word.to_owned()))) }</label> }
    }

    fn some_of<K: Keyword>(
        &self,
        name: &'static str,
        legend: &'static str,
        chosen: Set<K>,
        title: fn(K, Lang) -> &'static str,
        is_offered: &dyn Fn(K) -> bool,
        lang: Lang,
    ) -> Html {
        let flip = |value| {
            let mut flipped = chosen;
            flipped.toggle(value);
            self.choose.reform(move |()| (name, flipped.to_string()))
        };
        html! {
            <fieldset class="pairs">
                <legend>{ legend }</legend>
                for value in K::all().filter(|&value| is_offered(value)) { { switch(title(value, lang), chosen.has(value), flip(value)) } }
            </fieldset>
        }
    }
}

pub(super) fn text_field(
    name: &'static str,
    label: &'static str,
    placeholder: &'static str,
    text: &str,
    typed: Callback<String>,
) -> Html {
    let oninput = typed.reform(|event: InputEvent| dom::input_value(&event));
    html! {
        <label>
            <span>{ label }</span>
            <span class="field"><input type="text" {name} autocomplete="off" spellcheck="false" {placeholder} value={text.to_owned()} {oninput} /></span>
        </label>
    }
}
