use super::{Carried, Mode};
use crate::{
    figure::settings::{Given, Host, Problem, Settings, View, read},
    puzzle::board::{Placement, Size},
    words::keyword::Keyword,
};

/// A mode and its settings: all that an address, an element's attributes or an image's flags say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) mode: Mode,
    pub(crate) settings: Settings,
}

impl Link {
    /// Reads the given values over `settings`.
    pub(crate) fn read(given: &Given, mut settings: Settings) -> (Self, Vec<Problem>) {
        let mut problems = settings.read(given);
        let mode = given.value("mode").map(|word| read::keyword(word, &settings));
        let mode = mode.unwrap_or(Ok(Mode::Search)).unwrap_or_else(|cause| {
            problems.insert(0, Problem::BadValue { name: "mode", cause });
            Mode::Search
        });
        // A view is of the search, whatever the mode.
        if mode == Mode::Walkthrough && settings.view != View::Board {
            settings.resize(Size::FOUR);
        }
        (Self { mode: if settings.view == View::Board { mode } else { Mode::Search }, settings }, problems)
    }

    pub(crate) fn parse(query: &str, host: Host) -> (Self, Vec<Problem>) {
        Self::read(&Given::from_query(query), Settings::on(host))
    }

    /// The shortest query string that reads back as this link.
    pub(crate) fn to_query(&self, host: Host) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in self.pairs(host) {
            match value {
                Some(value) => query.append_pair(name, &value),
                None => query.append_key_only(name),
            };
        }
        match query.finish() {
            // The bare address plays by itself.
            query if query.is_empty() && host == Host::Page => format!("n={}", self.settings.size),
            query => query,
        }
    }

    /// The settings that are not at their defaults. A flag has no value.
    pub(crate) fn pairs(&self, host: Host) -> Vec<(&'static str, Option<String>)> {
        let mode = (self.mode != Mode::Search).then(|| ("mode", Some(self.mode.word().to_owned())));
        let defaults = Settings::on(host);
        let changed = self.settings.differences(&defaults);
        let changed = changed.map(|setting| (setting.name, (!setting.is_flag).then(|| (setting.text)(&self.settings))));
        mode.into_iter().chain(changed).collect()
    }

    /// Another mode, with the look of this one and as much of its board as can stand there.
    pub(crate) fn carried_to(&self, mode: Mode) -> Self {
        let Settings { queens, given, size, .. } = self.settings;
        let queens = given.queens().fold(queens, Placement::with);
        let queens = match mode.definition().carried {
            _ if mode == self.mode => return self.clone(),
            Carried::Nothing => Settings::default().queens,
            Carried::Queens => queens,
            Carried::Pins if queens.clashes().next().is_none() && !queens.is_solution() => queens,
            Carried::Pins | Carried::Size => Placement::empty(size),
        };
        Self { mode, settings: self.settings.for_board(queens) }
    }
}
