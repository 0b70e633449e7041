use std::any::Any;

use super::{Action, Found, Pace, Run};
use crate::{
    figure::Scene,
    lesson::Sentence,
    settings::{Host, Labels, Mode, Settings},
};

/// The modes that a model serves. A wasm file holds the code of only those that it names here.
pub(crate) struct Modes<A: ?Sized> {
    pub(crate) served: &'static [Mode],
    pub(crate) open: fn(&Settings, Host) -> Box<A>,
}

/// What every mode can do.
pub(crate) trait Activity: Any {
    /// An action that means nothing in this mode is ignored.
    fn apply(&mut self, action: Action);

    /// The settings that lead back to this moment, but for those that the model keeps.
    fn settings(&self) -> Settings;

    fn scene(&self) -> Scene;

    fn sentence(&self, labels: Labels) -> Sentence;

    /// Whether it has come to its last step or scene, or to a solved board.
    fn is_done(&self) -> bool;

    /// Whether something is going on that [`Action::Pause`] would stop.
    fn is_running(&self) -> bool;

    fn has_work(&self) -> bool;

    /// Does a few milliseconds of work, at most.
    fn work(&mut self);

    /// The search that is on the board, if one is.
    fn run(&self) -> Option<&Run> {
        None
    }

    fn step(&self) -> u64 {
        self.run().map_or(0, |run| run.search().position())
    }

    fn solutions_found(&self) -> u64 {
        self.run().map_or(0, |run| run.search().stats().solutions)
    }

    /// Whether it is still on its way to a moment that was asked for.
    fn is_jumping(&self) -> bool {
        self.run().is_some_and(|run| run.destination().is_some())
    }

    /// Hands over the solutions found since the last call.
    fn take_solutions(&mut self) -> Vec<Found> {
        Vec::new()
    }

    /// Hands over a sentence on each setting that has turned out to be out of range.
    fn take_problems(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn tick(&mut self, _elapsed_ms: f64) {}

    /// The time until playback moves on, while it plays.
    fn wait_ms(&self) -> Option<f64> {
        None
    }

    fn pace(&self) -> Pace {
        Pace::Calm
    }

    /// Whether a screen reader would get through the sentence before the next one comes.
    fn is_worth_announcing(&self) -> bool {
        !self.is_running()
    }

    /// Whether a click on a square means anything just now.
    fn takes_clicks(&self) -> bool {
        true
    }
}
