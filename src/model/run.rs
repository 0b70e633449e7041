//! One search as the page holds it: the moment shown, and the slow work around it.

use super::{Action, Shelf, ledger::Ledger};
use crate::{
    board::Placement,
    search::{Branch, Checkpoints, Effort, Goal, Search, Step},
    settings::{Host, Panel, Panels, Settings, Span},
    solutions::Selection,
    words::{counted, grouped},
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

pub(crate) struct Run {
    search: Search,
    span: Span,
    /// Settings that name a step or a solution, until it is known whether the search is that long.
    unchecked: Vec<(&'static str, u64)>,
    /// The solutions passed since they were last taken, where anyone is listening for them.
    passed: Option<Vec<Found>>,
    timeline: Checkpoints,
    /// Only while the list is in view.
    shelf: Option<Shelf>,
    ledger: Ledger,
    /// What is in view, and so is worth working for.
    panels: Panels,
    /// Where a jump is headed, while it takes more than one slice of work.
    destination: Option<Goal>,
}

impl Run {
    /// `start` is a search at step 0.
    fn new(start: Search) -> Self {
        Self {
            timeline: Checkpoints::new(&start),
            shelf: None,
            ledger: Ledger::new(&start),
            panels: Panels::NONE,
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
        let solution = settings.solution.filter(|_| step.is_none());
        let named = [("step", step), ("from", span.from), ("to", span.to)];
        let mut run = Self {
            span,
            unchecked: named
                .iter()
                .filter_map(|&(name, step)| Some((name, step?)))
                .collect(),
            ..Self::new(start)
        };
        run.unchecked
            .extend(solution.map(|number| ("solution", number)));
        run.jump(solution.map_or(Goal::Step(step.unwrap_or(0)), Goal::Solution));
        run.passed = (host == Host::Embed).then(Vec::new);
        run
    }

    /// Turns to another search.
    pub(super) fn replace(&mut self, start: Search) {
        let panels = self.panels;
        *self = Self {
            passed: self.passed.take(),
            ..Self::new(start)
        };
        self.show_panels(panels);
    }

    /// Follows the actions that say what is in view, and ignores the rest.
    pub(super) fn follow_view(&mut self, action: Action) {
        match (action, &mut self.shelf) {
            (Action::SetLook(look), _) => self.show_panels(look.panels),
            (Action::ShowSolutions(indexes), Some(shelf)) => shelf.show(indexes),
            _ => {}
        }
    }

    fn show_panels(&mut self, panels: Panels) {
        let new = || Shelf::new(Selection::containing(self.search.pins()));
        self.shelf = panels
            .has(Panel::Solutions)
            .then(|| self.shelf.take().unwrap_or_else(new));
        self.panels = panels;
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

    pub(crate) fn timeline(&self) -> &Checkpoints {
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

    pub(crate) fn shelf(&self) -> Option<&Shelf> {
        self.shelf.as_ref()
    }

    pub(crate) fn tree(&self) -> Tree {
        match self.has_small_tree() {
            true => Tree::Whole(self.search.whole_tree()),
            false => Tree::Folded(self.ledger.fill(self.search.folded_tree())),
        }
    }

    /// The number of the solution that is on the board at this very step.
    pub(crate) fn solution_shown(&self) -> Option<u64> {
        self.search
            .is_at_solution()
            .then(|| self.search.stats().solutions)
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
        let Some(total) = self.timeline.total() else {
            return Vec::new();
        };
        let problem = |(name, value)| {
            let (last, range) = match name {
                "solution" => (total.solutions, counted(total.solutions, "solution")),
                _ => (
                    total.steps(),
                    format!("steps 0 to {}", grouped(total.steps())),
                ),
            };
            (value > last)
                .then(|| format!("The setting “{name}” is {value}, but this search has {range}."))
        };
        self.unchecked.drain(..).filter_map(problem).collect()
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
        self.fill_shelf();
    }

    pub(super) fn has_work(&self) -> bool {
        self.destination.is_some()
            || self.shelf_has_work()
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
        } else if self.shelf_has_work() {
            self.fill_shelf();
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
        let tree = (self.panels.has(Panel::Tree) && !self.has_small_tree())
            .then(|| self.search.folded_tree());
        tree.filter(|tree| !self.ledger.covers(tree))
    }

    fn shelf_has_work(&self) -> bool {
        self.shelf
            .as_ref()
            .is_some_and(|shelf| shelf.has_work(self.search.stats().solutions))
    }

    fn fill_shelf(&mut self) {
        let found = self.search.stats().solutions;
        if let Some(shelf) = self.shelf.as_mut().filter(|shelf| shelf.has_work(found)) {
            shelf.work(found);
        }
    }
}
