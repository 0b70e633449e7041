use super::{Action, Found, Pace, Run};
use crate::{
    figure::Scene,
    lesson::Sentence,
    settings::{Labels, Settings},
};

/// What every mode can do.
pub(crate) trait Activity {
    /// An action that means nothing in this mode is ignored.
    fn apply(&mut self, action: Action);

    /// The settings that lead back to this moment, but for those that the model keeps.
    fn settings(&self) -> Settings;

    fn scene(&self) -> Scene;

    fn sentence(&self, labels: Labels) -> Sentence;

    /// The search that is on the board, if one is.
    fn run(&self) -> Option<&Run>;

    /// Whether it has come to its last step or scene, or to a solved board.
    fn is_done(&self) -> bool;

    /// Hands over the solutions found since the last call.
    fn take_solutions(&mut self) -> Vec<Found>;

    /// Whether something is going on that [`Action::Pause`] would stop.
    fn is_running(&self) -> bool;

    fn has_work(&self) -> bool;

    /// Does about a millisecond of work, at most.
    fn work(&mut self);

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
