//! Makes jumps quick by saving copies of a timeline along the way.

use super::{Goal, Moment, Stop, Timeline};
use crate::puzzle::effort::Effort;

/// When there are this many checkpoints, every other one is dropped.
pub(super) const MOST_CHECKPOINTS: usize = 4096;

/// This many steps of our search are a few seconds' work. All of n = 14 lies within them.
pub(crate) const STEPS_IN_REACH: u64 = 1_000_000_000;

/// Copies of one timeline at evenly spaced steps, up to the furthest step reached.
pub(crate) struct Checkpoints {
    /// At step 0, `spacing`, 2 × `spacing` and so on. Never empty.
    pub(super) saved: Vec<Box<dyn Timeline>>,
    spacing: u64,
    furthest: Box<dyn Timeline>,
    end: Option<Moment>,
}

impl Checkpoints {
    /// `start` is at step 0.
    pub(crate) fn new(start: Box<dyn Timeline>) -> Self {
        let end = Some(start.moment()).filter(Moment::is_last);
        Self { saved: vec![start.clone()], spacing: 1, furthest: start, end }
    }

    /// A copy at step 0.
    pub(crate) fn start(&self) -> Box<dyn Timeline> {
        self.saved[0].clone()
    }

    pub(crate) fn furthest(&self) -> &dyn Timeline {
        &*self.furthest
    }

    /// The last moment, once it has been seen.
    pub(crate) fn end(&self) -> Option<&Moment> {
        self.end.as_ref()
    }

    /// Whether the last step is unknown, and near enough to run to in the background.
    pub(crate) fn needs_survey(&self) -> bool {
        self.end.is_none() && self.furthest.is_short()
    }

    /// Runs on from the furthest step, to find the last one.
    pub(crate) fn survey(&mut self, effort: &mut Effort) {
        self.walk(&mut *self.furthest.clone(), Goal::END.into(), effort);
    }

    /// Moves `walker` towards the first moment that meets the stop, from wherever it is. It may be called again
    /// and again for one stop, until it returns true.
    pub(crate) fn seek(&mut self, walker: &mut Box<dyn Timeline>, stop: Stop, effort: &mut Effort) -> bool {
        // A step's number has only one moment. Other goals have many, of which the first is wanted.
        let is_beyond = |timeline: &dyn Timeline| timeline.meets(&Stop { step: stop.step.saturating_add(1), ..stop });
        let nearest = &self.saved[self.saved.partition_point(|saved| !is_beyond(&**saved)).saturating_sub(1)];
        if is_beyond(&**walker) || nearest.position() > walker.position() {
            *walker = nearest.clone();
        }
        self.walk(&mut **walker, stop, effort)
    }

    /// Like [`Timeline::walk`], and it saves the checkpoints that it passes.
    pub(crate) fn walk(&mut self, walker: &mut (dyn Timeline + 'static), stop: Stop, effort: &mut Effort) -> bool {
        let has_arrived = |walker: &dyn Timeline| walker.is_finished() || walker.meets(&stop);
        while !has_arrived(walker) && !effort.is_spent() {
            let next_checkpoint = self.saved.len() as u64 * self.spacing;
            walker.walk(&stop.or(Goal::Step(next_checkpoint)), effort);
            if walker.position() == next_checkpoint {
                self.save(dyn_clone::clone_box(walker));
            }
        }
        if walker.position() > self.furthest.position() {
            self.furthest = dyn_clone::clone_box(walker);
            if walker.is_finished() {
                self.end = Some(walker.moment());
            }
        }
        has_arrived(walker)
    }

    fn save(&mut self, checkpoint: Box<dyn Timeline>) {
        if self.saved.len() == MOST_CHECKPOINTS {
            self.spacing *= 2;
            self.saved.retain(|saved| saved.position().is_multiple_of(self.spacing));
        }
        self.saved.push(checkpoint);
    }
}
