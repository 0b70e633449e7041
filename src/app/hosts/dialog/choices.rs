//! What to show: the kind of figure, its main fields, and the rest under a fold. Each is offered where it applies.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    kinds::{self, FigureKind},
    subject::{Edit, Subject},
};
use crate::{
    app::hosts::titles,
    app::layout::method_choice,
    app::widgets::{
        controls::{icon_button, select, switch},
        dom, icons,
    },
    figure::drawing::numbers::Number,
    figure::settings::{Chapter, Input, Medium, Panel, SETTING, Setting, Settings, Usage, View},
    puzzle::methods::Measure,
    words::{Lang, Locale, keyword::Keyword},
};

/// A value's name, as a list or a switch shows it.
type Title<K> = fn(K, Lang) -> &'static str;

struct Form<'a> {
    subject: &'a Subject,
    /// A scene has no range, and a story's panels are the whole figure's.
    is_scene: bool,
    usage: Usage<'a>,
    edit: &'a Callback<Edit>,
    lang: Lang,
}

pub(super) fn view(subject: &Subject, is_scene: bool, medium: Medium, edit: &Callback<Edit>, lang: Lang) -> Html {
    let form = Form { subject, is_scene, usage: subject.link().usage(medium), edit, lang };
    let (is_diagram, is_strip) = (subject.kind == FigureKind::Diagram, subject.kind == FigureKind::Strip);
    let has_queens_first = is_diagram || subject.kind == FigureKind::Play;
    let queens = form.field(&SETTING.queens, tr!(lang, "Queens"), tr!(lang, "none"));
    html! {
        <>
            { kinds::choice(subject.kind, &edit.reform(Edit::Kind), lang) }
            <div class="pairs">
                { form.board() }
                if has_queens_first { { queens.clone() } }
                if is_strip { { form.range() } } else { { form.step() } }
            </div>
            if is_diagram { { form.numbers() } }
            <details class="more">
                <summary>{ tr!(lang, "More settings") }</summary>
                <div class="pairs">
                    if !has_queens_first { { queens } }
                    if is_strip { { form.step() } } else { { form.range() } }
                    { form.tree() }{ form.look() }
                </div>
                { form.flags() }
                { form.panels() }
                if !is_diagram { { form.numbers() } }
                { form.marks() }
            </details>
        </>
    }
}

impl Form<'_> {
    fn offers(&self, setting: &Setting) -> bool {
        self.subject.offers(setting, self.usage.medium)
    }

    fn board(&self) -> Html {
        let (lang, settings) = (self.lang, self.usage.settings);
        let unchosen =
            if self.subject.kind == FigureKind::Compare { tr!(lang, "All, in a race") } else { tr!(lang, "Auto") };
        let (methods, method) = method_choice::options(unchosen, settings, lang);
        let chapters = titled(Chapter::title, lang);
        let inputs =
            [("Python", Input::Python), ("JavaScript", Input::JavaScript), (tr!(lang, "Output"), Input::Output)];
        let set_method = self.set(method_choice::choose);
        let set_chapter = self.set(|settings, chapter| *settings = Settings { chapter, scene: 1, ..settings.clone() });
        html! {
            <>
                if self.offers(&SETTING.input) {
                    { list(tr!(lang, "What is in the box"), &inputs, settings.input, self.set(|settings, input| settings.input = input)) }
                }
                { self.field(&SETTING.size, tr!(lang, "Board size"), "8") }
                if self.offers(&SETTING.method) { { list(tr!(lang, "Method"), &methods, method, set_method) } }
                { self.field(&SETTING.seed, tr!(lang, "Random seed"), "1") }
                { self.field(&SETTING.start, tr!(lang, "Start from"), tr!(lang, "a random board")) }
                { self.field(&SETTING.sideways, tr!(lang, "Sideways moves"), "0") }
                if self.offers(&SETTING.measure) {
                    { list(tr!(lang, "Measure"), &titled(Measure::title, lang), settings.measure, self.set(|settings, measure| settings.measure = measure)) }
                }
                if self.offers(&SETTING.chapter) { { list(tr!(lang, "Chapter"), &chapters, settings.chapter, set_chapter) } }
            </>
        }
    }

    /// A scene's moment is found by stepping to it.
    fn step(&self) -> Html {
        let (lang, settings) = (self.lang, self.usage.settings);
        let no_step = if settings.view == View::Board { tr!(lang, "first") } else { tr!(lang, "whole") };
        let go = |step: Option<u64>| step.map(|step| self.set(move |settings, ()| settings.step = Some(step)));
        let now = settings.step.unwrap_or(0);
        html! {
            if self.offers(&SETTING.step) {
                <div class={classes!("stepper", self.is_scene.then_some("wide"))}>
                    { self.field(&SETTING.step, tr!(lang, "At step"), no_step) }
                    if self.is_scene {
                        { icon_button(tr!(lang, "One step earlier"), icons::BACK, go(now.checked_sub(1))) }
                        { icon_button(tr!(lang, "One step later"), icons::FORWARD, go(now.checked_add(1))) }
                    }
                </div>
            }
        }
    }

    fn look(&self) -> Html {
        let (lang, settings) = (self.lang, self.usage.settings);
        let mut langs = vec![(tr!(lang, "The post’s"), "")];
        langs.extend(Locale::ALL.iter().map(|locale| (locale.name, locale.tag)));
        let tag = Locale::matching(&settings.lang).map_or("", |locale| locale.tag);
        let labels = titled_or_default(titles::labels, lang);
        let set_theme = self.set(|settings, theme| settings.theme = theme);
        let set_labels = self.set(|settings, labels| settings.labels = labels);
        let set_lang = self.set(|settings, tag: &'static str| settings.lang = tag.to_owned());
        html! {
            <>
                { list(tr!(lang, "Theme"), &titled(titles::theme, lang), settings.theme, set_theme) }
                if self.offers(&SETTING.labels) {
                    { list(tr!(lang, "Labels"), &labels, settings.labels, set_labels) }
                }
                { list(tr!(lang, "Figure language"), &langs, tag, set_lang) }
            </>
        }
    }

    fn tree(&self) -> Html {
        let (lang, settings) = (self.lang, self.usage.settings);
        let set_nodes = self.set(|settings, nodes| settings.nodes = nodes);
        html! {
            if self.offers(&SETTING.nodes) {
                { list(tr!(lang, "Nodes"), &titled_or_default(titles::nodes, lang), settings.nodes, set_nodes) }
                { self.field(&SETTING.depth, tr!(lang, "Depth"), tr!(lang, "auto")) }
                <div class="wide">{ self.field(&SETTING.expand, tr!(lang, "Only path to open"), tr!(lang, "all")) }</div>
                { self.flag(&SETTING.rejected, tr!(lang, "Rejected tries"), |settings| &mut settings.rejected) }
                { self.flag(&SETTING.numbered, tr!(lang, "Numbered"), |settings| &mut settings.numbered) }
                { self.flag(&SETTING.levels, tr!(lang, "Name the levels"), |settings| &mut settings.levels) }
            }
        }
    }

    fn range(&self) -> Html {
        let (lang, view) = (self.lang, self.usage.settings.view);
        html! {
            if !self.is_scene || view != View::Board {
                { self.field(&SETTING.from, tr!(lang, "From step"), tr!(lang, "first")) }
                { self.field(&SETTING.to, tr!(lang, "To step"), if view == View::Strip { tr!(lang, "auto") } else { tr!(lang, "last") }) }
            }
        }
    }

    fn flags(&self) -> Html {
        let lang = self.lang;
        html! {
            <div class="pairs">
                { self.flag(&SETTING.autoplay, tr!(lang, "Autoplay"), |settings| &mut settings.autoplay) }
                { self.flag(&SETTING.looping, tr!(lang, "Loop"), |settings| &mut settings.looping) }
                { self.flag(&SETTING.brief, tr!(lang, "Skip attacked"), |settings| &mut settings.brief) }
                { self.flag(&SETTING.unique, tr!(lang, "One per family"), |settings| &mut settings.unique) }
                { self.flag(&SETTING.heat, tr!(lang, "Heat map"), |settings| &mut settings.heat) }
                { self.flag(&SETTING.locked, tr!(lang, "Ignore clicks"), |settings| &mut settings.locked) }
            </div>
        }
    }

    fn panels(&self) -> Html {
        let (lang, chosen) = (self.lang, self.usage.settings.panels);
        if !self.offers(&SETTING.panels) {
            return Html::default();
        }
        let is_offered = |&panel: &Panel| match panel {
            // An image has no buttons, and an author's listing is always shown.
            Panel::Controls if !self.usage.is_live() => false,
            Panel::Code if !self.usage.settings.listing.is_empty() => false,
            _ => self.usage.can_show(panel),
        };
        let flip = self.set(|settings, panel| settings.panels.toggle(panel));
        html! {
            <fieldset class="pairs">
                <legend>{ tr!(lang, "Panels") }</legend>
                for panel in Panel::all().filter(is_offered) {
                    { switch(titles::panel(panel, lang), chosen.has(panel), flip.reform(move |()| panel)) }
                }
            </fieldset>
        }
    }

    fn numbers(&self) -> Html {
        let (lang, chosen) = (self.lang, self.usage.settings.numbers);
        let flip = self.set(|settings, number| settings.numbers.toggle(number));
        html! {
            if self.offers(&SETTING.numbers) {
                <fieldset class="pairs">
                    <legend>{ tr!(lang, "Numbers in the squares") }</legend>
                    for number in Number::all() {
                        { switch(titles::number(number, lang), chosen.has(number), flip.reform(move |()| number)) }
                    }
                </fieldset>
            }
        }
    }

    fn marks(&self) -> Html {
        let lang = self.lang;
        html! {
            if self.offers(&SETTING.highlight) {
                <div class="pairs">
                    { self.field(&SETTING.highlight, tr!(lang, "Highlight"), "b3 red:h") }
                    { self.field(&SETTING.arrows, tr!(lang, "Arrows"), "a4-c2") }
                    { self.field(&SETTING.rays, tr!(lang, "Rays"), "b3") }
                    { self.field(&SETTING.text, tr!(lang, "Text"), "b3:12") }
                </div>
            }
        }
    }

    /// Nothing, if the setting does not apply.
    fn field(&self, setting: &'static Setting, label: &'static str, placeholder: &'static str) -> Html {
        if !self.offers(setting) {
            return Html::default();
        }
        let typed = self.edit.reform(move |text| Edit::Type(setting, text));
        text_field(setting.name, label, placeholder, &self.subject.text(setting), typed)
    }

    /// Nothing, if the setting does not apply.
    fn flag(&self, setting: &Setting, label: &'static str, value: fn(&mut Settings) -> &mut bool) -> Html {
        if !self.offers(setting) {
            return Html::default();
        }
        let is_on = *value(&mut self.usage.settings.clone());
        switch(label, is_on, self.set(move |settings, ()| *value(settings) = !is_on))
    }

    fn set<T: Copy + 'static>(&self, set: impl Fn(&mut Settings, T) + Copy + 'static) -> Callback<T> {
        self.edit.reform(move |value| Edit::Set(Rc::new(move |settings| set(settings, value))))
    }
}

/// Every value, with its title.
fn titled<K: Keyword>(title: Title<K>, lang: Lang) -> Vec<(&'static str, K)> {
    K::all().map(|value| (title(value, lang), value)).collect()
}

/// The same, for a setting that can be left to us.
fn titled_or_default<K: Keyword>(title: Title<K>, lang: Lang) -> Vec<(&'static str, Option<K>)> {
    let mut options = vec![(tr!(lang, "Default"), None)];
    options.extend(K::all().map(|value| (title(value, lang), Some(value))));
    options
}

pub(super) fn list<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: &[(&'static str, T)],
    chosen: T,
    choose: Callback<T>,
) -> Html {
    html! { <label><span>{ label }</span>{ select(label, options, chosen, choose) }</label> }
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
            <span class="field">
                <input type="text" {name} autocomplete="off" spellcheck="false" {placeholder}
                    value={text.to_owned()} {oninput} />
            </span>
        </label>
    }
}
