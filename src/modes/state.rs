use std::any::Any;

use super::Action;
use crate::{
    figure::drawing::{Labels, Picture, parts::Drawing},
    figure::narration::Sentence,
    figure::player::{Control, FoundSolution, Pace, ShownSearch},
    figure::settings::{Host, Problem, Settings},
    jobs::{Request, WorkerReply},
    words::Lang,
};

/// What every mode's state can do. It knows no DOM and no clock.
pub(crate) trait ModeState: Any {
    fn new(settings: &Settings, host: Host) -> Self
    where
        Self: Sized;

    /// Turns to another board or moment. It keeps the reader's work that no link holds.
    fn reopen(&mut self, settings: &Settings, host: Host);

    /// It has been reopened by Back, Forward or a link. It takes up what the reader had here before.
    fn recall(&mut self) {}

    /// Takes up a change of settings that keeps the reader's place.
    fn follow(&mut self, _settings: &Settings) {}

    /// Writes in the settings that have changed through use, such as the step.
    fn update_settings(&self, settings: &mut Settings);

    /// The reader's work that no link holds, for a reload.
    fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Takes back what `save` gave. Another release may have written it, so it must be checked.
    fn restore(&mut self, _saved: &[u8]) -> Option<()> {
        None
    }

    /// A control that means nothing in this mode is ignored.
    fn control(&mut self, control: Control);

    /// The reader turns to another tab. A mode does no work while it is not shown.
    fn leave(&mut self) {
        self.control(Control::Pause);
    }

    /// What a lower-case letter does in this mode alone.
    fn shortcut(&self, _letter: &str) -> Option<Action> {
        None
    }

    /// Changes the settings that this moment must be drawn with. The link keeps the reader's own.
    fn overrule(&self, _settings: &mut Settings) {}

    fn picture(&self) -> Picture;

    /// The view that stands in for the board, laid out for a width. `None` also while it is being gathered.
    fn view_drawing(&self, _settings: &Settings, _width: i32, _lang: Lang) -> Option<Drawing> {
        None
    }

    /// Whether that view marks the current step.
    fn marks_step(&self) -> bool {
        false
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence;

    /// Whether it has come to its last step or scene, or to a solved board.
    fn is_done(&self) -> bool;

    /// Whether something is going on that [`Control::Pause`] would stop.
    fn is_running(&self) -> bool;

    fn has_work(&self) -> bool {
        false
    }

    /// Does a few milliseconds of work, at most.
    fn work(&mut self) {}

    /// What it wants from workers, most pressing first. Any other request is stopped.
    fn requests(&self) -> Vec<Request> {
        Vec::new()
    }

    fn worker_replied(&mut self, _reply: &WorkerReply) {}

    fn tick(&mut self, _elapsed_ms: f64) {}

    /// The time until it wants a tick, if it does.
    fn wait_ms(&self) -> Option<f64> {
        None
    }

    /// The search that is on the board, if one is.
    fn shown_search(&self) -> Option<&ShownSearch> {
        None
    }

    fn step(&self) -> u64 {
        self.shown_search().map_or(0, |shown| shown.search().position())
    }

    fn solutions_found(&self) -> u64 {
        self.shown_search().map_or(0, |shown| shown.search().stats().solutions)
    }

    /// Whether it is still on its way to a moment that was asked for.
    fn is_jumping(&self) -> bool {
        self.shown_search().is_some_and(|shown| shown.destination().is_some())
    }

    /// The solutions found since the last call, for the element's events.
    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        Vec::new()
    }

    /// The settings that have turned out to be wrong since the last call.
    fn take_problems(&mut self) -> Vec<Problem> {
        Vec::new()
    }

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    /// Whether a screen reader would get through the sentence before the next one comes.
    fn is_worth_announcing(&self) -> bool {
        !self.is_running()
    }

    /// Whether a click on a square is a guess that is scored, so that a double click must count as one.
    fn scores_clicks(&self) -> bool {
        false
    }

    /// Whether a click on a square means anything just now.
    fn takes_clicks(&self) -> bool {
        true
    }
}
