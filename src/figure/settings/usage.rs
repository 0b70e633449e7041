//! Whether a setting applies to a figure. Warnings, the Embed dialog's fields and the Options menu all follow from this.

use super::{Chapter, Input, Kind, Mode, Panel, SETTING, Setting, Settings, View, scope::Scope};
use crate::{
    figure::{drawing::numbers::Number, listing::Test},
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
        let has_search = is_board && matches!(self.mode, Mode::Search | Mode::Walkthrough);
        match panel {
            Panel::Narration => true,
            Panel::Controls => is_board || self.settings.marks_step(),
            Panel::Code => has_search,
            _ if !self.is_live() || self.is_second_part() => false,
            // Compare takes either for its chart. Only the first is offered.
            Panel::Stats => has_search || self.mode == Mode::Compare,
            Panel::Map => has_search || self.mode == Mode::Compare && self.settings.panels.has(Panel::Map),
            Panel::Tree => has_search || self.mode == Mode::Check,
            Panel::Solutions | Panel::Sets => has_search,
        }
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
        let is_searching = mode == Mode::Search && view != View::Gallery;
        let has_range = is_searching || mode == Mode::Walkthrough;
        let has_steps = has_range || mode == Mode::Compare;
        // Check plays a log, once the reader has pasted one.
        let can_play = has_steps && medium != Medium::StillImage || mode == Mode::Check && self.is_live();
        let moves = can_play && (self.is_live() || settings.is_animated());
        let is_one_board = view == View::Board && (mode != Mode::Compare || settings.method.is_some());
        let has_code = self.can_show(Panel::Code) && settings.panels.has(Panel::Code) && settings.listing.is_empty();
        let prints = |number| settings.numbers.has(number) && self.is_in(Scope::OneBoard);
        match scope {
            // Any scene may have a use for any other setting.
            _ if !settings.story.is_empty() && scope != Scope::Scene => scope != Scope::Chapter,
            Scope::Everywhere => true,
            Scope::Live => self.is_live(),
            Scope::ChosenBoard if mode == Mode::Check => settings.input != Input::Output,
            Scope::ChosenBoard => mode != Mode::Walkthrough || settings.chapter == Chapter::Cost && self.is_live(),
            Scope::Queens => matches!(mode, Mode::Search | Mode::Play | Mode::Solutions),
            Scope::Puzzle => mode == Mode::Play,
            Scope::Order => mode == Mode::Search || mode != Mode::Walkthrough && prints(Number::Conflicts),
            Scope::Tree => view == View::Tree,
            Scope::FirstStep => has_range,
            Scope::LastStep if view == View::Board => has_range && can_play,
            Scope::LastStep => has_range,
            Scope::Step => has_steps,
            Scope::Stories => !matches!(mode, Mode::Walkthrough | Mode::Check),
            Scope::OwnListing => self.can_show(Panel::Code) && !self.is_second_part(),
            Scope::Chapter | Scope::Scene => mode == Mode::Walkthrough && settings.step.is_none(),
            Scope::Families => mode == Mode::Solutions || view == View::Gallery,
            Scope::Solutions => mode == Mode::Solutions,
            Scope::Solution => mode == Mode::Solutions || is_searching && settings.step.is_none(),
            Scope::OpenSolution => mode == Mode::Solutions && settings.solution.is_some(),
            Scope::Compare => mode == Mode::Compare,
            Scope::Check => mode == Mode::Check,
            Scope::Random => mode == Mode::Compare && self.shows_a_random_method(),
            Scope::Speed => moves,
            Scope::Autoplay => can_play && has_steps,
            Scope::Loop => can_play,
            Scope::Clicks => self.can_be_locked(),
            Scope::Rejections => view == View::Strip || is_searching && moves,
            Scope::Practice => mode == Mode::Search && view == View::Board && self.is_live() && !settings.is_locked(),
            Scope::Language => has_code || self.is_second_part() || mode == Mode::Check,
            Scope::Code => has_code && !self.is_second_part(),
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

    /// The chart has every method, and so has the page.
    fn shows_a_random_method(self) -> bool {
        let Settings { method, panels, .. } = self.settings;
        let has_chart = panels.has(Panel::Stats) || panels.has(Panel::Map);
        self.medium == Medium::Page || has_chart || method.is_none_or(|method| !method.is_exhaustive())
    }

    fn can_be_locked(self) -> bool {
        // Outside Search, all that a diagram changes is the size of its numbers.
        let shows_as_diagram = self.mode == Mode::Search || self.settings.numbers != Set::NONE;
        if shows_as_diagram && (Settings { locked: true, ..self.settings.clone() }).is_diagram() {
            return true;
        }
        match self.mode {
            Mode::Check => false,
            // Its boards take no clicks, but locking hides the page's choice of size, seed and method.
            Mode::Compare => self.medium == Medium::Page,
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
