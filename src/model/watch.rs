//! Search mode: watching a search, steering it, and pinning queens.

use super::{Action, Pace, Player, Run};
use crate::{
    board::{Placement, Square},
    figure::Scene,
    lesson::{Narrator, Sentence},
    search::{Goal, Search},
    settings::{Labels, Settings},
};

/// Something to tell in place of the current step, until the next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aside {
    RefusedPin(Square),
    Stopped(Goal),
}

#[derive(Clone, Debug)]
pub(crate) struct Watch {
    pub(crate) run: Run,
    pub(crate) player: Player,
    pub(crate) brief: bool,
    aside: Option<Aside>,
}

impl Watch {
    pub(super) fn new(settings: &Settings) -> Self {
        let start = Search::with_pins(&settings.queens);
        let mut watch = Self {
            run: Run::new(start.unwrap_or(Search::new(settings.queens.size()))),
            player: Player::new(settings.speed),
            brief: settings.brief,
            aside: None,
        };
        watch.run.jump(Goal::Step(settings.step));
        if settings.autoplay {
            watch.player.play();
        }
        watch
    }

    pub(super) fn apply(&mut self, action: Action) {
        let search = self.run.search();
        let (pins, found) = (search.pins(), search.stats().solutions);
        match action {
            Action::Play => self.play(),
            Action::Pause => self.aside = self.halt().map(Aside::Stopped),
            Action::Forward => {
                self.halt();
                self.run.forward(1, self.brief);
            }
            Action::Back => {
                self.halt();
                self.run.back(self.brief);
            }
            Action::NextSolution => self.jump(Goal::Solution(found + 1)),
            Action::PreviousSolution => self.jump(Goal::Solution(self.run.previous_solution())),
            Action::Seek(step) => self.jump(Goal::Step(step)),
            Action::OpenSolution(number) => self.jump(Goal::Solution(number)),
            Action::SetSpeed(speed) => self.player.set_speed(speed),
            Action::SetBrief(brief) => self.brief = brief,
            Action::Resize(size) => self.pin(&Placement::empty(size)),
            Action::SetQueens(pins) => self.pin(&pins),
            Action::ClickSquare(square) if pins.attackers(square).next().is_some() => {
                self.halt();
                self.aside = Some(Aside::RefusedPin(square));
            }
            Action::ClickSquare(square) => self.pin(&pins.toggled(square)),
            Action::ShowSolutions(indexes) => self.run.show_solutions(indexes),
            Action::SetLook(_) | Action::DismissProblems => {}
        }
    }

    pub(super) fn tick(&mut self, elapsed_ms: f64) {
        if self.run.destination().is_some() {
            return;
        }
        let due = self.player.tick(elapsed_ms);
        if due > 0 {
            self.run.forward(due, self.brief);
            if self.run.solution_shown().is_some() {
                self.player.linger_on_solution();
            }
        }
        self.pause_at_the_end();
    }

    pub(super) fn has_work(&self) -> bool {
        self.player.is_flat_out() || self.run.has_work()
    }

    pub(super) fn work(&mut self) {
        if self.player.is_flat_out() && self.run.destination().is_none() {
            self.run.walk(Goal::END);
        }
        self.run.work();
        self.pause_at_the_end();
    }

    /// Whether the board is moving by itself, so that the main button stops it.
    pub(crate) fn is_running(&self) -> bool {
        self.player.is_playing() || self.run.destination().is_some()
    }

    /// Whether the search is going as fast as the processor allows.
    pub(crate) fn is_racing(&self) -> bool {
        self.player.is_flat_out() || self.run.destination().is_some()
    }

    /// Whether a screen reader would get through the sentence before the next one comes.
    pub(crate) fn is_worth_announcing(&self) -> bool {
        !self.is_running() || self.pace() < Pace::Blur && self.run.solution_shown().is_some()
    }

    pub(crate) fn pace(&self) -> Pace {
        match self.run.destination() {
            Some(_) => Pace::Blur,
            None => self.player.pace(),
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        let search = self.run.search();
        let still = || Scene::still(search.queens(), search.pins());
        match (self.aside, self.pace()) {
            (Some(Aside::RefusedPin(square)), _) => {
                still().rejecting(square, search.pins().attackers(square).collect())
            }
            (_, Pace::Calm) => Scene::of(search),
            (_, Pace::Brisk) => Scene::of(search).without_flashes(),
            (_, Pace::Blur) => still(),
        }
    }

    pub(crate) fn sentence(&self, labels: Labels) -> Sentence {
        let search = self.run.search();
        let size = search.size();
        let narrator = Narrator { size, labels };
        let is_legible = self.pace() == Pace::Calm
            || self.pace() == Pace::Brisk && self.run.solution_shown().is_some();
        match (self.run.destination(), self.aside) {
            (Some(goal), _) => narrator.seeking(search, goal),
            (_, Some(Aside::Stopped(goal))) => narrator.stopped(search, goal),
            (_, Some(Aside::RefusedPin(square))) => narrator.refused_pin(&search.pins(), square),
            _ if is_legible => narrator.moment(search),
            _ => narrator.racing(search),
        }
    }

    fn play(&mut self) {
        if self.run.search().is_finished() {
            self.run.jump(Goal::Step(0));
        }
        self.aside = None;
        self.player.play();
    }

    /// Stops playback and any jump, and returns where the jump was headed.
    fn halt(&mut self) -> Option<Goal> {
        self.aside = None;
        self.player.pause();
        self.run.stop()
    }

    fn jump(&mut self, goal: Goal) {
        self.halt();
        self.run.jump(goal);
    }

    fn pin(&mut self, pins: &Placement) {
        if let Ok(start) = Search::with_pins(pins) {
            self.halt();
            self.run.replace(start);
        }
    }

    fn pause_at_the_end(&mut self) {
        if self.run.search().is_finished() {
            self.player.pause();
        }
    }
}
