//! Whether a setting applies to a figure. Warnings, the Embed dialog's fields and the Options menu all follow from this.

use super::{Chapter, Input, Kind, Mode, Panel, SETTING, Setting, Settings, View, scope::Scope};
use crate::{
    figure::{
        drawing::numbers::Number,
        listing::{Language, Test},
    },
    puzzle::methods::Method,
    words::keyword::Set,
};

/// What a figure is shown as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Page,
    /// The element or the iframe.
    Embed,
    /// An SVG or a GIF.
    MovingImage,
    /// A PNG or a PDF.
    StillImage,
}

/// A mode with its settings, and what it is shown as.
#[derive(Clone, Copy)]
pub(crate) struct Usage<'a> {
    pub(crate) mode: Mode,
    pub(crate) settings: &'a Settings,
    pub(crate) medium: Medium,
}

impl Usage<'_> {
    /// Whether the setting can make a difference here.
    pub(crate) fn applies(self, setting: &Setting) -> bool {
        // On the page, a look follows the reader to the other tabs.
        let follows_reader = self.medium == Medium::Page && Kind::LOOK.contains(&setting.kind);
        follows_reader || self.is_in(setting.scope)
    }

    /// The settings, with those that do not apply back at their defaults. They give the same figure.
    pub(crate) fn applied_settings(self) -> Settings {
        let (mut applied, defaults) = (self.settings.clone(), Settings::default());
        for setting in Settings::TABLE {
            if !self.applies(setting) {
                (setting.copy)(&mut applied, &defaults);
            }
        }
        // A range locks the board even in a mode that has no steps.
        if self.settings.is_locked() && !applied.is_locked() && self.applies(&SETTING.locked) {
            applied.locked = true;
        }
        for panel in self.missing_panels() {
            applied.panels.toggle(panel);
        }
        applied
    }

    pub(crate) fn can_show(self, panel: Panel) -> bool {
        let is_board = self.settings.view == View::Board;
        let has_search = is_board && (self.plays_a_method() || self.mode == Mode::Walkthrough);
        match panel {
            _ if !self.settings.method_has(panel) => false,
            Panel::Narration => true,
            Panel::Controls => is_board || self.settings.marks_step(),
            Panel::Code => has_search,
            _ if !self.is_live() || self.is_second_part() => false,
            // A race takes either for its chart. Only the first is offered.
            Panel::Stats => has_search || self.is_race(),
            Panel::Map => has_search || self.is_race() && self.settings.panels.has(Panel::Map),
            Panel::Tree => has_search || self.mode == Mode::Check,
            Panel::Solutions | Panel::Sets => has_search,
        }
    }

    /// Whether it shows one method, ours or another, with the player of Search.
    pub(crate) fn plays_a_method(self) -> bool {
        self.mode == Mode::Search || self.mode == Mode::Compare && self.settings.method.is_some()
    }

    /// The language of the programs that it opens ready to run, if it does.
    pub(crate) fn runs(self) -> Option<Input> {
        let Settings { input, chapter, language, .. } = self.settings;
        match self.mode {
            Mode::Check if *input != Input::Output => Some(*input),
            Mode::Walkthrough if *chapter == Chapter::Write && self.is_second_part() => {
                Some(if *language == Language::JavaScript { Input::JavaScript } else { Input::Python })
            }
            _ => None,
        }
    }

    pub(crate) fn is_race(self) -> bool {
        self.mode == Mode::Compare && self.settings.method.is_none()
    }

    /// The panels that are asked for and cannot be shown. The controls are not counted, as they are there by default.
    pub(crate) fn missing_panels(self) -> Vec<Panel> {
        if self.medium == Medium::Page {
            return Vec::new();
        }
        self.settings.panels.iter().filter(|&panel| panel != Panel::Controls && !self.can_show(panel)).collect()
    }

    pub(crate) fn is_live(self) -> bool {
        matches!(self.medium, Medium::Page | Medium::Embed)
    }

    fn is_in(self, scope: Scope) -> bool {
        let Self { mode, settings, medium } = self;
        let view = settings.view;
        let (method, is_race) = (settings.method(), self.is_race());
        let is_searching = self.plays_a_method() && view != View::Gallery;
        let has_range = is_searching || mode == Mode::Walkthrough;
        let has_steps = has_range || is_race;
        // Check plays a log, once the reader has pasted one.
        let can_play = has_steps && medium != Medium::StillImage || mode == Mode::Check && self.is_live();
        let moves = can_play && (self.is_live() || settings.is_animated());
        let is_one_board = view == View::Board && !is_race;
        let has_code = self.can_show(Panel::Code) && settings.panels.has(Panel::Code) && settings.listing.is_empty();
        let prints = |number| settings.numbers.has(number) && self.is_in(Scope::OneBoard);
        match scope {
            // Any scene may have a use for any other setting.
            _ if !settings.story.is_empty() && scope != Scope::Scene => scope != Scope::Chapter,
            Scope::Everywhere => true,
            Scope::Live => self.is_live(),
            Scope::ChosenBoard if mode == Mode::Check => settings.input != Input::Output,
            Scope::ChosenBoard => mode != Mode::Walkthrough || settings.chapter == Chapter::Cost && self.is_live(),
            Scope::Queens if self.plays_a_method() => method.is_exhaustive(),
            Scope::Queens => matches!(mode, Mode::Play | Mode::Solutions),
            Scope::Puzzle => mode == Mode::Play,
            Scope::Order => self.plays_a_method() || mode != Mode::Walkthrough && prints(Number::Conflicts),
            Scope::Tree => view == View::Tree,
            Scope::FirstStep => has_range,
            Scope::LastStep if view == View::Board => has_range && can_play,
            Scope::LastStep => has_range,
            Scope::Step => has_steps,
            Scope::Stories => !matches!(mode, Mode::Walkthrough | Mode::Check),
            Scope::OwnListing if mode == Mode::Check => settings.input != Input::Output,
            Scope::OwnListing if is_searching => view == View::Board,
            Scope::OwnListing => self.can_show(Panel::Code) && !self.is_second_part(),
            Scope::Chapter | Scope::Scene => mode == Mode::Walkthrough && settings.step.is_none(),
            Scope::Families => mode == Mode::Solutions || view == View::Gallery,
            Scope::Solutions => mode == Mode::Solutions,
            Scope::Solution => mode == Mode::Solutions || is_searching && settings.step.is_none(),
            Scope::OpenSolution => mode == Mode::Solutions && settings.solution.is_some(),
            Scope::Method => is_searching || is_race,
            Scope::ForwardChecking => method == Method::ForwardChecking,
            Scope::Repair => !method.is_exhaustive(),
            Scope::HillClimbing => method == Method::HillClimbing,
            Scope::Race => is_race,
            Scope::Check => mode == Mode::Check,
            // On the page, the reader can turn to a random method.
            Scope::Random if mode == Mode::Compare && medium == Medium::Page => true,
            Scope::Random => is_race || !method.is_exhaustive(),
            Scope::Speed => moves,
            Scope::Autoplay => can_play && has_steps,
            Scope::Loop => can_play,
            Scope::Clicks => self.can_be_locked(),
            Scope::Rejections if !matches!(method, Method::Backtracking | Method::Annealing) => false,
            Scope::Rejections => view == View::Strip || is_searching && moves,
            Scope::Practice if settings.method.is_some() => false,
            Scope::Practice => mode == Mode::Search && view == View::Board && self.is_live() && !settings.is_locked(),
            Scope::Language => has_code || self.is_second_part() || mode == Mode::Check,
            Scope::Code => has_code && method == Method::Backtracking && !self.is_second_part(),
            Scope::OneBoard => is_one_board && !self.is_second_part(),
            Scope::Difference => {
                // The reader of a live figure can choose the three sets.
                let may_have_sets = self.is_live() || settings.test == Some(Test::Sets);
                prints(Number::Difference)
                    || self.can_show(Panel::Sets) && settings.panels.has(Panel::Sets)
                    || self.is_in(Scope::Code) && may_have_sets
            }
            Scope::Attacks => matches!(view, View::Board | View::Strip),
            Scope::Labels if view == View::Gallery => !settings.queens.is_empty(),
            Scope::Labels => !self.is_second_part(),
            Scope::Marks => is_one_board || view == View::Strip,
        }
    }

    /// Those chapters choose their own panels, labels and program. Only on the page can the reader leave them.
    fn is_second_part(self) -> bool {
        self.medium != Medium::Page && self.mode == Mode::Walkthrough && self.settings.opens_second_part()
    }

    fn can_be_locked(self) -> bool {
        // Outside Search, all that a diagram changes is the size of its numbers.
        let shows_as_diagram = self.plays_a_method() || self.settings.numbers != Set::NONE;
        if shows_as_diagram && (Settings { locked: true, ..self.settings.clone() }).is_diagram() {
            return true;
        }
        match self.mode {
            Mode::Check => false,
            // Its boards take no clicks, but locking hides the page's choice of size and seed.
            Mode::Compare if self.is_race() => self.medium == Medium::Page,
            _ => self.is_live() && self.settings.view == View::Board,
        }
    }
}

impl Settings {
    /// A step overrides the chapter.
    fn opens_second_part(&self) -> bool {
        self.chapter.stands_alone() && self.step.is_none() && self.story.is_empty()
    }
}
