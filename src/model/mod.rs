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
pub(crate) use player::{ENCORE_MS, Pace, Player};
pub(crate) use run::{Found, Run, Tree};
pub(crate) use tour::Tour;
pub(crate) use watch::Watch;

use crate::{
    board::Placement,
    settings::{Host, Look, Mode, Panel, Settings},
};

/// Each mode keeps its state while another is shown.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) host: Host,
    pub(crate) mode: Mode,
    pub(crate) watch: Watch,
    pub(crate) tour: Tour,
    pub(crate) game: Game,
    pub(crate) look: Look,
    /// What was wrong with the settings, a sentence each.
    pub(crate) problems: Vec<String>,
    /// Clicks do not change the board.
    pub(crate) locked: bool,
    /// Whether it plays or has played, and so needs a pause button whatever its panels.
    pub(crate) moves: bool,
    /// Nothing plays until the reader asks.
    reduced_motion: bool,
}

impl Model {
    pub(crate) fn open(query: &str, host: Host, reduced_motion: bool) -> Self {
        let defaults = Settings::default();
        let mut model = Self {
            mode: defaults.mode,
            watch: Watch::new(&defaults, host),
            tour: Tour::new(&defaults, host).0,
            game: Game::new(&defaults),
            look: defaults.look,
            problems: Vec::new(),
            host,
            locked: false,
            moves: false,
            reduced_motion,
        };
        model.follow(query);
        model
    }

    /// Turns to what a query string describes.
    pub(crate) fn follow(&mut self, query: &str) {
        let (settings, problems) = Settings::parse(query, self.host);
        self.problems = problems;
        self.load(settings);
    }

    /// Follows a change of an element's attributes. Unless they now describe another board
    /// or moment, the reader keeps their place.
    pub(crate) fn retune(&mut self, before: &str, after: &str) {
        let (old, old_problems) = Settings::parse(before, self.host);
        let (new, problems) = Settings::parse(after, self.host);
        let moment = |s: &Settings| {
            (
                s.mode,
                s.queens,
                s.given,
                s.step,
                s.span,
                s.chapter,
                s.scene,
                s.locked,
                s.is_diagram(),
            )
        };
        if moment(&old) != moment(&new) {
            return self.follow(after);
        }
        if problems != old_problems {
            self.problems = problems;
        }
        let changes = [
            (old.look != new.look, Action::SetLook(new.look)),
            (old.speed != new.speed, Action::SetSpeed(new.speed)),
            (old.looping != new.looping, Action::SetLooping(new.looping)),
            (old.brief != new.brief, Action::SetBrief(new.brief)),
            (
                old.practice != new.practice,
                Action::SetPractice(new.practice),
            ),
            (old.autoplay && !new.autoplay, Action::Pause),
            (
                !old.autoplay && new.autoplay && !self.reduced_motion,
                Action::Play,
            ),
        ];
        for (_, action) in changes.into_iter().filter(|(is_changed, _)| *is_changed) {
            self.apply(action);
        }
    }

    /// The solutions found since the last call.
    pub(crate) fn take_solutions(&mut self) -> Vec<Found> {
        self.activity_mut().take_solutions()
    }

    /// The settings that lead back to this moment.
    pub(crate) fn settings(&self) -> Settings {
        self.settings_of(self.mode)
    }

    /// The settings that [`Action::Switch`] would arrive at, but for a carried size.
    pub(crate) fn settings_of(&self, mode: Mode) -> Settings {
        Settings {
            look: self.look,
            locked: self.locked && mode == self.mode,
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
            Action::Open(settings) => self.load(*settings),
            Action::DismissProblems => self.problems.clear(),
            Action::ClickSquare(_)
            | Action::Resize(_)
            | Action::SetQueens(_)
            | Action::SetPractice(_)
                if self.locked => {}
            _ if self.locked && self.mode == Mode::Play => {}
            action => self.activity_mut().apply(action),
        }
        self.moves |= self.activity().is_running();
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
        self.check_steps();
    }

    fn load(&mut self, mut settings: Settings) {
        self.moves = settings.autoplay || settings.looping || !settings.span.is_whole();
        self.locked = settings.locked;
        settings.autoplay &= !self.reduced_motion;
        self.activity_mut().apply(Action::Pause);
        self.mode = settings.mode;
        match settings.mode {
            Mode::Search => self.watch = Watch::new(&settings, self.host),
            Mode::Play => self.game = Game::new(&settings),
            Mode::Walkthrough => {
                let (tour, problem) = Tour::new(&settings, self.host);
                self.tour = tour;
                self.problems.extend(problem);
            }
        }
        self.set_look(settings.look);
        self.check_steps();
    }

    fn switch(&mut self, mode: Mode) {
        let (from, size) = (self.mode, self.settings().queens.size());
        self.activity_mut().apply(Action::Pause);
        self.mode = mode;
        self.locked = self.locked && from == mode || !self.settings().span.is_whole();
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

    fn check_steps(&mut self) {
        self.problems.extend(self.watch.run.take_problems());
        self.problems.extend(self.tour.run.take_problems());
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
