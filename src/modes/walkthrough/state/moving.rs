//! The way from scene to scene: by the reader's controls, by a step of the search, or as it plays.

use super::{Phase, State};
use crate::{
    figure::player::{Control, Due, Player},
    figure::settings::{Chapter, Mode},
    modes::ModeState,
    puzzle::timeline::Goal,
};

impl State {
    fn open(&mut self, index: usize, may_glide: bool) {
        let (link, answer, _) = self.script.resolve(index, &self.settings);
        self.stage.turn_to(link, may_glide);
        self.at = index;
        self.answer = answer;
        self.phase = Phase::Telling;
        self.set_up_panel();
    }

    pub(super) fn show(&mut self, index: usize) {
        if self.is_whole() {
            return self.open(index, index > self.at && index <= self.at + 2);
        }
        match self.script.step(index) {
            Some(step) if self.script.part(index).start == 0 => self.seek(Goal::Step(step)),
            _ if self.script.chapter(index) == Some(Chapter::Rules) => self.seek(Goal::Step(0)),
            _ => self.seek(Goal::END),
        }
    }

    /// Goes to any step of the search, and to the last of its scenes that is not past that.
    pub(super) fn seek(&mut self, goal: Goal) {
        let part = self.script.part(if self.is_whole() { self.at } else { 0 });
        let mut scenes =
            Vec::from_iter(part.filter(|&index| !self.script.is_aside(index) && self.script.step(index).is_some()));
        if !scenes.contains(&self.at) {
            let first = scenes.first().copied().unwrap_or(self.at);
            self.open(first, false);
        }
        self.stage.go(goal);
        let Some(position) = self.player().map(Player::step_wanted) else { return };
        scenes.retain(|&index| self.stage.has_search_of(&self.script.resolve(index, &self.settings).0));
        let reached = scenes.iter().filter(|&&index| self.script.step(index) <= Some(position));
        // Of several scenes at one step, the first is told.
        let latest = reached.rev().max_by_key(|&&index| self.script.step(index));
        let index = latest.or(scenes.first()).copied().unwrap_or(self.at);
        let (link, answer, _) = self.script.resolve(index, &self.settings);
        self.stage.follow(link);
        self.at = index;
        self.answer = answer;
        self.phase = if self.script.step(index) == Some(position) { Phase::Telling } else { Phase::BetweenScenes };
    }

    pub(super) fn next(&self, with_asides: bool) -> usize {
        let later = self.at + 1..self.script.part(self.at).end;
        later.into_iter().find(|&index| with_asides || !self.script.is_aside(index)).unwrap_or(self.at)
    }

    pub(super) fn previous(&self) -> usize {
        (self.script.part(self.at).start..self.at).rfind(|&index| !self.script.is_aside(index)).unwrap_or(self.at)
    }

    /// An unhurried reader needs this long for the words and the board.
    pub(super) fn wait_for_reader(&mut self) {
        self.playback.hold_for_reading(1500.0 + 55.0 * self.script.scene(self.at).words.len() as f64);
    }

    /// The scene on screen gets its reading time first.
    pub(super) fn play(&mut self) {
        if self.playback.is_playing() || self.is_exercise() {
            return;
        }
        self.playback.play();
        if self.is_at_end() {
            self.restart();
        } else if self.script.is_aside(self.at) {
            self.show(self.previous());
        } else if self.is_wrongly_answered() {
            self.phase = Phase::Telling;
        }
        self.wait_for_reader();
    }

    pub(super) fn play_on(&mut self, elapsed_ms: f64) {
        let is_due = self.playback.is_at_top_speed() || self.playback.tick(elapsed_ms) != Due::Steps(0);
        if !is_due {
            return self.stage.tick(elapsed_ms);
        }
        self.stage.end_glide();
        if !self.is_at_end() {
            self.show(self.next(false));
        } else if self.playback.is_looping() {
            self.restart();
        } else {
            self.playback.pause();
        }
        self.wait_for_reader();
    }

    fn restart(&mut self) {
        if let Some(player) = self.player_mut() {
            player.restart();
        }
        self.show(self.script.part(self.at).start);
    }

    pub(super) fn steer(&mut self, control: Control) {
        self.stage.end_glide();
        let found = self.stage.state.activity().solutions_found;
        let is_on_rails = self.chapter().is_some_and(Chapter::stands_alone);
        match control {
            Control::Forward if self.is_at_end() => {}
            Control::Back if self.is_at_start() => {}
            Control::Forward => self.show(self.next(!self.settings.is_locked())),
            Control::Back if self.phase == Phase::BetweenScenes => self.show(self.at),
            Control::Back => self.show(self.previous()),
            Control::Restart => self.restart(),

            Control::Go(_) | Control::NextSolution if is_on_rails => return,
            Control::Go(goal) => self.seek(goal),
            Control::NextSolution if self.shows_search() => self.seek(Goal::Solution(found + 1)),
            Control::PreviousSolution if let Some(previous) = self.search().and_then(Player::previous_solution) => {
                self.seek(previous);
            }
            Control::ClickSquare(square) if self.wants_square() => self.take_answer(square),
            Control::ClickSquare(_) if self.mode() == Mode::Play => self.stage.state.control(control),
            Control::Pause | Control::Leave => {}
            _ => return,
        }
        self.playback.pause();
    }
}
