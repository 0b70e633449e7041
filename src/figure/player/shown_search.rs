//! One search as the page holds it: the moment shown, and the slow work around it.

use std::{ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Control, LoadedSolutions, panels::PanelData};
use crate::{
    figure::settings::{Host, Problem, Settings, Span},
    puzzle::board::Placement,
    puzzle::effort::Effort,
    puzzle::search::{Search, Stats, Step},
    puzzle::timeline::{Checkpoints, Goal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FoundSolution {
    /// Its number in the search, if a search found it.
    pub(crate) number: Option<u64>,
    pub(crate) queens: Placement,
}

/// How far the reader has come in a search. A link leaves this out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Reached {
    pub(crate) furthest: u64,
    /// The list's scroll position.
    pub(crate) in_view: Range<u64>,
    pub(crate) left_at: Option<u64>,
}

pub(crate) struct ShownSearch {
    pub(super) search: Search,
    /// The furthest moment that has been shown. The list and the tree keep what was found up to it.
    pub(super) furthest: Search,
    /// The step that the reader left to look at a solution or a queen.
    left_at: Option<u64>,
    pub(super) span: Span,
    /// Settings that name a step or a solution, until it is known whether the search is that long.
    unchecked: Vec<(&'static str, u64)>,
    /// The solutions passed since they were last taken, where anyone is listening for them.
    passed: Option<Vec<FoundSolution>>,
    pub(super) checkpoints: Checkpoints,
    pub(super) panel_data: PanelData,
    /// Whether the map was last told that the speed is `auto`.
    pub(super) is_auto: bool,
    /// Where a jump is headed, while it takes more than one slice of work.
    destination: Option<Goal>,
}

impl ShownSearch {
    /// Keeps to the settings' range of steps, and goes to the moment that they name. `start` is at step 0.
    pub(crate) fn new(start: Search, settings: &Settings, host: Host) -> Self {
        let Settings { step, from, to, .. } = *settings;
        let solution = settings.solution.filter(|_| step.is_none());
        let named = [("step", step), ("from", from), ("to", to), ("solution", solution)];
        let mut shown = Self {
            span: settings.span(),
            unchecked: named.iter().filter_map(|&(name, value)| Some((name, value?))).collect(),
            passed: None,
            checkpoints: Checkpoints::new(&start),
            panel_data: PanelData::new(&start, settings),
            is_auto: false,
            furthest: start.clone(),
            left_at: None,
            destination: None,
            search: start,
        };
        shown.follow(settings);
        shown.jump(solution.map_or(Goal::Step(step.unwrap_or(0)), Goal::Solution));
        shown.passed = (host == Host::Embed).then(Vec::new);
        shown
    }

    pub(crate) fn search(&self) -> &Search {
        &self.search
    }

    pub(crate) fn span(&self) -> Span {
        self.span
    }

    pub(crate) fn is_at_start(&self) -> bool {
        self.search.position() <= self.span.first()
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.search.is_finished() || self.search.position() >= self.span.last()
    }

    pub(crate) fn furthest(&self) -> &Search {
        &self.furthest
    }

    /// The statistics of the whole search, once its end has been seen.
    pub(crate) fn total(&self) -> Option<Stats> {
        self.checkpoints.total()
    }

    pub(crate) fn is_counting_steps(&self) -> bool {
        self.checkpoints.needs_survey()
    }

    /// Goes to the first step, and empties the list and the tree.
    pub(crate) fn restart(&mut self) {
        self.jump(Goal::Step(0));
        self.furthest.clone_from(&self.search);
        (self.left_at, self.panel_data.furthest_to_restore) = (None, None);
    }

    pub(crate) fn reached(&self) -> Reached {
        Reached {
            furthest: self.panel_data.furthest_to_restore.unwrap_or(0).max(self.furthest.position()),
            in_view: self.solutions().map_or(0..0, LoadedSolutions::in_view),
            left_at: self.left_at,
        }
    }

    pub(crate) fn restore(&mut self, Reached { furthest, in_view, left_at }: Reached) {
        self.panel_data.furthest_to_restore = (furthest > self.furthest.position()).then_some(furthest);
        self.left_at = left_at;
        self.control_panels(Control::ShowTiles(in_view));
    }

    /// Goes where the reader has pointed in the list, the tree or the map.
    pub(crate) fn go(&mut self, goal: Goal) {
        let is_look = matches!(goal, Goal::Solution(_) | Goal::At(_)) && goal.is_met(&self.furthest);
        // After several looks in a row, the way back is to where the first one began.
        self.left_at = if is_look { self.left_at.or(Some(self.search.position())) } else { None };
        self.jump(goal);
    }

    /// The reader goes on from the step that is shown, so it is no longer a look.
    pub(crate) fn stay_here(&mut self) {
        self.left_at = None;
    }

    /// Where "Return to step" leads: to where the reader was before a look, or else to the furthest step.
    pub(crate) fn step_to_return_to(&self) -> Option<u64> {
        let (now, furthest) = (self.search.position(), self.furthest.position());
        match self.left_at {
            Some(step) if step != now => Some(step),
            _ if now < furthest => Some(furthest),
            _ => None,
        }
    }

    pub(crate) fn destination(&self) -> Option<Goal> {
        self.destination
    }

    /// The step shown, or the one that a jump is headed for.
    pub(crate) fn step_wanted(&self) -> u64 {
        match self.destination {
            Some(Goal::Step(step)) => step,
            _ => self.search.position(),
        }
    }

    /// The number of the solution that is on the board at this very step.
    pub(crate) fn solution_shown(&self) -> Option<u64> {
        self.search.is_at_solution().then(|| self.search.stats().solutions)
    }

    /// The number of the last solution before this step, or 0.
    pub(crate) fn previous_solution(&self) -> u64 {
        self.search.stats().solutions - u64::from(self.solution_shown().is_some())
    }

    pub(crate) fn jump(&mut self, goal: Goal) {
        let goal = match goal {
            Goal::Step(step) => Goal::Step(step.max(self.span.first())),
            goal => goal,
        };
        self.checkpoints.approach(&mut self.search, goal);
        if self.search.position() > self.span.last() {
            self.checkpoints.approach(&mut self.search, Goal::Step(self.span.last()));
        }
        self.destination = Some(goal);
        self.continue_jump();
    }

    /// Ends a jump where it is, and returns where it was headed.
    pub(crate) fn stop(&mut self) -> Option<Goal> {
        self.destination.take()
    }

    /// Takes a bounded number of steps, all at once. With `brief`, rejections are not counted.
    pub(crate) fn forward(&mut self, steps: u64, brief: bool) {
        self.forward_until(steps, brief, None);
    }

    /// The same, but it stops at the solution with this number.
    pub(crate) fn forward_until(&mut self, steps: u64, brief: bool, solution: Option<u64>) {
        let stats = self.search.stats();
        let goal = match brief {
            true => Goal::Move(stats.moves() + steps),
            false => Goal::Step(stats.steps() + steps),
        };
        let mut ahead = self.search.clone();
        let passes = |&number: &u64| {
            while !self.checkpoints.walk(&mut ahead, goal, &mut Effort::slice()) {}
            ahead.stats().solutions >= number
        };
        let goal = solution.filter(passes).map_or(goal, Goal::Solution);
        while !self.play_towards(goal) {}
    }

    pub(crate) fn back(&mut self, brief: bool) {
        while !self.is_at_start() {
            self.search.back();
            if !brief || !matches!(self.search.last_step(), Some(Step::Reject { .. })) {
                break;
            }
        }
        self.panel_data.zoom.keep_in_view(self.search.position());
    }

    pub(crate) fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.passed.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// The settings that have turned out to lie past the end.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        let refusal = self
            .panel_data
            .view
            .as_mut()
            .filter(|view| view.is_refused())
            .and_then(|view| Rc::make_mut(view).take_problem());
        let Some(stats) = self.checkpoints.total() else {
            return Vec::from_iter(refusal);
        };
        let (total, last) = (stats.solutions, stats.steps());
        let problem = |(name, value)| match name {
            "solution" => (value > total).then_some(Problem::PastLastSolution { number: value, total }),
            _ => (value > last).then_some(Problem::PastLastStep { name, step: value, last }),
        };
        self.unchecked.drain(..).filter_map(problem).chain(refusal).collect()
    }

    /// Does one slice of the way to `goal`, and says whether that was all of it.
    fn walk(&mut self, goal: Goal) -> bool {
        let has_arrived = self.checkpoints.walk_within(&mut self.search, goal, self.span.last(), &mut Effort::slice());
        if self.search.position() > self.furthest.position() {
            self.furthest.clone_from(&self.search);
        }
        if has_arrived || goal == Goal::END {
            self.panel_data.zoom.keep_in_view(self.search.position());
        }
        has_arrived
    }

    /// The same, noting each solution on the way.
    fn play_towards(&mut self, goal: Goal) -> bool {
        let before = self.search.clone();
        let has_arrived = self.walk(goal);
        if let Some(passed) = &mut self.passed {
            let numbers = before.stats().solutions + 1..=self.search.stats().solutions;
            passed.extend(
                numbers.map(Some).zip(before.solutions()).map(|(number, queens)| FoundSolution { number, queens }),
            );
        }
        has_arrived
    }

    /// Does one slice of playback at top speed. The list and the map are kept up, but not the tree.
    pub(crate) fn play_at_top_speed(&mut self) {
        self.play_towards(Goal::END);
        self.work_on_panels(true);
    }

    pub(crate) fn has_work(&self) -> bool {
        self.destination.is_some() || self.checkpoints.needs_survey() || self.panels_have_work()
    }

    /// Does one slice of the most pressing work.
    pub(crate) fn work(&mut self) {
        if self.destination.is_some() {
            self.continue_jump();
        } else {
            // A short search's end comes first, so that its map is sampled only once.
            if self.checkpoints.needs_survey() {
                self.checkpoints.survey(&mut Effort::slice());
            }
            self.work_on_panels(false);
        }
    }

    fn continue_jump(&mut self) {
        self.destination = self.destination.filter(|&goal| !self.walk(goal));
        if self.destination.is_some() {
            return;
        }
        if self.search.position() < self.span.first() && !self.search.is_finished() {
            self.jump(Goal::Step(0));
        } else if let (Some(number), Some(passed)) = (self.solution_shown(), &mut self.passed) {
            passed.push(FoundSolution { number: Some(number), queens: self.search.queens() });
        }
    }
}
