use std::any::Any;

use super::Action;
use crate::{
    figure::drawing::{Labels, Picture, parts::Drawing},
    figure::narration::Sentence,
    figure::player::{Control, FoundSolution, Pace, Player},
    figure::settings::{Host, Problem, Settings},
    jobs::{Request, WorkerReply},
    words::Lang,
};

/// What every mode's state can do. It knows no DOM and no clock.
///
/// A mode needs the first four methods. If it gives its player, the last group all follow from that.
pub(crate) trait ModeState: Any {
    fn new(settings: &Settings, host: Host) -> Self
    where
        Self: Sized;

    /// Turns to another board or moment. It keeps the reader's work that no link holds.
    fn reopen(&mut self, settings: &Settings, host: Host);

    fn picture(&self) -> Picture;

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence;

    /// It has been reopened by Back, Forward or a link. It takes up what the reader had here before.
    fn recall(&mut self) {}

    /// The reader's work that no link holds, for a reload.
    fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Takes back what `save` gave. Another release may have written it, so it must be checked.
    fn restore(&mut self, _saved: &[u8]) -> Option<()> {
        None
    }

    /// What a lower-case letter does in this mode alone.
    fn shortcut(&self, _letter: &str) -> Option<Action> {
        None
    }

    /// Ends any motion that only leads to the next moment, for a reader or an image that wants none.
    fn skip_motion(&mut self) {}

    /// Changes the settings that this moment must be drawn with. The link keeps the reader's own.
    fn overrule(&self, _settings: &mut Settings) {}

    /// What it wants from workers, most pressing first. Any other request is stopped.
    fn requests(&self) -> Vec<Request> {
        Vec::new()
    }

    fn worker_replied(&mut self, _reply: &WorkerReply) {}

    fn player(&self) -> Option<&Player> {
        None
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        None
    }

    fn activity(&self) -> Activity {
        self.player().map(Activity::of).unwrap_or_default()
    }

    /// Takes up a change of settings that keeps the reader's place.
    fn follow(&mut self, settings: &Settings) {
        if let Some(player) = self.player_mut() {
            player.follow(settings);
        }
    }

    /// Writes in the settings that have changed through use, such as the step.
    fn update_settings(&self, settings: &mut Settings) {
        if let Some(player) = self.player() {
            player.update_settings(settings);
        }
    }

    /// A control that means nothing in this mode is ignored.
    fn control(&mut self, control: Control) {
        if let Some(player) = self.player_mut() {
            player.control(control);
        }
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if let Some(player) = self.player_mut() {
            player.tick(elapsed_ms);
        }
    }

    fn has_work(&self) -> bool {
        self.player().is_some_and(Player::has_work)
    }

    /// Does a few milliseconds of work, at most.
    fn work(&mut self) {
        if let Some(player) = self.player_mut() {
            player.work();
        }
    }

    /// The solutions found since the last call, for the element's events.
    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.player_mut().map(Player::take_solutions).unwrap_or_default()
    }

    /// The settings that have turned out to be wrong since the last call.
    fn take_problems(&mut self) -> Vec<Problem> {
        self.player_mut().map(Player::take_problems).unwrap_or_default()
    }
}

/// What a mode is doing just now.
#[derive(Clone, Copy, Default)]
pub(crate) struct Activity {
    /// Something is going on that [`Control::Pause`] would stop.
    pub(crate) is_running: bool,
    /// It is still on its way to a moment that was asked for.
    pub(crate) is_jumping: bool,
    /// It has come to its last step or scene, or to a solved board.
    pub(crate) is_done: bool,
    /// The next sentence would come before a screen reader got through this one.
    pub(crate) is_too_quick_to_announce: bool,
    /// Our own search is on the board, so the Code panel and the counters apply.
    pub(crate) shows_search: bool,
    pub(crate) clicks: Clicks,
    pub(crate) solutions_found: u64,
    /// The time until it wants a tick, if it does.
    pub(crate) wait_ms: Option<f64>,
}

/// What a click on a square means.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Clicks {
    #[default]
    Nothing,
    Move,
    /// It is scored, so a double click must count as one.
    Guess,
}

impl Activity {
    pub(super) fn of(player: &Player) -> Self {
        let lingers = player.moment().is_solution && player.pace() < Pace::Fast;
        Self {
            is_running: player.is_running(),
            is_jumping: player.destination().is_some(),
            is_done: player.is_at_end(),
            is_too_quick_to_announce: player.is_running() && !lingers,
            solutions_found: player.moment().stats.solutions,
            wait_ms: player.wait_ms(),
            ..Self::default()
        }
    }
}

impl dyn ModeState {
    pub(crate) fn is_running(&self) -> bool {
        self.activity().is_running
    }

    pub(crate) fn is_jumping(&self) -> bool {
        self.activity().is_jumping
    }

    pub(crate) fn step(&self) -> u64 {
        self.player().map_or(0, |player| player.moment().step)
    }

    pub(crate) fn pace(&self) -> Pace {
        self.player().map_or(Pace::Slow, Player::pace)
    }

    /// The player, if it shows our own search.
    pub(crate) fn search(&self) -> Option<&Player> {
        if self.activity().shows_search { self.player() } else { None }
    }

    /// The view that stands in for the board, laid out for a width. `None` also while it is being gathered.
    pub(crate) fn view_drawing(&self, settings: &Settings, width: i32, lang: Lang) -> Option<Drawing> {
        self.player()?.view(settings, lang)(width)
    }
}
