//! Samples the steps that the map shows, about once a pixel, so that the map's cost follows its width.

use std::{ops::Range, rc::Rc};

use super::solvable::Solvable;
use crate::{
    figure::drawing::map::Sample,
    puzzle::effort::Effort,
    puzzle::timeline::{Checkpoints, Goal, Timeline},
};

/// About the map's width in pixels. There are at least half as many, unless each step has one.
const MOST_SAMPLES: u64 = 1400;

/// The steps to sample: `first`, `last`, and the multiples of `stride` between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    /// A power of two, as the checkpoints' spacing is, so that a wide map needs no walking.
    stride: u64,
    first: u64,
    last: u64,
}

impl Grid {
    /// Covers the window, from step `start` at the earliest, and as far as step `limit`.
    /// `limit` is sampled exactly only if it is the last step that the map can show.
    pub(super) fn new(window: &Range<u64>, start: u64, limit: u64, is_end: bool) -> Self {
        let stride = (window.end - window.start).div_ceil(MOST_SAMPLES).next_power_of_two();
        let limit = if is_end { limit } else { limit / stride * stride };
        let last = window.end.next_multiple_of(stride).min(limit);
        Self { stride, first: (window.start / stride * stride).max(start).min(last), last }
    }
}

pub(super) struct Sampler {
    /// They stay on show while the next are gathered.
    samples: Rc<[Sample]>,
    grid: Option<Grid>,
    next: Option<(Grid, Vec<Sample>)>,
    walker: Box<dyn Timeline>,
    solvable: Solvable,
}

impl Sampler {
    pub(super) fn new(walker: Box<dyn Timeline>) -> Self {
        Self { samples: Rc::default(), grid: None, next: None, walker, solvable: Solvable::default() }
    }

    pub(super) fn samples(&self) -> Rc<[Sample]> {
        self.samples.clone()
    }

    pub(super) fn has_work(&self, wanted: Grid) -> bool {
        self.grid != Some(wanted)
    }

    /// Does one slice. A grid that was begun is finished first, so that a moving window still gets samples.
    pub(super) fn work(&mut self, wanted: Grid, checkpoints: &mut Checkpoints) {
        let (grid, gathered) = self.next.get_or_insert_with(|| (wanted, Vec::new()));
        let mut effort = Effort::slice();
        loop {
            let step = match gathered.last() {
                None => grid.first,
                Some(last) if last.step >= grid.last || checkpoints.end().is_some_and(|end| end.step == last.step) => {
                    break;
                }
                Some(last) => (last.step + 1).next_multiple_of(grid.stride).min(grid.last),
            };
            if let Ok(at) = self.samples.binary_search_by_key(&step, |sample| sample.step) {
                gathered.push(self.samples[at].clone());
                continue;
            }
            if effort.is_spent() || !checkpoints.seek(&mut self.walker, Goal::Step(step).into(), &mut effort) {
                return;
            }
            let moment = self.walker.moment();
            let Some(solvable_depth) = self.solvable.depth(&*self.walker, &moment, &mut effort) else {
                return;
            };
            gathered.push(Sample::of(moment, solvable_depth));
        }
        self.samples = std::mem::take(gathered).into();
        self.grid = Some(*grid);
        self.next = None;
    }
}
