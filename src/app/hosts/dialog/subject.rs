//! What a figure or one of its scenes shows, as the author has typed it so far.

use std::rc::Rc;

use super::kinds::FigureKind;
use crate::{
    figure::drawing::{
        Labels,
        marks::{Arrow, Highlight, Marks, Named, SquareText},
    },
    figure::settings::{Host, Kind, Medium, Panel, Panels, Problem, Query, SETTING, Setting, Settings, Story},
    modes::Link,
};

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
    Kind(FigureKind),
    /// From a switch or a list.
    Set(Rc<dyn Fn(&mut Settings)>),
    /// From a text field.
    Type(&'static Setting, String),
    Mark(Mark),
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
pub(super) struct Subject {
    pub(super) kind: FigureKind,
    /// It keeps the settings that do not apply just now, so that they come back with their fields.
    link: Link,
    /// The text in a field, by its setting's name, while it is wrong or is not how the link would write it.
    typed: Vec<(&'static str, String)>,
    /// What is wrong with those texts.
    problems: Vec<Problem>,
    /// The other kinds that the author has looked at, as they left them.
    left: Vec<(FigureKind, Settings)>,
}

impl Subject {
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
        Self::of(FigureKind::of(page), link)
    }

    pub(super) fn of(kind: FigureKind, mut link: Link) -> Self {
        link.mode = link.written_mode();
        link.settings.story = Story::default();
        if kind == FigureKind::Diagram {
            link.settings.locked = false;
        }
        Self { kind, link, typed: Vec::new(), problems: Vec::new(), left: Vec::new() }
    }

    pub(super) fn link(&self) -> &Link {
        &self.link
    }

    /// The texts that the link does not hold.
    pub(super) fn typed(&self) -> &[(&'static str, String)] {
        &self.typed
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
            Edit::Kind(kind) if kind == self.kind => {}
            Edit::Kind(kind) => self.turn_to(kind),
            Edit::Set(set) => {
                let Settings { method, pick, unique, .. } = self.link.settings;
                self.change(&*set);
                let now = &self.link.settings;
                if (now.method, now.pick, now.unique) != (method, pick, unique) {
                    self.forget_moment();
                }
            }
            Edit::Type(setting, text) => {
                let of_the_run = [&SETTING.size, &SETTING.queens, &SETTING.seed, &SETTING.start, &SETTING.sideways];
                if of_the_run.iter().any(|other| other.name == setting.name) {
                    self.forget_moment();
                }
                self.set_text(setting, text);
            }
            Edit::Mark(mark) => self.change(|settings| match mark {
                Mark::Highlight(highlight) => toggle_in(&mut settings.highlight, highlight),
                Mark::Rays(square) => toggle_in(&mut settings.rays, square),
                Mark::Arrow(arrow) => toggle_in(&mut settings.arrows, arrow),
                Mark::Text(square) => toggle_in(&mut settings.text, SquareText(square, "?".to_owned())),
            }),
        }
    }

    pub(super) fn set_text(&mut self, setting: &'static Setting, text: String) {
        self.typed.retain(|(name, _)| *name != setting.name);
        self.typed.push((setting.name, text));
        self.read_texts();
    }

    /// It keeps what it can of the board, and the author's words. A kind that was left comes back at its moment.
    fn turn_to(&mut self, kind: FigureKind) {
        let (mode, view) = kind.mode_and_view();
        let mut left = std::mem::take(&mut self.left);
        left.retain(|(other, _)| *other != self.kind);
        left.push((self.kind, self.link.settings.clone()));
        if mode != self.link.mode {
            let Settings { caption, listing, .. } = self.link.settings.clone();
            let carried = self.link.carried_to(mode);
            *self = Self::of(kind, Link { mode, settings: Settings { caption, listing, ..carried.settings } });
        }
        self.kind = kind;
        self.forget_moment();
        self.change(|settings| {
            settings.view = view;
            if let Some((_, before)) = left.iter().find(|(other, _)| *other == kind)
                && !before.differs(&[Kind::Board], settings)
            {
                settings.copy(&[Kind::Moment], before);
                if settings.marks() == Marks::default() {
                    settings.set_marks(before.marks());
                }
            }
        });
        self.left = left;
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

    /// Whether the dialog has a field for the setting. A diagram has no steps, and nothing but its board.
    pub(super) fn offers(&self, setting: &Setting, medium: Medium) -> bool {
        let moving = [&SETTING.step, &SETTING.from, &SETTING.to, &SETTING.autoplay, &SETTING.looping, &SETTING.brief];
        let beside = [&SETTING.panels, &SETTING.locked, &SETTING.listing];
        let is_left_out = moving.iter().chain(&beside).any(|other| other.name == setting.name);
        self.link.usage(medium).applies(setting) && !(self.kind == FigureKind::Diagram && is_left_out)
    }

    /// Its link, without the settings that do not apply to it.
    pub(super) fn applied(&self, medium: Medium) -> Link {
        let mut link = self.link.clone();
        if self.kind == FigureKind::Diagram {
            link.settings.copy(&[Kind::Moment], &Settings::default());
            let (autoplay, looping, listing) = Default::default();
            link.settings = Settings {
                from: None,
                to: None,
                autoplay,
                looping,
                listing,
                locked: true,
                panels: Panels::NONE,
                ..link.settings
            };
        }
        let speed = link.settings.speed;
        let mut link = link.applied(medium);
        // It is yet to be told whether an image moves.
        if medium == Medium::MovingImage {
            link.settings.speed = speed;
        }
        link
    }

    /// The author could not mend a field that is not shown.
    pub(super) fn problems(&self, medium: Medium) -> Vec<Problem> {
        let is_shown = |problem: &&Problem| {
            TEXT_SETTINGS.iter().any(|setting| is_about(problem, setting) && self.offers(setting, medium))
        };
        self.problems.iter().filter(is_shown).filter(|problem| !self.is_step_outside(problem)).cloned().collect()
    }

    /// The step may be the page's, so a range that leaves it out is no mistake.
    pub(super) fn has_step_outside_range(&self) -> bool {
        self.problems.iter().any(|problem| self.is_step_outside(problem))
    }

    fn is_step_outside(&self, problem: &Problem) -> bool {
        is_about(problem, &SETTING.step)
            && self.text(&SETTING.step).parse::<u64>().is_ok()
            && !self.link.settings.span().is_whole()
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

pub(super) fn toggle_in<T: PartialEq>(marks: &mut Vec<T>, mark: T) {
    match marks.iter().position(|other| *other == mark) {
        Some(at) => drop(marks.remove(at)),
        None => marks.push(mark),
    }
}
