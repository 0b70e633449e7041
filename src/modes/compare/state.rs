use super::{
    measurements::{Measurements, Million},
    sentences,
};
use crate::{
    figure::drawing::{Labels, Picture},
    figure::narration::{Narrator, Sentence},
    figure::player::{Control, Due, FoundSolution, Pace, Playback},
    figure::settings::{Host, Panel, Problem, Settings},
    jobs::{Request, WorkerReply, bytes},
    modes::ModeState,
    puzzle::board::{Placement, Size},
    puzzle::effort::Effort,
    puzzle::methods::{BUDGET, Limit, Method, Solver, Status},
    puzzle::timeline::Goal,
    words::{Lang, keyword::Keyword},
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    SetMeasuring(bool),
    SetSolvingMillion(bool),
}

pub(crate) struct State {
    size: Size,
    /// The one method that is shown, if they do not race.
    pub(crate) method: Option<Method>,
    pub(crate) solvers: Vec<Solver>,
    playback: Playback,
    pub(crate) measurements: Measurements,
    pub(crate) shows_measurements: bool,
    /// The step that every method has come to.
    clock: u64,
    /// Up to this step the methods are only run again, to go back, so their solutions are no news.
    rerun_to: u64,
    /// The step that is wanted.
    goal: u64,
    found: Vec<FoundSolution>,
    /// The `step` setting, until it is known whether the run is that long.
    unchecked_step: Option<u64>,
}

/// The chart is this mode's counters and its map, so either name shows it.
fn shows_measurements(settings: &Settings) -> bool {
    settings.panels.has(Panel::Stats) || settings.panels.has(Panel::Map)
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::SetMeasuring(is_on) => (self.measurements.is_stopped, self.measurements.failure) = (!is_on, None),
            Action::SetSolvingMillion(true) => self.measurements.set_million(Million::Solving),
            Action::SetSolvingMillion(false) => self.measurements.set_million(Million::Unasked),
        }
    }

    /// What one step of a race gives each method: as much as one move of min-conflicts takes.
    pub(crate) fn checks_a_step(&self) -> u64 {
        2 * u64::from(self.size.get())
    }

    /// Whether a method that is still searching has used up its budget.
    pub(crate) fn is_out_of_budget(&self) -> bool {
        match self.method {
            None => self.clock * self.checks_a_step() >= BUDGET,
            Some(_) => self.solvers[0].cost().steps < self.clock,
        }
    }

    pub(crate) fn picture_of(&self, solver: &Solver) -> Picture {
        match solver.status() {
            Status::Searching => self.pace().simplify(solver.picture()),
            Status::Solved => Picture::of_position(solver.queens(), Placement::empty(self.size)),
            _ => solver.picture(),
        }
    }

    pub(crate) fn sentence_of(&self, solver: &Solver, labels: Labels, lang: Lang) -> Sentence {
        match solver.status() {
            Status::Searching if self.is_out_of_budget() => sentences::out_of_budget(lang),
            Status::Searching if self.pace() > Pace::Slow => sentences::running(lang),
            _ => sentences::last_step(solver, Narrator { size: self.size, labels, lang }),
        }
    }

    fn restart(&mut self) {
        let shown = Method::all().filter(|&method| self.method.is_none_or(|only| only == method));
        self.solvers =
            shown.map(|method| Solver::new(method, &Placement::empty(self.size), self.measurements.seed)).collect();
        (self.clock, self.rerun_to, self.goal) = (0, 0, 0);
    }

    fn limit_at(&self, step: u64) -> Limit {
        match self.method {
            Some(_) => Limit { steps: step, ..Limit::BUDGET },
            None => Limit { checks: (step * self.checks_a_step()).min(BUDGET), ..Limit::BUDGET },
        }
    }

    /// Far goals are reached in strides, so that the methods stay level on the way.
    fn next_stride(&self) -> u64 {
        self.goal.min(self.clock + 64 + self.clock / 8)
    }

    fn go(&mut self, step: u64) {
        if step < self.clock {
            // No method keeps its history, so going back is running again.
            self.restart();
            self.rerun_to = step;
        }
        self.goal = step.min(BUDGET);
    }

    fn halt(&mut self) {
        self.playback.pause();
        self.goal = self.next_stride();
    }

    fn arrive(&mut self, step: u64) {
        self.clock = step;
        if self.is_done() {
            // The clock stops when the last method does.
            let steps_of = |solver: &Solver| match self.method {
                Some(_) => solver.cost().steps + u64::from(solver.status() != Status::Solved),
                None if solver.status() == Status::Searching => BUDGET.div_ceil(self.checks_a_step()),
                None => solver.cost().checks.div_ceil(self.checks_a_step()),
            };
            self.clock = self.solvers.iter().map(steps_of).max().unwrap_or(0);
            self.goal = self.clock;
            self.playback.finish();
        }
    }
}

impl ModeState for State {
    fn new(settings: &Settings, _: Host) -> Self {
        let mut state = Self {
            size: settings.size,
            method: settings.method,
            solvers: Vec::new(),
            playback: Playback::new(settings),
            measurements: Measurements::default(),
            shows_measurements: shows_measurements(settings),
            clock: 0,
            rerun_to: 0,
            goal: 0,
            found: Vec::new(),
            unchecked_step: settings.step,
        };
        state.measurements.seed = settings.seed;
        state.restart();
        state.go(settings.step.unwrap_or(0));
        state
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        self.measurements = std::mem::replace(self, Self::new(settings, host)).measurements;
        self.measurements.seed = settings.seed;
    }

    fn follow(&mut self, settings: &Settings) {
        self.playback.follow(settings);
        self.shows_measurements = shows_measurements(settings);
    }

    fn save(&self) -> Vec<u8> {
        bytes::encode(&self.measurements)
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        self.measurements.seed = std::mem::replace(&mut self.measurements, bytes::decode(saved)?).seed;
        Some(())
    }

    fn requests(&self) -> Vec<Request> {
        match self.shows_measurements {
            true => self.measurements.requests(),
            false => Vec::new(),
        }
    }

    fn worker_replied(&mut self, reply: &WorkerReply) {
        self.measurements.worker_replied(reply);
    }

    fn control(&mut self, control: Control) {
        let step = match control {
            Control::Play => {
                if self.is_done() {
                    self.restart();
                }
                return self.playback.play();
            }
            Control::Pause => return self.halt(),
            Control::Forward => self.goal + 1,
            Control::Back => self.goal.saturating_sub(1),
            Control::Restart => 0,
            Control::NextSolution => BUDGET,
            Control::Go(Goal::Step(step)) => step,
            _ => return,
        };
        self.playback.pause();
        self.go(step);
    }

    fn update_settings(&self, settings: &mut Settings) {
        // A range locks a race, and does not shorten it.
        (settings.locked, settings.from, settings.to) = (settings.is_locked(), None, None);
        (settings.step, settings.autoplay) = ((self.goal > 0).then_some(self.goal), self.playback.is_playing());
    }

    /// In a race, backtracking's.
    fn picture(&self) -> Picture {
        let backtracking = self.solvers.iter().find(|solver| solver.method() == Method::Backtracking);
        self.picture_of(backtracking.unwrap_or(&self.solvers[0]))
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        match self.method {
            Some(_) => self.sentence_of(&self.solvers[0], labels, lang),
            None => sentences::standings(&self.solvers, self.checks_a_step(), self.is_done(), lang),
        }
    }

    fn is_done(&self) -> bool {
        self.is_out_of_budget() || self.solvers.iter().all(|solver| solver.status() != Status::Searching)
    }

    fn step(&self) -> u64 {
        self.clock
    }

    fn solutions_found(&self) -> u64 {
        self.solvers.iter().filter(|solver| solver.status() == Status::Solved).count() as u64
    }

    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        std::mem::take(&mut self.found)
    }

    fn take_problems(&mut self) -> Vec<Problem> {
        let (has_arrived, last) = (self.goal == self.clock, self.clock);
        let too_far = self.unchecked_step.take_if(|_| has_arrived).filter(|&step| step > last && self.is_done());
        Vec::from_iter(too_far.map(|step| Problem::PastLastStep { name: "step", step, last }))
    }

    fn is_jumping(&self) -> bool {
        self.goal > self.clock && !self.playback.is_playing()
    }

    fn is_running(&self) -> bool {
        self.playback.is_playing() || self.is_jumping()
    }

    fn has_work(&self) -> bool {
        self.goal > self.clock || self.playback.is_at_top_speed()
    }

    fn work(&mut self) {
        if self.playback.is_at_top_speed() {
            self.goal = BUDGET;
        }
        let (step, mut effort) = (self.next_stride(), Effort::slice());
        let (limit, mut have_arrived) = (self.limit_at(step), true);
        for solver in self.solvers.iter_mut().filter(|solver| solver.status() == Status::Searching) {
            have_arrived &= solver.run(limit, &mut effort);
            // Only an element takes these, so the page keeps no more than one race's.
            if solver.status() == Status::Solved && step > self.rerun_to && self.found.len() < Method::WORDS.len() {
                self.found.push(FoundSolution { number: None, queens: solver.queens() });
            }
        }
        if have_arrived {
            self.arrive(step);
        }
    }

    fn tick(&mut self, elapsed_ms: f64) {
        match self.playback.tick(elapsed_ms) {
            Due::StartOver => self.restart(),
            // Steps that playback was too slow for are dropped.
            Due::Steps(steps) => self.goal = self.goal.max(self.clock + steps),
        }
    }

    fn wait_ms(&self) -> Option<f64> {
        self.playback.wait_ms()
    }

    fn pace(&self) -> Pace {
        if self.is_jumping() { Pace::Fast } else { self.playback.pace() }
    }

    fn takes_clicks(&self) -> bool {
        false
    }
}
