//! The scenes that are told, and the board that each one asks for.

use std::ops::Range;

use super::{blanks::filled, ours::OURS};
use crate::{
    figure::listing::Test,
    figure::narration::Narrator,
    figure::settings::{
        Chapter, Kind, Mode, OwnListing, Problem, Query, Scene, Settings, Story, ValueError, View, read,
    },
    modes::Link,
    puzzle::board::{Order, Placement, Size},
    words::keyword::{Keyword, Set},
};

pub(crate) enum Script {
    Ours,
    Authors(Story),
}

/// What a reader is to click.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    /// The search's next placing or removal.
    NextMove,
    AnyOf(Placement),
    /// One of the scene's choices, and no square.
    Choice,
}

impl Script {
    pub(crate) fn of(settings: &Settings) -> Self {
        if settings.story.is_empty() { Self::Ours } else { Self::Authors(settings.story.clone()) }
    }

    fn len(&self) -> usize {
        match self {
            Self::Ours => OURS.len(),
            Self::Authors(story) => story.scenes.len(),
        }
    }

    pub(super) fn scene(&self, index: usize) -> &Scene {
        match self {
            Self::Ours => &OURS[index].1,
            Self::Authors(story) => &story.scenes[index],
        }
    }

    /// An author's story has none.
    pub(super) fn chapter(&self, index: usize) -> Option<Chapter> {
        match self {
            Self::Ours => Some(OURS[index].0),
            Self::Authors(_) => None,
        }
    }

    /// Our questions are put only to a reader who steps forward by hand. They have no number, and no link.
    pub(super) fn is_aside(&self, index: usize) -> bool {
        matches!(self, Self::Ours) && self.scene(index).settings.contains("answer=")
    }

    /// The indexes of a chapter's numbered scenes.
    pub(super) fn numbered(&self, chapter: Option<Chapter>) -> Vec<usize> {
        (0..self.len()).filter(|&index| self.chapter(index) == chapter && !self.is_aside(index)).collect()
    }

    /// The scenes that are read in one go with this one.
    pub(super) fn part(&self, index: usize) -> Range<usize> {
        let part_of = |index| self.chapter(index).filter(|chapter| chapter.stands_alone());
        let is_in_it = |&other: &usize| part_of(other) == part_of(index);
        let start = (0..self.len()).find(is_in_it).unwrap_or(0);
        start..start + (0..self.len()).filter(is_in_it).count()
    }

    /// The step that the scene names.
    pub(super) fn step(&self, index: usize) -> Option<u64> {
        Query::parse(&self.scene(index).settings).value("step")?.parse().ok()
    }

    /// The value of a key that only our own scenes have.
    pub(super) fn own_value(&self, index: usize, key: &str) -> Option<&'static str> {
        let Self::Ours = self else { return None };
        OURS[index].1.settings.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }

    /// Ours are translated, and their blanks filled.
    pub(super) fn in_words(&self, text: &str, narrator: Narrator) -> String {
        match self {
            Self::Ours => filled(narrator.lang.find(text, 1).unwrap_or(text), narrator),
            Self::Authors(_) => text.to_owned(),
        }
    }

    /// The scene's settings over the figure's, and its answer. A bad value is left out, and named.
    pub(crate) fn resolve(&self, index: usize, figure: &Settings) -> (Link, Option<Answer>, Vec<Problem>) {
        let mut settings = Settings { story: Story::default(), ..figure.clone() };
        settings.copy(&[Kind::Moment], &Settings::default());
        let mut query = Query::parse(&self.scene(index).settings);
        match self {
            Self::Ours => {
                let (size, queens) = (Size::FOUR, Placement::empty(Size::FOUR));
                settings = Settings {
                    size,
                    queens,
                    given: queens,
                    order: Order::Rows,
                    view: View::Board,
                    method: None,
                    ..settings
                };
                if OURS[index].0.stands_alone() {
                    // Their words are about one program.
                    settings.numbers = Set::NONE;
                    settings.listing = OwnListing::default();
                    settings.test = Some(Test::Sets);
                    query.0.splice(..0, Query::parse("labels=index&difference=row-col&offset=0").0);
                }
            }
            Self::Authors(story) => {
                query.0.insert(0, ("mode".to_owned(), story.mode.unwrap_or(Mode::Search).word().to_owned()))
            }
        }
        let (mut link, mut problems) = Link::read(&query, settings);
        // An author's marks on our walkthrough stand beside ours.
        if matches!(self, Self::Ours) {
            if query.value("rays").is_some() {
                link.settings.rays.extend(&figure.rays);
            }
            if query.value("highlight").is_some() {
                link.settings.highlight.extend(&figure.highlight);
            }
        }
        if matches!(link.mode, Mode::Walkthrough | Mode::Check) {
            let modes = Vec::from([Mode::Search, Mode::Play, Mode::Solutions, Mode::Compare].map(Mode::word));
            problems.push(Problem::BadValue {
                name: "mode",
                cause: ValueError::NotOneOf(link.mode.word().to_owned(), modes),
            });
            link.mode = Mode::Search;
        }
        let answer = match query.value("answer") {
            None | Some("") => None,
            Some(_) if self.own_value(index, "choices").is_some() => Some(Answer::Choice),
            Some(text) if text.eq_ignore_ascii_case("next") => Some(Answer::NextMove),
            Some(text) => match read::queens(text, &link.settings) {
                Ok(squares) => Some(Answer::AnyOf(squares)),
                Err(cause) => {
                    problems.push(Problem::BadValue { name: "answer", cause });
                    None
                }
            },
        };
        (link, answer, problems)
    }
}
