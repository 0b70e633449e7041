//! One method's run to its first solution, sampled for a map whose width is a measure of its work.

use std::rc::Rc;

use crate::{
    figure::drawing::map::Sample,
    puzzle::effort::Effort,
    puzzle::methods::{Cost, Limit, Measure, Solver},
    puzzle::timeline::{Moment, Timeline},
};

/// At this many, every other one is dropped.
const MOST_SAMPLES: usize = 1024;
/// About what taking a sample costs, in queens visited.
const WORK_A_SAMPLE: u64 = 20;

pub(super) struct Profile {
    solver: Solver,
    measure: Measure,
    /// At 0, `stride`, 2 × `stride` and so on of the measure. Each is of the step that spends the next unit.
    samples: Vec<Sample>,
    stride: u64,
    pub(super) finish: Option<Finish>,
}

#[derive(Clone)]
pub(crate) struct Finish {
    pub(crate) cost: Cost,
    pub(crate) moment: Moment,
    pub(super) samples: Rc<[Sample]>,
}

impl Profile {
    pub(super) fn new(solver: Solver, measure: Measure) -> Self {
        Self { solver, measure, samples: Vec::new(), stride: 1, finish: None }
    }

    /// Does one slice.
    pub(super) fn work(&mut self) {
        let mut effort = Effort::slice();
        while self.finish.is_none() && !effort.is_spent() {
            let wanted = self.samples.len() as u64 * self.stride;
            if !self.solver.run(self.measure.limit(wanted), &mut effort) {
                return;
            }
            if self.spent() <= wanted {
                let one_step = Limit { steps: self.solver.position() + 1, ..Limit::BUDGET };
                self.solver.run(one_step, &mut effort);
            }
            self.samples.push(Sample::of(Moment { step: wanted.min(self.spent()), ..self.solver.moment() }, 0));
            effort.spend(WORK_A_SAMPLE);
            if self.spent() <= wanted {
                self.end();
            } else if self.samples.len() == MOST_SAMPLES {
                self.stride *= 2;
                self.samples.retain(|sample| sample.step.is_multiple_of(self.stride));
            }
        }
    }

    fn spent(&self) -> u64 {
        self.measure.of(self.solver.cost())
    }

    /// Ends it where it is, unless it has ended.
    pub(super) fn end(&mut self) {
        if self.finish.is_some() {
            return;
        }
        let samples = std::mem::take(&mut self.samples).into();
        self.finish = Some(Finish { cost: self.solver.cost(), moment: self.solver.last_moment(), samples });
    }
}
