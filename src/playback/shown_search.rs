//! One search as the page holds it: the moment shown, and the slow work around it.

use std::ops::Range;

use super::{LoadedSolutions, subtree_totals::SubtreeTotals};
use crate::{
    board::Placement,
    bytes,
    search::{Branch, Checkpoints, Effort, Goal, Search, Step},
    settings::{Host, Panel, Panels, Problem, Settings, Span},
    solutions::Selection,
};

/// A search that places more queens has its tree folded. All of n = 6 places 152.
const MOST_IN_WHOLE_TREE: u64 = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FoundSolution {
    /// Its number in the search, if a search found it.
    pub(crate) number: Option<u64>,
    pub(crate) queens: Placement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tree {
    Whole(Vec<Branch>),
    Folded(Branch),
}

pub(crate) struct ShownSearch {
    search: Search,
    span: Span,
    /// Settings that name a step or a solution, until it is known whether the search is that long.
    unchecked: Vec<(&'static str, u64)>,
    /// The solutions passed since they were last taken, where anyone is listening for them.
    passed: Option<Vec<FoundSolution>>,
    checkpoints: Checkpoints,
    /// Only while the list is in view.
    solutions: Option<LoadedSolutions>,
    subtree_totals: SubtreeTotals,
    /// What is in view, and so is worth working for.
    panels: Panels,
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
            solutions: None,
            subtree_totals: SubtreeTotals::new(&start),
            panels: Panels::NONE,
            destination: None,
            search: start,
        };
        shown.follow(settings);
        shown.jump(solution.map_or(Goal::Step(step.unwrap_or(0)), Goal::Solution));
        shown.passed = (host == Host::Embed).then(Vec::new);
        shown
    }

    pub(crate) fn follow(&mut self, settings: &Settings) {
        let new = || LoadedSolutions::new(Selection::containing(self.search.pins()));
        self.panels = settings.panels;
        self.solutions = self.panels.has(Panel::Solutions).then(|| self.solutions.take().unwrap_or_else(new));
    }

    pub(crate) fn show_tiles(&mut self, indexes: Range<u64>) {
        if let Some(solutions) = &mut self.solutions {
            solutions.show(indexes);
        }
    }

    /// The list's scroll position is all that a link leaves out.
    pub(crate) fn save(&self) -> Vec<u8> {
        bytes::encode(&self.solutions.as_ref().map(LoadedSolutions::in_view))
    }

    pub(crate) fn restore(&mut self, saved: &[u8]) -> Option<()> {
        bytes::decode::<Option<_>>(saved)?.map(|in_view| self.show_tiles(in_view))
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

    pub(crate) fn checkpoints(&self) -> &Checkpoints {
        &self.checkpoints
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

    pub(crate) fn solutions(&self) -> Option<&LoadedSolutions> {
        self.solutions.as_ref()
    }

    pub(crate) fn tree(&self) -> Tree {
        match self.has_small_tree() {
            true => Tree::Whole(self.search.whole_tree()),
            false => Tree::Folded(self.subtree_totals.fill(self.search.folded_tree())),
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
        let stats = self.search.stats();
        let goal = match brief {
            true => Goal::Move(stats.moves() + steps),
            false => Goal::Step(stats.steps() + steps),
        };
        while !self.play_towards(goal) {}
    }

    pub(crate) fn back(&mut self, brief: bool) {
        while !self.is_at_start() {
            self.search.back();
            if !brief || !matches!(self.search.last_step(), Some(Step::Reject { .. })) {
                break;
            }
        }
    }

    pub(crate) fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.passed.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// The settings that have turned out to lie past the end.
    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        let Some(stats) = self.checkpoints.total() else {
            return Vec::new();
        };
        let (total, last) = (stats.solutions, stats.steps());
        let problem = |(name, value)| match name {
            "solution" => (value > total).then_some(Problem::PastLastSolution { number: value, total }),
            _ => (value > last).then_some(Problem::PastLastStep { name, step: value, last }),
        };
        self.unchecked.drain(..).filter_map(problem).collect()
    }

    /// Does one slice of the way to `goal`, and says whether that was all of it.
    fn walk(&mut self, goal: Goal) -> bool {
        self.checkpoints.walk_within(&mut self.search, goal, self.span.last(), &mut Effort::slice())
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

    /// Does one slice of playback at top speed. The list of solutions is kept up, but not the tree.
    pub(crate) fn play_at_top_speed(&mut self) {
        self.play_towards(Goal::END);
        self.load_solutions();
    }

    pub(crate) fn has_work(&self) -> bool {
        self.destination.is_some()
            || self.solutions_need_work()
            || self.checkpoints.needs_survey()
            || self.untallied_tree().is_some()
    }

    /// Does one slice of the most pressing work.
    pub(crate) fn work(&mut self) {
        if self.destination.is_some() {
            self.continue_jump();
        } else if let Some(tree) = self.untallied_tree() {
            self.subtree_totals.fetch(&tree, &mut self.checkpoints, &mut Effort::slice());
        } else if self.solutions_need_work() {
            self.load_solutions();
        } else if self.checkpoints.needs_survey() {
            self.checkpoints.survey(&mut Effort::slice());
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

    fn has_small_tree(&self) -> bool {
        self.checkpoints.total().is_some_and(|total| total.placed <= MOST_IN_WHOLE_TREE)
    }

    fn untallied_tree(&self) -> Option<Branch> {
        let tree = (self.panels.has(Panel::Tree) && !self.has_small_tree()).then(|| self.search.folded_tree());
        tree.filter(|tree| !self.subtree_totals.covers(tree))
    }

    fn solutions_need_work(&self) -> bool {
        self.solutions.as_ref().is_some_and(|solutions| solutions.has_work(self.search.stats().solutions))
    }

    fn load_solutions(&mut self) {
        let found = self.search.stats().solutions;
        if let Some(solutions) = self.solutions.as_mut().filter(|solutions| solutions.has_work(found)) {
            solutions.work(found);
        }
    }
}
