//! The app's state, and the one place where it changes.
//!
//! The model has no clock. Its owner sends [`Action`]s, reports passing time with
//! [`Model::tick`], and calls [`Model::work`] for as long as a frame can spare.

mod action;
mod player;
mod run;
mod shelf;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use action::Action;
pub(crate) use player::{Pace, Player};
pub(crate) use run::Run;
pub(crate) use watch::Watch;

use crate::{
    lesson::grouped,
    search::Goal,
    settings::{Look, Settings},
};

#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) watch: Watch,
    pub(crate) look: Look,
    /// What was wrong with the settings, a sentence each.
    pub(crate) problems: Vec<String>,
    /// The `step` setting, until it is known whether the search is that long.
    unchecked_step: Option<u64>,
}

impl Model {
    /// Opens a link. With `reduced_motion`, nothing plays until the reader asks.
    pub(crate) fn open(query: &str, reduced_motion: bool) -> Self {
        let (mut settings, problems) = Settings::parse(query);
        settings.autoplay &= !reduced_motion;
        let mut model = Self {
            watch: Watch::new(&settings),
            look: settings.look,
            problems,
            unchecked_step: Some(settings.step),
        };
        model.check_step();
        model
    }

    /// The settings that lead back to this moment.
    pub(crate) fn settings(&self) -> Settings {
        let Watch { run, player, .. } = &self.watch;
        Settings {
            queens: run.search().pins(),
            step: run.step_wanted(),
            speed: player.speed(),
            autoplay: player.is_playing(),
            brief: self.watch.brief,
            look: self.look,
        }
    }

    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::SetLook(look) => self.look = look,
            Action::DismissProblems => self.problems.clear(),
            action => self.watch.apply(action),
        }
        let destination = self.watch.run.destination();
        self.unchecked_step
            .take_if(|step| destination != Some(Goal::Step(*step)));
    }

    pub(crate) fn tick(&mut self, elapsed_ms: f64) {
        self.watch.tick(elapsed_ms);
    }

    /// How long the model can be left alone: `None` for as long as no action comes.
    pub(crate) fn wait_ms(&self) -> Option<f64> {
        match self.has_work() {
            true => Some(0.0),
            false => self.watch.player.wait_ms(),
        }
    }

    pub(crate) fn has_work(&self) -> bool {
        self.watch.has_work()
    }

    /// Does about a millisecond of work, at most.
    pub(crate) fn work(&mut self) {
        self.watch.work();
        self.check_step();
    }

    fn check_step(&mut self) {
        let run = &self.watch.run;
        let reached = run.search().position();
        let asked = self.unchecked_step.take_if(|_| run.destination().is_none());
        if let Some(asked) = asked.filter(|&asked| asked > reached) {
            self.problems.push(format!(
                "The setting “step” is {asked}, but this search has steps 0 to {}. \
                 Its last step is shown.",
                grouped(reached)
            ));
        }
    }
}
