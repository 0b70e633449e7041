//! Compare mode: the methods on one clock, or one of them step by step.

use super::{Action, Activity, Found, Pace, Player, Trials, player::Due};
use crate::{
    board::{Placement, Size},
    figure::Scene,
    lesson::{Narrator, Sentence},
    methods::{BUDGET, Limit, Method, Solver, Status},
    search::{Effort, Goal},
    settings::{Keyword, Labels, Mode, Settings},
    words::grouped,
};

pub(crate) struct Race {
    pub(crate) size: Size,
    pub(crate) seed: u64,
    /// The one method that is shown, if they do not race.
    pub(crate) method: Option<Method>,
    pub(crate) runners: Vec<(Method, Solver)>,
    player: Player,
    pub(crate) trials: Trials,
    /// The step that every runner has come to.
    clock: u64,
    /// The step that is wanted.
    goal: u64,
    found: Vec<Found>,
    /// The `step` setting, until it is known whether the run is that long.
    unchecked_step: Option<u64>,
}

impl Race {
    pub(crate) fn new(settings: &Settings) -> Self {
        let mut race = Self {
            size: settings.queens.size(),
            seed: settings.seed,
            method: settings.method,
            runners: Vec::new(),
            player: Player::new(settings),
            trials: Trials::new(settings.seed),
            clock: 0,
            goal: 0,
            found: Vec::new(),
            unchecked_step: settings.step,
        };
        race.line_up();
        race.goal = settings.step.unwrap_or(0).min(BUDGET);
        if settings.autoplay {
            race.player.play();
        }
        race
    }

    /// What one step of a race gives each method: as much as one move of min-conflicts takes.
    pub(crate) fn checks_a_step(&self) -> u64 {
        2 * u64::from(self.size.get())
    }

    /// Whether a runner that is still searching has used up its budget.
    pub(crate) fn is_out_of_budget(&self) -> bool {
        match self.method {
            None => self.clock * self.checks_a_step() >= BUDGET,
            Some(_) => self.runners[0].1.work().steps < self.clock,
        }
    }

    pub(crate) fn scene_of(&self, solver: &Solver) -> Scene {
        match solver.status() {
            Status::Searching => self.pace().soften(Scene::of_solver(solver)),
            _ => Scene::of_solver(solver),
        }
    }

    pub(crate) fn narrator(&self, labels: Labels) -> Narrator {
        Narrator {
            size: self.size,
            labels,
        }
    }

    pub(crate) fn sentence_of(&self, solver: &Solver, labels: Labels) -> Sentence {
        let narrator = self.narrator(labels);
        match solver.status() {
            Status::Searching if self.is_out_of_budget() => narrator.out_of_budget(),
            Status::Searching if self.pace() > Pace::Calm => narrator.hurrying(),
            _ => narrator.method_step(solver),
        }
    }

    fn line_up(&mut self) {
        let methods = Method::WORDS.iter().map(|&(_, method)| method);
        let shown = methods.filter(|&method| self.method.is_none_or(|only| only == method));
        self.runners = shown
            .map(|method| {
                (
                    method,
                    Solver::new(method, &Placement::empty(self.size), self.seed),
                )
            })
            .collect();
        (self.clock, self.goal) = (0, 0);
    }

    fn limit_at(&self, step: u64) -> Limit {
        match self.method {
            Some(_) => Limit {
                steps: step,
                ..Limit::BUDGET
            },
            None => Limit {
                checks: (step * self.checks_a_step()).min(BUDGET),
                ..Limit::BUDGET
            },
        }
    }

    /// Far goals are reached in strides, so that the runners stay level on the way.
    fn next_stride(&self) -> u64 {
        self.goal.min(self.clock + 64 + self.clock / 8)
    }

    fn go(&mut self, step: u64) {
        if step < self.clock {
            // No method keeps its history, so going back is running again.
            self.line_up();
        }
        self.goal = step.min(BUDGET);
    }

    fn halt(&mut self) {
        self.player.pause();
        self.goal = self.next_stride();
    }

    fn arrive(&mut self, step: u64) {
        self.clock = step;
        if self.is_done() {
            // The clock stops when the last runner does.
            let steps_of = |(_, solver): &(Method, Solver)| match self.method {
                Some(_) => solver.work().steps + u64::from(solver.status() != Status::Solved),
                None if solver.status() == Status::Searching => {
                    BUDGET.div_ceil(self.checks_a_step())
                }
                None => solver.work().checks.div_ceil(self.checks_a_step()),
            };
            self.clock = self.runners.iter().map(steps_of).max().unwrap_or(0);
            self.goal = self.clock;
            self.player.finish();
        }
    }
}

impl Activity for Race {
    fn apply(&mut self, action: Action) {
        let step = match action {
            Action::Play => {
                if self.is_done() {
                    self.line_up();
                }
                return self.player.play();
            }
            Action::Pause => return self.halt(),
            Action::SetSpeed(speed) => return self.player.set_speed(speed),
            Action::SetLooping(looping) => return self.player.looping = looping,
            Action::Hear(_) | Action::SetCounting(_) | Action::SolveMillion(_) => {
                return self.trials.apply(action);
            }
            Action::Forward => self.goal + 1,
            Action::Back => self.goal.saturating_sub(1),
            Action::Restart => 0,
            Action::NextSolution => BUDGET,
            Action::Go(Goal::Step(step)) => step,
            Action::Resize(size) => {
                self.size = size;
                self.line_up();
                0
            }
            Action::SetMethod(method) => {
                self.method = method;
                self.line_up();
                0
            }
            Action::SetSeed(seed) => {
                self.seed = seed;
                self.trials.reseed(seed);
                self.line_up();
                0
            }
            _ => return,
        };
        self.player.pause();
        self.go(step);
    }

    fn settings(&self) -> Settings {
        Settings {
            method: self.method,
            seed: self.seed,
            step: Some(self.goal).filter(|&step| step > 0),
            speed: self.player.speed(),
            autoplay: self.player.is_playing(),
            looping: self.player.looping,
            ..Settings::of(Mode::Compare, Placement::empty(self.size))
        }
    }

    /// In a race, backtracking's.
    fn scene(&self) -> Scene {
        self.scene_of(&self.runners[usize::from(self.method.is_none())].1)
    }

    fn sentence(&self, labels: Labels) -> Sentence {
        match self.method {
            Some(_) => self.sentence_of(&self.runners[0].1, labels),
            None => {
                self.narrator(labels)
                    .standings(&self.runners, self.checks_a_step(), self.is_done())
            }
        }
    }

    fn is_done(&self) -> bool {
        self.is_out_of_budget()
            || self
                .runners
                .iter()
                .all(|(_, solver)| solver.status() != Status::Searching)
    }

    fn step(&self) -> u64 {
        self.clock
    }

    fn solutions_found(&self) -> u64 {
        self.runners
            .iter()
            .filter(|(_, solver)| solver.status() == Status::Solved)
            .count() as u64
    }

    fn take_solutions(&mut self) -> Vec<Found> {
        std::mem::take(&mut self.found)
    }

    fn take_problems(&mut self) -> Vec<String> {
        let (has_arrived, last) = (self.goal == self.clock, self.clock);
        let too_far = self
            .unchecked_step
            .take_if(|_| has_arrived)
            .filter(|&step| step > last && self.is_done());
        Vec::from_iter(too_far.map(|step| {
            format!(
                "The setting “step” is {step}, but this run has steps 0 to {}.",
                grouped(last)
            )
        }))
    }

    fn is_jumping(&self) -> bool {
        self.goal > self.clock && !self.player.is_playing()
    }

    fn is_running(&self) -> bool {
        self.player.is_playing() || self.is_jumping()
    }

    fn has_work(&self) -> bool {
        self.goal > self.clock || self.player.is_flat_out()
    }

    fn work(&mut self) {
        if self.player.is_flat_out() {
            self.goal = BUDGET;
        }
        let (step, mut effort) = (self.next_stride(), Effort::slice());
        let (limit, mut have_arrived) = (self.limit_at(step), true);
        for (_, solver) in self
            .runners
            .iter_mut()
            .filter(|(_, solver)| solver.status() == Status::Searching)
        {
            have_arrived &= solver.run(limit, &mut effort);
            // Only an element takes these, so the page keeps no more than one race's.
            if solver.status() == Status::Solved && self.found.len() < Method::WORDS.len() {
                self.found.push((None, solver.queens()));
            }
        }
        if have_arrived {
            self.arrive(step);
        }
    }

    fn tick(&mut self, elapsed_ms: f64) {
        match self.player.tick(elapsed_ms) {
            Due::Encore => self.line_up(),
            // Playback that falls behind does not run up a debt.
            Due::Steps(steps) => self.goal = self.goal.max(self.clock + steps),
        }
    }

    fn wait_ms(&self) -> Option<f64> {
        self.player.wait_ms()
    }

    fn pace(&self) -> Pace {
        if self.is_jumping() {
            Pace::Blur
        } else {
            self.player.pace()
        }
    }

    fn takes_clicks(&self) -> bool {
        false
    }
}
