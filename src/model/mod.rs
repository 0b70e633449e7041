//! The app's state, and the one place where it changes.
//!
//! The model has no clock. Its owner sends [`Action`]s, reports passing time with
//! [`Model::tick`], and calls [`Model::work`] for as long as a frame can spare.

mod action;
mod activity;
mod game;
mod history;
mod inquiry;
mod ledger;
mod player;
mod run;
mod shelf;
#[cfg(test)]
mod tests;
mod tour;
mod watch;

pub(crate) use action::Action;
pub(crate) use activity::Activity;
pub(crate) use game::Game;
use history::History;
pub(crate) use player::{Pace, Player};
pub(crate) use run::{Run, Tree};
pub(crate) use tour::Tour;
pub(crate) use watch::Watch;

use crate::{
    board::Placement,
    lesson::grouped,
    search::Goal,
    settings::{Look, Mode, Panel, Settings},
};

/// Each mode keeps its state while another is shown.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) mode: Mode,
    pub(crate) watch: Watch,
    pub(crate) tour: Tour,
    pub(crate) game: Game,
    pub(crate) look: Look,
    /// What was wrong with the settings, a sentence each.
    pub(crate) problems: Vec<String>,
    /// The `step` setting, until it is known whether the search is that long.
    unchecked_step: Option<u64>,
    /// Nothing plays until the reader asks.
    reduced_motion: bool,
}

impl Model {
    pub(crate) fn open(query: &str, reduced_motion: bool) -> Self {
        let defaults = Settings::default();
        let mut model = Self {
            mode: defaults.mode,
            watch: Watch::new(&defaults),
            tour: Tour::new(&defaults).0,
            game: Game::new(&defaults),
            look: defaults.look,
            problems: Vec::new(),
            unchecked_step: None,
            reduced_motion,
        };
        model.follow(query);
        model
    }

    /// Turns to what a query string describes.
    pub(crate) fn follow(&mut self, query: &str) {
        let (settings, problems) = Settings::parse(query);
        self.problems = problems;
        self.load(settings);
    }

    /// The settings that lead back to this moment.
    pub(crate) fn settings(&self) -> Settings {
        self.settings_of(self.mode)
    }

    /// The settings that [`Action::Switch`] would arrive at, but for a carried size.
    pub(crate) fn settings_of(&self, mode: Mode) -> Settings {
        Settings {
            look: self.look,
            ..self.activity_of(mode).settings()
        }
    }

    pub(crate) fn activity(&self) -> &dyn Activity {
        self.activity_of(self.mode)
    }

    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::SetLook(look) => self.set_look(look),
            Action::Switch(mode) => self.switch(mode),
            Action::Open(settings) => return self.load(*settings),
            Action::DismissProblems => self.problems.clear(),
            action => self.activity_mut().apply(action),
        }
        let destination = self.activity().run().and_then(Run::destination);
        self.unchecked_step
            .take_if(|step| destination != Some(Goal::Step(*step)));
    }

    pub(crate) fn tick(&mut self, elapsed_ms: f64) {
        self.activity_mut().tick(elapsed_ms);
    }

    /// How long the model can be left alone: `None` for as long as no action comes.
    pub(crate) fn wait_ms(&self) -> Option<f64> {
        match self.has_work() {
            true => Some(0.0),
            false => self.activity().wait_ms(),
        }
    }

    pub(crate) fn has_work(&self) -> bool {
        self.activity().has_work()
    }

    /// Does about a millisecond of work, at most.
    pub(crate) fn work(&mut self) {
        self.activity_mut().work();
        self.check_step();
    }

    fn load(&mut self, mut settings: Settings) {
        settings.autoplay &= !self.reduced_motion;
        self.activity_mut().apply(Action::Pause);
        self.mode = settings.mode;
        match settings.mode {
            Mode::Search => self.watch = Watch::new(&settings),
            Mode::Play => self.game = Game::new(&settings),
            Mode::Walkthrough => {
                let (tour, problem) = Tour::new(&settings);
                self.tour = tour;
                self.problems.extend(problem);
            }
        }
        self.set_look(settings.look);
        self.unchecked_step = settings.step;
        self.check_step();
    }

    fn switch(&mut self, mode: Mode) {
        let (from, size) = (self.mode, self.settings().queens.size());
        self.activity_mut().apply(Action::Pause);
        self.mode = mode;
        self.problems.clear();
        // The size comes along, unless that would clear queens that the reader put there.
        let Settings { queens, given, .. } = self.settings();
        let is_bare = queens.is_empty() && given.is_empty();
        if from != Mode::Walkthrough && is_bare && queens != Placement::empty(size) {
            self.activity_mut().apply(Action::Resize(size));
        }
    }

    fn set_look(&mut self, look: Look) {
        self.look = look;
        self.watch.run.tally_tree(look.panels.has(Panel::Tree));
    }

    fn check_step(&mut self) {
        let Some(run) = self
            .activity()
            .run()
            .filter(|run| run.destination().is_none())
        else {
            return;
        };
        let reached = run.search().position();
        if let Some(asked) = self.unchecked_step.take().filter(|&asked| asked > reached) {
            self.problems.push(format!(
                "The setting “step” is {asked}, but this search has steps 0 to {}. \
                 Its last step is shown.",
                grouped(reached)
            ));
        }
    }

    fn activity_of(&self, mode: Mode) -> &dyn Activity {
        match mode {
            Mode::Search => &self.watch,
            Mode::Walkthrough => &self.tour,
            Mode::Play => &self.game,
        }
    }

    fn activity_mut(&mut self) -> &mut dyn Activity {
        match self.mode {
            Mode::Search => &mut self.watch,
            Mode::Walkthrough => &mut self.tour,
            Mode::Play => &mut self.game,
        }
    }
}
