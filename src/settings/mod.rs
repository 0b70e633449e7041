//! The settings of a link: their one parser, and the way back to text.

mod given;
mod keyword;
mod look;
mod mode;
mod panels;
mod speed;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use keyword::Keyword;
pub(crate) use look::{AttackMarks, Labels, Language, Look};
pub(crate) use mode::{Chapter, Mode};
pub(crate) use panels::{Panel, Panels};
pub(crate) use speed::Speed;
pub(crate) use values::{MOST_QUEENS, read_pins, read_queens, read_size};

use self::{
    given::Given,
    values::{LAST_STEP, read_number},
};
use crate::board::{Placement, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) mode: Mode,
    /// Carries the board size, `n`, too.
    pub(crate) queens: Placement,
    /// In Play: the queens of a puzzle, which cannot be lifted.
    pub(crate) given: Placement,
    pub(crate) step: Option<u64>,
    pub(crate) chapter: Chapter,
    /// Within the chapter, from 1.
    pub(crate) scene: u64,
    pub(crate) speed: Speed,
    pub(crate) autoplay: bool,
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
            chapter: Chapter::default(),
            scene: 1,
            speed: Speed::default(),
            autoplay: false,
            brief: false,
            practice: false,
            look: Look::default(),
        }
    }

    /// Reads a query string. A bad value leaves its default, and adds a sentence to the list.
    pub(crate) fn parse(query: &str) -> (Self, Vec<String>) {
        let mut given = Given::new(query);
        let mode = given.read("mode", Keyword::parse).unwrap_or_default();
        let size = given.read("n", read_size).unwrap_or(Size::CHESSBOARD);
        let empty = Placement::empty(size);
        let queens = given.read("queens", |text| match mode {
            Mode::Search => read_pins(size, text),
            _ => read_queens(size, text),
        });
        let settings = Self {
            mode,
            queens: queens.unwrap_or(empty),
            given: given
                .read("given", |text| read_pins(size, text))
                .unwrap_or(empty),
            step: given.read("step", |text| read_number(text, 0, LAST_STEP)),
            chapter: given.read("chapter", Keyword::parse).unwrap_or_default(),
            scene: given
                .read("scene", |text| read_number(text, 1, 99))
                .unwrap_or(1),
            speed: given.read("speed", str::parse).unwrap_or_default(),
            autoplay: given.flag("autoplay"),
            brief: given.flag("brief"),
            practice: given.flag("practice"),
            look: Look {
                panels: given.read("panels", str::parse).unwrap_or_default(),
                language: given.read("language", Keyword::parse).unwrap_or_default(),
                attacks: given.read("attacks", Keyword::parse).unwrap_or_default(),
                labels: given.read("labels", Keyword::parse).unwrap_or_default(),
                theme: given.read("theme", Keyword::parse).unwrap_or_default(),
            },
        };
        (settings, given.problems)
    }

    /// The shortest query string that reads back as these settings.
    pub(crate) fn to_query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (pair, default) in self.pairs().iter().zip(Self::default().pairs()) {
            match pair {
                _ if *pair == default => &mut query,
                (flag, value) if value == "true" => query.append_key_only(flag),
                (name, value) => query.append_pair(name, value),
            };
        }
        query.finish()
    }

    fn pairs(&self) -> Vec<(&'static str, String)> {
        let step = self.step.map(|step| step.to_string());
        vec![
            ("mode", self.mode.word().to_owned()),
            ("n", self.queens.size().to_string()),
            ("given", self.given.to_string()),
            ("queens", self.queens.to_string()),
            ("step", step.unwrap_or_default()),
            ("chapter", self.chapter.word().to_owned()),
            ("scene", self.scene.to_string()),
            ("speed", self.speed.to_string()),
            ("autoplay", self.autoplay.to_string()),
            ("brief", self.brief.to_string()),
            ("practice", self.practice.to_string()),
            ("panels", self.look.panels.to_string()),
            ("language", self.look.language.word().to_owned()),
            ("attacks", self.look.attacks.word().to_owned()),
            ("labels", self.look.labels.word().to_owned()),
            ("theme", self.look.theme.word().to_owned()),
        ]
    }
}
