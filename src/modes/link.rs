use super::{Carried, Images, Mode};
use crate::{
    figure::settings::{Host, Medium, Problem, Query, SETTING, Settings, Story, Usage, View, read},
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
    /// Reads the query's values over `settings`.
    pub(crate) fn read(query: &Query, mut settings: Settings) -> (Self, Vec<Problem>) {
        let mut problems = Vec::new();
        let mut mode = Mode::Search;
        match query.value("mode").map(|word| read::keyword(word, &settings)) {
            Some(Ok(named)) => mode = named,
            Some(Err(cause)) => problems.push(Problem::BadValue { name: "mode", cause }),
            None => {}
        }
        if is_view_of_walkthrough(query) {
            settings.resize(Size::FOUR);
        }
        problems.extend(settings.read(query));
        // A view is of the search, whatever the mode.
        if settings.view != View::Board {
            mode = Mode::Search;
        }
        // One method's board belongs to Compare. A scene of a story may still have a use for the method.
        match mode {
            Mode::Search if settings.method.is_some() && settings.view == View::Board => mode = Mode::Compare,
            Mode::Search | Mode::Compare => {}
            _ if settings.story.is_empty() || mode == Mode::Check => settings.method = None,
            _ => {}
        }
        if mode == Mode::Check {
            settings.story = Story::default();
        }
        // A story is told as the walkthrough is.
        if !settings.story.is_empty() {
            settings.story.mode = Some(mode).filter(|mode| !matches!(mode, Mode::Search | Mode::Walkthrough));
            mode = Mode::Walkthrough;
        }
        (Self { mode, settings }, problems)
    }

    /// A sentence for each setting that is named in the query and does not apply. The link was read from that query.
    ///
    /// Only authors read these, in a console or a terminal, so they are not translated.
    pub(crate) fn warnings(&self, query: &Query, medium: Medium) -> Vec<String> {
        let warning = |name, place| format!("The setting “{name}” does not apply here. It is only for {place}.");
        let usage = self.usage(medium);
        let mut warnings = Vec::new();
        if query
            .value("mode")
            .and_then(Mode::from_word)
            .is_some_and(|mode| mode != self.written_mode() && mode != self.mode)
            && self.settings.method.is_none()
            && !is_view_of_walkthrough(query)
        {
            warnings.push(warning("mode", "a board, since any other view is of the search"));
        }
        for setting in Settings::TABLE {
            // A template may write every flag, with "false" for those that are not wanted.
            let is_off = setting.is_flag && (setting.text)(&self.settings) == "false";
            if query.value(setting.name).is_some() && !is_off && !usage.applies(setting) {
                warnings.push(warning(setting.name, setting.scope_in_english()));
            }
        }
        for panel in usage.missing_panels() {
            warnings.push(format!("The setting “panels” names “{}”, which this figure cannot show.", panel.word()));
        }
        for (index, scene) in self.settings.story.scenes.iter().enumerate() {
            let is_known = |name: &str| {
                ["mode", "answer", "hint"].contains(&name) || Settings::TABLE.iter().any(|setting| setting.name == name)
            };
            for (name, _) in scene.pairs().into_iter().filter(|(name, _)| !is_known(name)) {
                warnings.push(format!("The setting “{name}” of scene {} is not one that there is.", index + 1));
            }
        }
        warnings
    }

    /// With a story, the mode that its scenes are in.
    pub(crate) fn written_mode(&self) -> Mode {
        if self.settings.story.is_empty() { self.mode } else { self.settings.story.mode.unwrap_or(Mode::Search) }
    }

    pub(crate) fn usage(&self, medium: Medium) -> Usage<'_> {
        Usage { mode: self.mode, settings: &self.settings, medium }
    }

    /// The images that can be made of it.
    pub(crate) fn images(&self) -> Images {
        if self.usage(Medium::MovingImage).is_race() { Images::None } else { self.mode.definition().images }
    }

    /// The same figure, without the settings that do not apply to it.
    pub(crate) fn applied(&self, medium: Medium) -> Self {
        Self { mode: self.mode, settings: self.usage(medium).applied_settings() }
    }

    /// The query string for the page's own address. It raises no warning.
    pub(crate) fn page_query(&self) -> String {
        self.applied(Medium::Page).to_query(Host::Page)
    }

    pub(crate) fn parse(query: &str, host: Host) -> (Self, Vec<Problem>) {
        Self::read(&Query::parse(query), Settings::on(host))
    }

    /// The shortest query string that reads back as this link. A story and a listing go in a fragment after it,
    /// since they may be longer than a server takes.
    pub(crate) fn to_query(&self, host: Host) -> String {
        let [mut query, mut fragment] = [(); 2].map(|()| form_urlencoded::Serializer::new(String::new()));
        for (name, value) in self.pairs(host) {
            match value {
                Some(value) if is_long_text(name) => fragment.append_pair(name, &value),
                Some(value) => query.append_pair(name, &value),
                None => query.append_key_only(name),
            };
        }
        let query = match query.finish() {
            // The bare address plays by itself.
            query if query.is_empty() && host == Host::Page => format!("n={}", self.settings.size),
            query => query,
        };
        match fragment.finish() {
            fragment if fragment.is_empty() => query,
            fragment => format!("{query}#{fragment}"),
        }
    }

    /// The settings that are not at their defaults. A flag has no value.
    pub(crate) fn pairs(&self, host: Host) -> Vec<(&'static str, Option<String>)> {
        let mut pairs = Vec::new();
        if self.written_mode() != Mode::Search {
            pairs.push(("mode", Some(self.written_mode().word().to_owned())));
        }
        for setting in self.settings.differences(&Settings::on(host)) {
            let value = if setting.is_flag { None } else { Some((setting.text)(&self.settings)) };
            pairs.push((setting.name, value));
        }
        pairs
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

/// Whether a setting is one of those that an element takes from its slots.
pub(crate) fn is_long_text(name: &str) -> bool {
    name == SETTING.story.name || name == SETTING.listing.name
}

/// Whether it asks for a view such as the tree, and leaves the size of the board to the walkthrough.
fn is_view_of_walkthrough(query: &Query) -> bool {
    query.value("mode").and_then(Mode::from_word) == Some(Mode::Walkthrough)
        && query.value("view").and_then(View::from_word).is_some_and(|view| view != View::Board)
        && query.value("n").is_none()
}
