//! One search as the page holds it: the moment shown, and the slow work around it.

use std::ops::Range;

use super::{ledger::Ledger, shelf::Shelf};
use crate::{
    board::Placement,
    lesson::grouped,
    search::{Branch, Effort, Goal, Search, Step, Timeline},
    settings::{Host, Settings, Span},
};

/// A search that places more queens has its tree folded. All of n = 6 places 152.
const MOST_IN_WHOLE_TREE: u64 = 160;

/// A solution, and its number in the search if it has one.
pub(crate) type Found = (Option<u64>, Placement);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tree {
    Whole(Vec<Branch>),
    Folded(Branch),
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    search: Search,
    span: Span,
    /// Settings that name a step, until it is known whether the search is that long.
    unchecked: Vec<(&'static str, u64)>,
    /// The solutions passed since they were last taken, where anyone is listening for them.
    passed: Option<Vec<Found>>,
    timeline: Timeline,
    shelf: Shelf,
    ledger: Ledger,
    /// Whether the tree is in view, so that the ledger is worth keeping.
    tallies_tree: bool,
    /// Where a jump is headed, while it takes more than one slice of work.
    destination: Option<Goal>,
}

impl Run {
    /// `start` is a search at step 0.
    pub(super) fn new(start: Search) -> Self {
        Self {
            timeline: Timeline::new(&start),
            shelf: Shelf::new(&start),
            ledger: Ledger::new(&start),
            tallies_tree: false,
            span: Span::default(),
            unchecked: Vec::new(),
            passed: None,
            search: start,
            destination: None,
        }
    }

    /// Keeps to the settings' range of steps, and goes to their first step.
    pub(super) fn open(start: Search, settings: &Settings, host: Host) -> Self {
        let Settings { step, span, .. } = *settings;
        let named = [("step", step), ("from", span.from), ("to", span.to)];
        let mut run = Self {
            span,
            unchecked: named
                .iter()
                .filter_map(|&(name, step)| Some((name, step?)))
                .collect(),
            ..Self::new(start)
        };
        run.jump(Goal::Step(step.unwrap_or(0)));
        run.passed = (host == Host::Embed).then(Vec::new);
        run
    }

    /// Turns to another search. The list of solutions stays scrolled as it was.
    pub(super) fn replace(&mut self, start: Search) {
        let in_view = self.shelf.in_view();
        *self = Self {
            tallies_tree: self.tallies_tree,
            passed: self.passed.take(),
            ..Self::new(start)
        };
        self.shelf.show(in_view);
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

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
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

    /// The solutions in view that have been fetched, each with its index from 0.
    pub(crate) fn shelved(&self) -> &[(u64, Placement)] {
        self.shelf.boards()
    }

    pub(crate) fn solutions_in_view(&self) -> Range<u64> {
        self.shelf.in_view()
    }

    pub(crate) fn tree(&self) -> Tree {
        match self.has_small_tree() {
            true => Tree::Whole(self.search.whole_tree()),
            false => Tree::Folded(self.ledger.fill(self.search.folded_tree())),
        }
    }

    /// The number of the solution that is on the board at this very step.
    pub(crate) fn solution_shown(&self) -> Option<u64> {
        let is_solution = matches!(self.search.last_step(), Some(Step::Solution { .. }));
        is_solution.then(|| self.search.stats().solutions)
    }

    /// The number of the last solution before this step, or 0.
    pub(crate) fn previous_solution(&self) -> u64 {
        self.search.stats().solutions - u64::from(self.solution_shown().is_some())
    }

    pub(super) fn jump(&mut self, goal: Goal) {
        let goal = match goal {
            Goal::Step(step) => Goal::Step(step.max(self.span.first())),
            goal => goal,
        };
        self.timeline.approach(&mut self.search, goal);
        if self.search.position() > self.span.last() {
            self.timeline
                .approach(&mut self.search, Goal::Step(self.span.last()));
        }
        self.destination = Some(goal);
        self.continue_jump();
    }

    /// Ends a jump where it is, and returns where it was headed.
    pub(super) fn stop(&mut self) -> Option<Goal> {
        self.destination.take()
    }

    /// Takes a bounded number of steps, all at once. With `brief`, rejections are not counted.
    pub(super) fn forward(&mut self, steps: u64, brief: bool) {
        let stats = self.search.stats();
        let goal = match brief {
            true => Goal::Move(stats.moves() + steps),
            false => Goal::Step(stats.steps() + steps),
        };
        while !self.play_towards(goal) {}
    }

    pub(super) fn back(&mut self, brief: bool) {
        while !self.is_at_start() {
            self.search.back();
            if !brief || !matches!(self.search.last_step(), Some(Step::Reject { .. })) {
                break;
            }
        }
    }

    pub(super) fn take_solutions(&mut self) -> Vec<Found> {
        self.passed.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// A sentence on each setting that has turned out to lie past the end.
    pub(super) fn take_problems(&mut self) -> Vec<String> {
        let Some(last) = self.timeline.total().map(|total| total.steps()) else {
            return Vec::new();
        };
        let too_far = self.unchecked.drain(..).filter(|&(_, step)| step > last);
        let last = grouped(last);
        let problem = |(name, step)| {
            format!(
                "The setting “{name}” is {step}, but this search has steps 0 to {last}. The last one is used."
            )
        };
        too_far.map(problem).collect()
    }

    /// Does one slice of the way to `goal`, and says whether that was all of it.
    fn walk(&mut self, goal: Goal) -> bool {
        self.timeline.walk_within(
            &mut self.search,
            goal,
            self.span.last(),
            &mut Effort::slice(),
        )
    }

    /// The same, noting each solution on the way.
    fn play_towards(&mut self, goal: Goal) -> bool {
        let before = self.search.clone();
        let has_arrived = self.walk(goal);
        if let Some(passed) = &mut self.passed {
            let numbers = before.stats().solutions + 1..=self.search.stats().solutions;
            passed.extend(numbers.map(Some).zip(before.solutions()));
        }
        has_arrived
    }

    /// Does one slice of playback at top speed. The list of solutions is kept up, but not the tree.
    pub(super) fn race(&mut self) {
        self.play_towards(Goal::END);
        self.fetch_solution();
    }

    pub(super) fn tally_tree(&mut self, is_in_view: bool) {
        self.tallies_tree = is_in_view;
    }

    pub(super) fn show_solutions(&mut self, indexes: Range<u64>) {
        self.shelf.show(indexes);
    }

    pub(super) fn has_work(&self) -> bool {
        self.destination.is_some()
            || self.missing_solution().is_some()
            || self.timeline.needs_survey()
            || self.untallied_tree().is_some()
    }

    /// Does one slice of the most pressing work.
    pub(super) fn work(&mut self) {
        if self.destination.is_some() {
            self.continue_jump();
        } else if let Some(tree) = self.untallied_tree() {
            self.ledger
                .fetch(&tree, &mut self.timeline, &mut Effort::slice());
        } else if self.missing_solution().is_some() {
            self.fetch_solution();
        } else if self.timeline.needs_survey() {
            self.timeline.survey(&mut Effort::slice());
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
            passed.push((Some(number), self.search.queens()));
        }
    }

    fn has_small_tree(&self) -> bool {
        self.timeline
            .total()
            .is_some_and(|total| total.placed <= MOST_IN_WHOLE_TREE)
    }

    fn untallied_tree(&self) -> Option<Branch> {
        let tree = (self.tallies_tree && !self.has_small_tree()).then(|| self.search.folded_tree());
        tree.filter(|tree| !self.ledger.covers(tree))
    }

    fn fetch_solution(&mut self) {
        if let Some(index) = self.missing_solution() {
            self.shelf
                .fetch(index, &mut self.timeline, &mut Effort::slice());
        }
    }

    fn missing_solution(&self) -> Option<u64> {
        self.shelf.missing(self.search.stats().solutions)
    }
}
