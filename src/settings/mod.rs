//! The settings of a link or an element: their one parser, and the way back to text.

mod given;
mod keyword;
mod look;
mod mode;
mod panels;
mod span;
mod speed;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use keyword::Keyword;
pub(crate) use look::{AttackMarks, Labels, Language, Look, Shortcuts, Theme};
pub(crate) use mode::{Chapter, Host, Mode};
pub(crate) use panels::{Panel, Panels};
pub(crate) use span::Span;
pub(crate) use speed::Speed;
pub(crate) use values::{read_pins, read_queens, read_seed, read_size, read_solution_number};

use self::{given::Given, values::read_number};
use crate::{
    board::{Placement, Size, Symmetry},
    methods::Method,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) mode: Mode,
    /// Carries the board size, `n`, too.
    pub(crate) queens: Placement,
    /// In Play: the queens of a puzzle, which cannot be lifted.
    pub(crate) given: Placement,
    pub(crate) step: Option<u64>,
    pub(crate) span: Span,
    pub(crate) chapter: Chapter,
    /// Within the chapter, from 1.
    pub(crate) scene: u64,
    /// The number, from 1, of the solution to open or to go to.
    pub(crate) solution: Option<u64>,
    /// In Solutions: the member of that solution's family to show.
    pub(crate) member: Symmetry,
    /// In Solutions: one of each family.
    pub(crate) unique: bool,
    pub(crate) heat: bool,
    /// In Compare: the one method to show.
    pub(crate) method: Option<Method>,
    pub(crate) seed: u64,
    pub(crate) speed: Speed,
    pub(crate) autoplay: bool,
    pub(crate) looping: bool,
    /// Clicks do not change the board.
    pub(crate) locked: bool,
    pub(crate) brief: bool,
    pub(crate) practice: bool,
    pub(crate) look: Look,
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(Mode::default(), Placement::empty(Size::CHESSBOARD))
    }
}

impl Settings {
    /// The defaults, but for the mode and the board.
    pub(crate) fn of(mode: Mode, queens: Placement) -> Self {
        Self {
            mode,
            queens,
            given: Placement::empty(queens.size()),
            step: None,
            span: Span::default(),
            looping: false,
            locked: false,
            chapter: Chapter::default(),
            scene: 1,
            solution: None,
            member: Symmetry::Identity,
            unique: false,
            heat: false,
            method: None,
            seed: 1,
            speed: Speed::default(),
            autoplay: false,
            brief: false,
            practice: false,
            look: Look::default(),
        }
    }

    /// Reads a query string. A bad value leaves its default, and adds a sentence to the list.
    pub(crate) fn parse(query: &str, host: Host) -> (Self, Vec<String>) {
        let mut given = Given::new(query);
        let size = given.read("n", read_size).unwrap_or(Size::CHESSBOARD);
        let empty = Placement::empty(size);
        let span = Span::read(&mut given);
        let mut settings = Self {
            mode: given.read("mode", Keyword::parse).unwrap_or_default(),
            queens: empty,
            given: given
                .read("given", |text| read_pins(size, text))
                .unwrap_or(empty),
            step: given.read("step", |text| read_number(text, span.first(), span.last())),
            span,
            chapter: given.read("chapter", Keyword::parse).unwrap_or_default(),
            scene: given
                .read("scene", |text| read_number(text, 1, 99))
                .unwrap_or(1),
            solution: given.read("solution", read_solution_number),
            member: given
                .read("member", Keyword::parse)
                .unwrap_or(Symmetry::Identity),
            unique: given.flag("unique"),
            heat: given.flag("heat"),
            method: given.read("method", Keyword::parse),
            seed: given.read("seed", read_seed).unwrap_or(1),
            speed: given.read("speed", str::parse).unwrap_or_default(),
            autoplay: given.flag("autoplay"),
            looping: given.flag("loop"),
            locked: given.flag("locked") || !span.is_whole(),
            brief: given.flag("brief"),
            practice: given.flag("practice"),
            look: Look {
                panels: given.read("panels", str::parse).unwrap_or(host.panels()),
                language: given.read("language", Keyword::parse).unwrap_or_default(),
                attacks: given.read("attacks", Keyword::parse).unwrap_or_default(),
                labels: given.read("labels", Keyword::parse).unwrap_or_default(),
                theme: given.read("theme", Keyword::parse).unwrap_or_default(),
                shortcuts: given.read("shortcuts", Keyword::parse).unwrap_or_default(),
            },
        };
        let queens = given.read("queens", |text| match settings.mode {
            Mode::Search if !settings.is_diagram() => read_pins(size, text),
            Mode::Solutions => read_pins(size, text),
            _ => read_queens(size, text),
        });
        settings.queens = queens.unwrap_or(empty);
        (settings, given.problems)
    }

    /// What carries over to another mode: the look, the size, and the queens where they can stand there.
    pub(crate) fn in_mode(&self, mode: Mode) -> Self {
        let queens = self.given.queens().fold(self.queens, Placement::with);
        let queens = match mode {
            _ if mode == self.mode => return self.clone(),
            _ if !mode.has_size() => Self::default().queens,
            Mode::Play => queens,
            Mode::Search | Mode::Solutions
                if queens.clashes().next().is_none() && !queens.is_solution() =>
            {
                queens
            }
            _ => Placement::empty(queens.size()),
        };
        Self {
            look: self.look,
            ..Self::of(mode, queens)
        }
    }

    /// Whether the two differ only in how the same board and moment are shown or played.
    pub(crate) fn is_same_moment(&self, other: &Self) -> bool {
        let Self {
            speed,
            autoplay,
            looping,
            brief,
            practice,
            heat,
            look,
            ..
        } = *other;
        self.is_diagram() == other.is_diagram()
            && *other
                == Self {
                    speed,
                    autoplay,
                    looping,
                    brief,
                    practice,
                    heat,
                    look,
                    ..self.clone()
                }
    }

    /// Whether this is a picture of its queens, with no search under way.
    pub(crate) fn is_diagram(&self) -> bool {
        let is_still = self.step.unwrap_or(0) == 0
            && self.solution.is_none()
            && self.span.is_whole()
            && !self.autoplay;
        self.locked && self.look.panels == Panels::NONE && is_still
    }

    /// The shortest query string that reads back as these settings.
    pub(crate) fn to_query(&self, host: Host) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in self.changes(host) {
            match value {
                Some(value) => query.append_pair(name, &value),
                None => query.append_key_only(name),
            };
        }
        query.finish()
    }

    /// The settings that differ from the defaults. A flag has no value.
    pub(crate) fn changes(
        &self,
        host: Host,
    ) -> impl Iterator<Item = (&'static str, Option<String>)> {
        let mut defaults = Self::default();
        defaults.look.panels = host.panels();
        let pairs = self.pairs().into_iter().zip(defaults.pairs());
        pairs
            .filter(|(pair, default)| pair != default)
            .map(|((name, value), _)| (name, (value != "true").then_some(value)))
    }

    fn pairs(&self) -> Vec<(&'static str, String)> {
        let number =
            |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
        vec![
            ("mode", self.mode.word().to_owned()),
            ("n", self.queens.size().to_string()),
            ("given", self.given.to_string()),
            ("queens", self.queens.to_string()),
            ("step", number(self.step)),
            ("from", number(self.span.from)),
            ("to", number(self.span.to)),
            ("chapter", self.chapter.word().to_owned()),
            ("scene", self.scene.to_string()),
            ("unique", self.unique.to_string()),
            ("heat", self.heat.to_string()),
            ("solution", number(self.solution)),
            ("member", self.member.word().to_owned()),
            ("method", self.method.map_or("", Keyword::word).to_owned()),
            ("seed", self.seed.to_string()),
            ("speed", self.speed.to_string()),
            ("autoplay", self.autoplay.to_string()),
            ("loop", self.looping.to_string()),
            ("locked", (self.locked && self.span.is_whole()).to_string()),
            ("brief", self.brief.to_string()),
            ("practice", self.practice.to_string()),
            ("panels", self.look.panels.to_string()),
            ("language", self.look.language.word().to_owned()),
            ("attacks", self.look.attacks.word().to_owned()),
            ("labels", self.look.labels.word().to_owned()),
            ("theme", self.look.theme.word().to_owned()),
            ("shortcuts", self.look.shortcuts.word().to_owned()),
        ]
    }
}
