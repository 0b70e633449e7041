//! Where the player stands in its timeline, and how it gets elsewhere.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Control, LoadedSolutions, Player};
use crate::{
    figure::settings::Span,
    puzzle::board::Placement,
    puzzle::effort::Effort,
    puzzle::timeline::{Goal, Moment, Stop, Timeline},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FoundSolution {
    /// Its number in the search, if a search found it.
    pub(crate) number: Option<u64>,
    pub(crate) queens: Placement,
}

/// How far the reader has come. A link leaves this out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Reached {
    pub(crate) furthest: u64,
    /// The list's scroll position.
    pub(crate) in_view: Range<u64>,
    pub(crate) left_at: Option<u64>,
}

impl Player {
    pub(crate) fn moment(&self) -> &Moment {
        &self.moment
    }

    pub(crate) fn timeline(&self) -> &(dyn Timeline + 'static) {
        &*self.timeline
    }

    pub(crate) fn furthest(&self) -> &dyn Timeline {
        &*self.furthest
    }

    pub(crate) fn span(&self) -> Span {
        self.span
    }

    pub(crate) fn is_at_start(&self) -> bool {
        self.moment.step <= self.span.first()
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.moment.is_last() || self.moment.step >= self.span.last()
    }

    /// Of the whole timeline, once it has been seen.
    pub(crate) fn last_step(&self) -> Option<u64> {
        self.checkpoints.end().map(|end| end.step)
    }

    pub(crate) fn is_counting_steps(&self) -> bool {
        self.checkpoints.needs_survey()
    }

    pub(crate) fn destination(&self) -> Option<Goal> {
        self.destination
    }

    pub(crate) fn abandoned(&self) -> Option<Goal> {
        self.abandoned
    }

    /// The step shown, or the one that a jump is headed for.
    pub(crate) fn step_wanted(&self) -> u64 {
        match self.destination {
            Some(Goal::Step(step)) => step,
            _ => self.moment.step,
        }
    }

    /// The last solution before this step.
    pub(crate) fn previous_solution(&self) -> Option<Goal> {
        let number = self.moment.stats.solutions - u64::from(self.moment.is_solution);
        (number > 0).then_some(Goal::Solution(number))
    }

    /// Where "Return to step" leads: to where the reader was before a look, or else to the furthest step.
    pub(crate) fn step_to_return_to(&self) -> Option<u64> {
        let (now, furthest) = (self.moment.step, self.furthest.position());
        match self.left_at {
            Some(step) if step != now => Some(step),
            _ if now < furthest => Some(furthest),
            _ => None,
        }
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

    /// From now on, it keeps the solutions that it passes.
    pub(crate) fn listen_for_solutions(&mut self) {
        self.passed = Some(Vec::new());
    }

    pub(crate) fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.passed.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Goes to the first step, and empties the list and the tree.
    pub(crate) fn restart(&mut self) {
        self.jump(Goal::Step(0));
        self.furthest = self.timeline.clone();
        self.left_at = None;
        self.panel_data.furthest_to_restore = None;
    }

    /// Goes where the reader has pointed in the list, the tree or the map.
    pub(super) fn look_at(&mut self, goal: Goal) {
        let is_look = matches!(goal, Goal::Solution(_) | Goal::At(_)) && self.furthest.meets(&goal.into());
        // After several looks in a row, the way back is to where the first one began.
        self.left_at = if is_look { self.left_at.or(Some(self.moment.step)) } else { None };
        self.jump(goal);
    }

    /// Does one slice of the way at once, and leaves the rest to [`work`](Self::work).
    pub(crate) fn jump(&mut self, goal: Goal) {
        self.destination = Some(match goal {
            Goal::Step(step) => Goal::Step(step.max(self.span.first())),
            goal => goal,
        });
        self.continue_jump();
    }

    pub(super) fn continue_jump(&mut self) {
        let Some(goal) = self.destination else { return };
        let stop = Stop::from(goal).or(Goal::Step(self.span.last()));
        let has_arrived = self.checkpoints.seek(&mut self.timeline, stop, &mut Effort::slice());
        self.note_move();
        if !has_arrived {
            return;
        }
        self.destination = None;
        self.panel_data.zoom.keep_in_view(self.moment.step);
        if self.moment.step < self.span.first() && !self.moment.is_last() {
            self.jump(Goal::Step(0));
        } else {
            self.note_solution();
        }
    }

    /// Where this many steps lead. If it is brief, rejections are not counted.
    pub(super) fn stop_after(&self, steps: u64) -> Stop {
        if self.is_brief {
            Goal::Move(self.moment.stats.moves() + steps).into()
        } else {
            Goal::Step(self.moment.step + steps).into()
        }
    }

    pub(super) fn forward(&mut self, steps: u64) {
        self.advance(self.stop_after(steps), u32::MAX);
    }

    /// Goes to the next step that is no rejection, and stays there even after a look.
    pub(crate) fn make_move(&mut self) {
        self.left_at = None;
        self.advance(Goal::Move(self.moment.stats.moves() + 1).into(), u32::MAX);
    }

    pub(super) fn back(&mut self) {
        while !self.is_at_start() {
            if !self.timeline.undo() {
                return self.jump(Goal::Step(self.moment.step - 1));
            }
            self.note_move();
            if !(self.is_brief && self.moment.is_rejection()) {
                break;
            }
        }
        self.panel_data.zoom.keep_in_view(self.moment.step);
    }

    /// Goes forwards for at most so many slices of work, noting each solution on the way.
    pub(super) fn advance(&mut self, stop: Stop, slices: u32) {
        let stop = stop.or(Goal::Step(self.span.last()));
        let mut effort = Effort::slices(slices);
        while !self.timeline.is_finished() && !self.timeline.meets(&stop) && !effort.is_spent() {
            let next_solution = Goal::Solution(self.timeline.stats().solutions + 1);
            let leg = if self.passed.is_some() { stop.or(next_solution) } else { stop };
            self.checkpoints.walk(&mut *self.timeline, leg, &mut effort);
            self.note_move();
            self.note_solution();
        }
        self.panel_data.zoom.keep_in_view(self.moment.step);
    }

    fn note_move(&mut self) {
        self.moment = self.timeline.moment();
        if self.moment.step > self.furthest.position() {
            self.furthest = self.timeline.clone();
        }
    }

    fn note_solution(&mut self) {
        if self.moment.is_solution
            && let Some(passed) = &mut self.passed
        {
            passed.push(FoundSolution { number: Some(self.moment.stats.solutions), queens: self.moment.queens() });
        }
    }
}
