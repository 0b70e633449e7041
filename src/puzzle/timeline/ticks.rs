//! Steps that change no board, such as the lines of a program whose search cannot be read.

use super::{Moment, Stats, Status, Stop, Timeline};
use crate::puzzle::board::{Placement, Size};

#[derive(Clone)]
pub(crate) struct Ticks {
    size: Size,
    step: u64,
    last: u64,
}

impl Ticks {
    pub(crate) fn new(size: Size, last: u64) -> Self {
        Self { size, step: 0, last }
    }
}

impl Timeline for Ticks {
    fn position(&self) -> u64 {
        self.step
    }

    fn stats(&self) -> Stats {
        Stats::default()
    }

    fn is_finished(&self) -> bool {
        self.step == self.last
    }

    fn moment(&self) -> Moment {
        let status = if self.is_finished() { Status::Stopped } else { Status::Searching };
        Moment { step: self.step, status, ..Moment::start(Placement::empty(self.size)) }
    }

    fn leap(&mut self, stop: &Stop) -> u64 {
        self.step = stop.step.min(self.last).max(self.step + 1);
        1
    }

    fn is_short(&self) -> bool {
        true
    }
}
