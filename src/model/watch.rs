//! Search mode: watching a search, steering it, pinning queens, and making its moves.

use super::{Action, Activity, Found, Pace, Player, Run, player::Due};
use crate::{
    board::{Placement, Square},
    figure::Scene,
    lesson::{Mistake, Narrator, Sentence, judge},
    search::{Goal, Search},
    settings::{Host, Labels, Mode, Settings},
};

/// Something to tell in place of the current step, until the next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aside {
    RefusedPin(Square),
    Stopped(Goal),
    Mistake(Mistake),
}

pub(crate) struct Watch {
    pub(crate) run: Run,
    player: Player,
    pub(crate) brief: bool,
    /// A click is a guess at the next move, and pins nothing.
    pub(crate) practice: bool,
    /// The queens of a still diagram, drawn plain at step 0. If they clash, there is no search.
    diagram: Option<Placement>,
    aside: Option<Aside>,
}

impl Watch {
    pub(crate) fn new(settings: &Settings, host: Host) -> Self {
        let start = Search::with_pins(&settings.queens);
        let mut watch = Self {
            run: Run::open(
                start.unwrap_or(Search::new(settings.queens.size())),
                settings,
                host,
            ),
            player: Player::new(settings),
            brief: settings.brief,
            practice: settings.practice && !settings.locked,
            diagram: settings.is_diagram().then_some(settings.queens),
            aside: None,
        };
        if settings.autoplay {
            watch.player.play();
        }
        if !settings.span.is_whole() {
            watch.player.hold();
        }
        watch
    }

    /// Whether the search is going as fast as the processor allows.
    pub(crate) fn is_racing(&self) -> bool {
        self.player.is_flat_out() || self.run.destination().is_some()
    }

    fn play(&mut self) {
        if self.run.is_at_end() && !self.player.is_playing() {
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

    fn click(&mut self, square: Square) {
        self.halt();
        let pins = self.run.search().pins();
        if self.practice {
            self.guess(square);
        } else if pins.attackers(square).next().is_some() {
            self.aside = Some(Aside::RefusedPin(square));
        } else {
            self.pin(&pins.toggled(square));
        }
    }

    fn guess(&mut self, square: Square) {
        match judge(self.run.search(), square) {
            Ok(step) => {
                self.run.forward(step - self.run.search().position(), false);
                // Announcing a solution is no move of the reader's.
                if self.run.search().row().is_none() {
                    self.run.forward(1, false);
                }
            }
            Err(mistake) => self.aside = Some(Aside::Mistake(mistake)),
        }
    }

    fn pin(&mut self, pins: &Placement) {
        if let Ok(start) = Search::with_pins(pins) {
            self.halt();
            self.run.replace(start);
        }
    }

    fn finish_at_the_end(&mut self) {
        if self.run.is_at_end() {
            self.player.finish();
        }
    }
}

impl Activity for Watch {
    fn apply(&mut self, action: Action) {
        let found = self.run.search().stats().solutions;
        match action {
            _ if self
                .diagram
                .is_some_and(|queens| queens.clashes().next().is_some()) => {}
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
            Action::Restart => self.jump(Goal::Step(0)),
            Action::NextSolution => self.jump(Goal::Solution(found + 1)),
            Action::PreviousSolution if self.run.previous_solution() > 0 => {
                self.jump(Goal::Solution(self.run.previous_solution()));
            }
            Action::Go(goal) => self.jump(goal),
            Action::SetSpeed(speed) => self.player.set_speed(speed),
            Action::SetLooping(looping) => self.player.looping = looping,
            Action::SetBrief(brief) => self.brief = brief,
            Action::SetPractice(practice) => {
                self.halt();
                self.practice = practice;
            }
            Action::Resize(size) => self.pin(&Placement::empty(size)),
            Action::SetQueens(pins) => self.pin(&pins),
            Action::ClickSquare(square) => self.click(square),
            action => self.run.follow_view(action),
        }
    }

    fn settings(&self) -> Settings {
        Settings {
            step: Some(self.run.step_wanted())
                .filter(|&step| step > self.run.span().first())
                .map(|step| step.min(self.run.span().last())),
            span: self.run.span(),
            looping: self.player.looping,
            speed: self.player.speed(),
            autoplay: self.player.is_playing(),
            brief: self.brief,
            practice: self.practice,
            ..Settings::of(
                Mode::Search,
                self.diagram.unwrap_or(self.run.search().pins()),
            )
        }
    }

    fn scene(&self) -> Scene {
        let search = self.run.search();
        if let Some(queens) = self.diagram.filter(|_| self.run.is_at_start()) {
            return Scene::of_position(queens, Placement::empty(queens.size()));
        }
        match self.aside {
            Some(Aside::RefusedPin(square)) => {
                Scene::still(search.queens(), search.pins()).rejecting(square, &search.pins())
            }
            Some(Aside::Mistake(mistake)) => Scene::of_mistake(search, mistake),
            _ => self.pace().soften(Scene::of(search)),
        }
    }

    fn sentence(&self, labels: Labels) -> Sentence {
        let search = self.run.search();
        let size = search.size();
        let narrator = Narrator { size, labels };
        let is_legible = self.pace() == Pace::Calm
            || self.pace() == Pace::Brisk && self.run.solution_shown().is_some();
        match (self.run.destination(), self.aside) {
            (Some(goal), _) => narrator.seeking(search, goal),
            (_, Some(Aside::Stopped(goal))) => narrator.stopped(search, goal),
            (_, Some(Aside::RefusedPin(square))) => narrator.refused_pin(&search.pins(), square),
            (_, Some(Aside::Mistake(mistake))) => mistake.explain(search, narrator),
            _ if self.practice && !self.is_running() => narrator.prompt(search),
            _ if is_legible => narrator.moment(search),
            _ => narrator.racing(search),
        }
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.run)
    }

    fn is_done(&self) -> bool {
        self.run.is_at_end()
    }

    fn take_solutions(&mut self) -> Vec<Found> {
        self.run.take_solutions()
    }

    fn take_problems(&mut self) -> Vec<String> {
        self.run.take_problems()
    }

    fn is_running(&self) -> bool {
        self.player.is_playing() || self.run.destination().is_some()
    }

    fn has_work(&self) -> bool {
        self.player.is_flat_out() || self.run.has_work()
    }

    fn work(&mut self) {
        match self.player.is_flat_out() && self.run.destination().is_none() {
            true => self.run.race(),
            false => self.run.work(),
        }
        self.finish_at_the_end();
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if self.run.destination().is_some() {
            return;
        }
        match self.player.tick(elapsed_ms) {
            Due::Encore => return self.run.jump(Goal::Step(0)),
            Due::Steps(0) => {}
            Due::Steps(steps) => {
                self.run.forward(steps, self.brief);
                if self.run.solution_shown().is_some() {
                    self.player.linger_on_solution();
                }
            }
        }
        self.finish_at_the_end();
    }

    fn wait_ms(&self) -> Option<f64> {
        self.player.wait_ms()
    }

    fn pace(&self) -> Pace {
        match self.run.destination() {
            Some(_) => Pace::Blur,
            None => self.player.pace(),
        }
    }

    fn is_worth_announcing(&self) -> bool {
        !self.is_running() || self.pace() < Pace::Blur && self.run.solution_shown().is_some()
    }
}
