//! The figure as the author has made it so far, and the ready figures to start from.

use std::rc::Rc;

use crate::{
    figure::drawing::{
        Labels,
        marks::{Arrow, Highlight, Named, SquareText},
    },
    figure::settings::{Host, Kind, Medium, Panel, Problem, Query, SETTING, Setting, Settings, View},
    modes::{Link, Mode},
    puzzle::board::Size,
};

/// Enough to find the end of a search up to n = 9.
const QUICK_SLICES: u32 = 8;

/// A figure to start from.
pub(super) struct ReadyFigure {
    pub(super) name: &'static str,
    query: &'static str,
    /// The page's board is kept where it is at most this size.
    largest: u8,
}

pub(super) const READY_FIGURES: [ReadyFigure; 6] = [
    ReadyFigure { name: msg!("Walkthrough"), query: "mode=walkthrough", largest: 0 },
    ReadyFigure { name: msg!("Tree"), query: "n=4&view=tree", largest: 5 },
    ReadyFigure { name: msg!("Map"), query: "n=8&view=map", largest: 12 },
    ReadyFigure { name: msg!("Filmstrip"), query: "n=4&view=strip&from=1&to=21&brief", largest: 0 },
    ReadyFigure { name: msg!("All solutions"), query: "n=8&view=gallery", largest: 8 },
    ReadyFigure { name: msg!("Diagonals"), query: "n=5&numbers=sum+difference&locked&panels=none", largest: 0 },
];

/// The settings that are read from text. One can make another wrong, as a smaller board does its queens, so they are
/// read together. A puzzle's queens have no field, but they too depend on the size.
const TEXT_SETTINGS: [&Setting; 13] = [
    &SETTING.size,
    &SETTING.given,
    &SETTING.queens,
    &SETTING.depth,
    &SETTING.expand,
    &SETTING.from,
    &SETTING.to,
    &SETTING.step,
    &SETTING.highlight,
    &SETTING.rays,
    &SETTING.arrows,
    &SETTING.text,
    &SETTING.caption,
];

/// What a control of the dialog asks for.
#[derive(Clone)]
pub(super) enum Edit {
    Mode(Mode),
    View(View),
    /// From a switch or a list.
    Set(Rc<dyn Fn(&mut Settings)>),
    /// From a text field.
    Type(&'static Setting, String),
}

/// What a click or a drag on the preview adds to the board, or takes off it if it is there.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Highlight(Highlight),
    Rays(Named),
    Arrow(Arrow),
    Text(Named),
}

#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    /// It keeps the settings that do not apply just now, so that they come back with their fields.
    link: Link,
    /// The text in a field, by its setting's name, while it is wrong or is not how the link would write it.
    typed: Vec<(&'static str, String)>,
    /// What is wrong with those texts.
    problems: Vec<Problem>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(Link { mode: Mode::Search, settings: Settings::on(Host::Embed) })
    }
}

impl Draft {
    /// The page as it stands: still, and with few panels but those that the author has opened.
    pub(super) fn of_moment(page: &Link) -> Self {
        let mut link = page.clone();
        let settings = &mut link.settings;
        let opened = settings.panels.iter().filter(|&panel| !Host::Page.panels().has(panel));
        settings.panels = opened.chain(Host::Embed.panels().iter()).collect();
        settings.autoplay = false;
        settings.speed = settings.speed.or_default();
        // The page picks its labels by the panels, and a figure does not.
        if settings.panels.has(Panel::Code) {
            settings.labels.get_or_insert(Labels::Index);
        }
        Self::of(link)
    }

    pub(super) fn ready(figure: &ReadyFigure, page: &Link) -> Self {
        let mut link = Link::parse(figure.query, Host::Embed).0;
        let (settings, own) = (&mut link.settings, page.carried_to(Mode::Search).settings);
        if own.size.get() <= figure.largest {
            settings.resize(own.size);
            settings.queens = own.queens;
            settings.order = own.order;
        }
        settings.labels = own.labels;
        settings.theme = own.theme;
        settings.lang = own.lang;
        Self::of(link)
    }

    fn of(link: Link) -> Self {
        Self { link, typed: Vec::new(), problems: Vec::new() }
    }

    pub(super) fn link(&self) -> &Link {
        &self.link
    }

    /// What the setting's field shows. It is empty at the default.
    pub(super) fn text(&self, setting: &Setting) -> String {
        match self.typed.iter().find(|(name, _)| *name == setting.name) {
            Some((_, text)) => text.clone(),
            None => written(setting, &self.link.settings),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        match edit {
            // This keeps what it can of the board, and nothing that belongs to the old mode alone.
            Edit::Mode(mode) => *self = Self::of(self.link.carried_to(mode)),
            Edit::View(view) => {
                self.forget_moment();
                self.change(|settings| turn_to_view(settings, view));
            }
            Edit::Set(set) => {
                let Settings { method, unique, .. } = self.link.settings;
                self.change(&*set);
                if self.link.settings.method != method || self.link.settings.unique != unique {
                    self.forget_moment();
                }
            }
            Edit::Type(setting, text) => {
                if setting.name == SETTING.size.name || setting.name == SETTING.queens.name {
                    self.forget_moment();
                }
                self.typed.retain(|(name, _)| *name != setting.name);
                self.typed.push((setting.name, text));
                self.read_texts();
            }
        }
    }

    pub(super) fn toggle(&mut self, mark: Mark) {
        self.change(|settings| match mark {
            Mark::Highlight(highlight) => toggle_in(&mut settings.highlight, highlight),
            Mark::Rays(square) => toggle_in(&mut settings.rays, square),
            Mark::Arrow(arrow) => toggle_in(&mut settings.arrows, arrow),
            Mark::Text(square) => toggle_in(&mut settings.text, SquareText(square, "?".to_owned())),
        });
    }

    /// A value that this changes replaces whatever was typed in its field.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.link.settings.clone();
        change(&mut self.link.settings);
        for setting in before.differences(&self.link.settings) {
            self.typed.retain(|(name, _)| *name != setting.name);
        }
        self.read_texts();
    }

    /// Takes back the change from `before` to `after`, apart from the settings that the author has changed since.
    pub(super) fn take_back(&mut self, before: &Settings, after: &Settings) {
        self.change(|settings| {
            for setting in before.differences(after) {
                if (setting.text)(settings) == (setting.text)(after) {
                    (setting.copy)(settings, before);
                }
            }
        });
    }

    /// The figure without the settings that do not apply to it, the size of its board, and what is wrong with it.
    pub(super) fn figure(&self, medium: Medium) -> (Link, Size, Vec<Problem>) {
        let mut problems = self.problems.clone();
        // The author could not mend a field that is not shown.
        for setting in TEXT_SETTINGS {
            if !self.link.usage(medium).applies(setting) {
                problems.retain(|problem| !is_about(problem, setting));
            }
        }
        let link = self.link.applied(medium);
        // Whether the range lies within the search shows only by running it, as far as that is quick.
        let mut state = link.mode.open(&link.settings, Host::Embed);
        for _ in 0..QUICK_SLICES {
            if state.has_work() {
                state.work();
            }
        }
        problems.extend(state.take_problems());
        (link, state.picture().queens.size(), problems)
    }

    /// Another board or view starts at its first moment.
    fn forget_moment(&mut self) {
        self.typed.retain(|(name, _)| *name != SETTING.step.name);
        self.change(|settings| settings.copy(&[Kind::Moment], &Settings::default()));
    }

    /// Reads every text field into the link. A setting whose text is wrong goes back to its default.
    fn read_texts(&mut self) {
        let texts = TEXT_SETTINGS.map(|setting| (setting, self.text(setting)));
        let defaults = Settings::default();
        let mut query = Query(Vec::new());
        for (setting, text) in &texts {
            (setting.copy)(&mut self.link.settings, &defaults);
            if !text.trim().is_empty() {
                query.0.push((setting.name.to_owned(), text.clone()));
            }
        }
        self.problems = self.link.settings.read(&query);
        // The figure opens on the page's step, unless the range leaves that out.
        if query.value(SETTING.step.name).is_some_and(|text| text.parse::<u64>().is_ok()) {
            self.problems.retain(|problem| !is_about(problem, &SETTING.step));
        }
        self.typed.clear();
        for (setting, text) in texts {
            if text != written(setting, &self.link.settings) {
                self.typed.push((setting.name, text));
            }
        }
    }
}

/// A setting's value as text, or nothing if it is at its default.
fn written(setting: &Setting, settings: &Settings) -> String {
    let text = (setting.text)(settings);
    if text == (setting.text)(&Settings::default()) { String::new() } else { text }
}

fn is_about(problem: &Problem, setting: &Setting) -> bool {
    matches!(problem, Problem::BadValue { name, .. } if *name == setting.name)
}

/// A view of a large search starts with a part of it, which fits.
fn turn_to_view(settings: &mut Settings, view: View) {
    let is_large = settings.size.get() > 4;
    settings.view = view;
    match view {
        View::Tree if is_large && settings.depth.is_none() => settings.depth = Some(1),
        View::Strip if is_large && settings.span().is_whole() => settings.to = Some(11),
        _ => {}
    }
}

fn toggle_in<T: PartialEq>(marks: &mut Vec<T>, mark: T) {
    match marks.iter().position(|other| *other == mark) {
        Some(at) => drop(marks.remove(at)),
        None => marks.push(mark),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(query: &str) -> Draft {
        Draft::of(Link::parse(query, Host::Embed).0)
    }

    /// The snippet's query string, and how many problems there are.
    fn outcome(draft: &Draft) -> (String, usize) {
        let (link, _, problems) = draft.figure(Medium::Embed);
        (link.to_query(Host::Embed), problems.len())
    }

    #[test]
    fn queens_outlast_the_sizes_on_the_way_to_the_one_that_is_meant() {
        let mut draft = draft("queens=b4&highlight=c");
        draft.edit(Edit::Type(&SETTING.size, "1".to_owned()));
        assert_eq!(outcome(&draft).1, 2);
        draft.edit(Edit::Type(&SETTING.size, "12".to_owned()));
        assert_eq!(outcome(&draft), ("n=12&queens=b4&highlight=c".to_owned(), 0));
        assert_eq!(draft.typed, []);
    }

    #[test]
    fn an_unfinished_text_stays_as_it_is_typed() {
        let mut draft = draft("");
        for text in ["B3 ", "b3 z"] {
            draft.edit(Edit::Type(&SETTING.rays, text.to_owned()));
            assert_eq!(draft.text(&SETTING.rays), text);
        }
    }

    #[test]
    fn a_hidden_field_neither_blocks_the_figure_nor_reaches_its_snippet() {
        let mut draft = draft("n=4&numbers=sum&locked");
        draft.edit(Edit::Type(&SETTING.arrows, "a4".to_owned()));
        draft.edit(Edit::View(View::Tree));
        assert_eq!(outcome(&draft), ("n=4&view=tree".to_owned(), 0));
        draft.edit(Edit::View(View::Board));
        assert_eq!(outcome(&draft), ("n=4&locked&numbers=sum".to_owned(), 1));
    }
}
