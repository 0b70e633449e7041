//! The app's state, and the one place where it changes.
//!
//! The model has no clock. Its owner sends [`Action`]s, reports passing time with
//! [`Model::tick`], and calls [`Model::work`] for as long as a frame can spare.

mod action;
mod activity;
mod browse;
mod counting;
mod download;
mod game;
mod history;
mod inquiry;
mod ledger;
mod numbering;
mod player;
mod race;
mod review;
mod run;
mod shelf;
#[cfg(test)]
mod tests;
mod tour;
mod trials;
mod watch;

pub(crate) use action::{Action, Answer};
pub(crate) use activity::{Activity, Modes};
pub(crate) use browse::Browse;
pub(crate) use counting::{Counting, LARGEST_COUNTED, Progress};
pub(crate) use download::{Download, Extent};
pub(crate) use game::Game;
use history::History;
pub(crate) use player::{ENCORE_MS, Pace, Player};
pub(crate) use race::Race;
pub(crate) use review::{Review, Stage};
pub(crate) use run::{Found, Run, Tree};
pub(crate) use shelf::Shelf;
pub(crate) use tour::Tour;
pub(crate) use trials::{CHARTED, Million, Trials};
pub(crate) use watch::Watch;

use crate::settings::{Host, Look, Mode, Settings};

/// Each mode keeps its state while another is shown. `A` is what its owner knows of an activity.
pub(crate) struct Model<A: ?Sized + 'static = dyn Activity> {
    pub(crate) host: Host,
    pub(crate) mode: Mode,
    pub(crate) look: Look,
    /// What was wrong with the settings, a sentence each.
    pub(crate) problems: Vec<String>,
    /// Clicks do not change the board.
    pub(crate) locked: bool,
    /// Whether it plays or has played, and so needs a pause button whatever its panels.
    pub(crate) moves: bool,
    /// The reader has asked for a mode that another model serves.
    pub(crate) departure: Option<Departure>,
    modes: &'static Modes<A>,
    activity: Box<A>,
    /// Until then, the activity only holds the place.
    is_opened: bool,
    put_away: Vec<(Mode, Box<A>)>,
    /// The settings of modes that opened with another mode’s queens. Until the reader changes them, they are not the mode’s own.
    borrowed: Vec<Settings>,
    /// Nothing plays until the reader asks.
    reduced_motion: bool,
}

/// What one model tells another, for it to take over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Departure {
    pub(crate) mode: Mode,
    /// The settings to open, or with `is_switch`, those that are being left.
    pub(crate) query: String,
    pub(crate) is_switch: bool,
}

impl<A: Activity + ?Sized> Model<A> {
    /// A model that waits to [`follow`](Self::follow) a query string.
    pub(crate) fn new(modes: &'static Modes<A>, host: Host, reduced_motion: bool) -> Self {
        let defaults = Settings::default().in_mode(modes.served[0]);
        Self {
            host,
            mode: defaults.mode,
            look: defaults.look,
            problems: Vec::new(),
            locked: false,
            moves: false,
            departure: None,
            modes,
            activity: (modes.open)(&defaults, host),
            is_opened: false,
            put_away: Vec::new(),
            borrowed: Vec::new(),
            reduced_motion,
        }
    }

    /// The same model with nothing opened.
    pub(crate) fn fresh(&self) -> Self {
        Self::new(self.modes, self.host, self.reduced_motion)
    }

    /// Turns to what a query string describes.
    pub(crate) fn follow(&mut self, query: &str) {
        let (settings, problems) = Settings::parse(query, self.host);
        if self.leave_for(settings.mode, query.to_owned(), false) {
            self.problems = problems;
            self.load(settings);
        }
    }

    /// Follows a change of an element's attributes. Unless they now describe another board
    /// or moment, the reader keeps their place.
    pub(crate) fn retune(&mut self, before: &str, after: &str) {
        let (old, old_problems) = Settings::parse(before, self.host);
        let (new, problems) = Settings::parse(after, self.host);
        if !old.is_same_moment(&new) {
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
            (old.heat != new.heat, Action::SetHeat(new.heat)),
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
        self.activity.take_solutions()
    }

    /// The settings that lead back to this moment.
    pub(crate) fn settings(&self) -> Settings {
        Settings {
            look: self.look,
            locked: self.locked,
            ..self.activity.settings()
        }
    }

    /// The settings that [`Action::Switch`] would arrive at, as far as this model knows.
    pub(crate) fn settings_of(&self, mode: Mode) -> Settings {
        match self.put_away.iter().find(|(kept, _)| *kept == mode) {
            Some((_, activity)) => Settings {
                look: self.look,
                ..activity.settings()
            },
            None => self.settings().in_mode(mode),
        }
    }

    pub(crate) fn activity(&self) -> &A {
        &self.activity
    }

    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::SetLook(look) => self.set_look(look),
            Action::Switch(mode) if mode == self.mode => self.departure = None,
            Action::Switch(mode) => self.switch(mode, self.settings()),
            Action::Open(settings) => self.follow(&settings.to_query(self.host)),
            Action::DismissProblems => self.problems.clear(),
            Action::ClickSquare(_)
            | Action::Resize(_)
            | Action::SetQueens(_)
            | Action::SetPractice(_)
                if self.locked => {}
            _ if self.locked && self.mode == Mode::Play => {}
            action => self.activity.apply(action),
        }
        self.moves |= self.activity.is_running();
        self.problems.extend(self.activity.take_problems());
    }

    pub(crate) fn tick(&mut self, elapsed_ms: f64) {
        self.activity.tick(elapsed_ms);
    }

    /// How long the model can be left alone: `None` for as long as no action comes.
    pub(crate) fn wait_ms(&self) -> Option<f64> {
        match self.has_work() {
            true => Some(0.0),
            false => self.activity.wait_ms(),
        }
    }

    pub(crate) fn has_work(&self) -> bool {
        self.activity.has_work()
    }

    /// Does a few milliseconds of work, at most.
    pub(crate) fn work(&mut self) {
        self.activity.work();
        self.problems.extend(self.activity.take_problems());
    }

    /// Stops what is going on, and says whether the mode is served here.
    fn leave_for(&mut self, mode: Mode, query: String, is_switch: bool) -> bool {
        self.activity.apply(Action::Pause);
        self.departure = (!self.modes.served.contains(&mode)).then_some(Departure {
            mode,
            query,
            is_switch,
        });
        self.departure.is_none()
    }

    fn load(&mut self, mut settings: Settings) {
        self.moves = settings.autoplay || settings.looping || !settings.span.is_whole();
        settings.autoplay &= !self.reduced_motion;
        self.show((self.modes.open)(&settings, self.host), &settings);
    }

    /// Turns to a mode as it was left, or else with what carries over from the settings before.
    pub(crate) fn switch(&mut self, mode: Mode, from: Settings) {
        if !self.leave_for(mode, from.to_query(self.host), true) {
            return;
        }
        self.problems.clear();
        let carried = from.in_mode(mode);
        if let Some(at) = self.put_away.iter().position(|(kept, _)| *kept == mode) {
            let (_, activity) = self.put_away.swap_remove(at);
            self.show(activity, &carried);
        }
        let is_its_own = self.is_opened
            && self.mode == mode
            && !self.borrowed.contains(&self.activity.settings());
        self.borrowed.retain(|settings| settings.mode != mode);
        if !is_its_own {
            self.load(carried);
            return self.borrowed.extend(
                Some(self.activity.settings()).filter(|settings| !settings.queens.is_empty()),
            );
        }
        self.set_look(carried.look);
        let Settings {
            queens,
            given,
            span,
            ..
        } = self.activity.settings();
        self.locked = !span.is_whole();
        // The size comes along, unless that would clear queens that the reader put there.
        let size = carried.queens.size();
        if from.mode.has_size() && queens.is_empty() && given.is_empty() && queens.size() != size {
            self.activity.apply(Action::Resize(size));
        }
    }

    fn show(&mut self, activity: Box<A>, settings: &Settings) {
        let before = (self.mode, std::mem::replace(&mut self.activity, activity));
        self.put_away.extend(self.is_opened.then_some(before));
        self.put_away.retain(|(kept, _)| *kept != settings.mode);
        (self.mode, self.locked, self.is_opened) = (settings.mode, settings.locked, true);
        self.set_look(settings.look);
        self.problems.extend(self.activity.take_problems());
    }

    fn set_look(&mut self, look: Look) {
        self.look = look;
        self.activity.apply(Action::SetLook(look));
    }
}
