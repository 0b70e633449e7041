//! `speed=auto`: slow enough to read at first, then gathering pace, and lingering on the first solutions.

use crate::puzzle::timeline::{Event, Goal, Moment, Timeline};

/// A search of at most this many steps stays at reading pace.
const SHORT_SEARCH: u64 = 100;
/// The slow opening ends with the first queen taken back, or here.
const LONGEST_OPENING: u64 = 40;
/// How many seconds each of the first solutions stays.
const SOLUTION_SECONDS: [f64; 3] = [3.0, 1.5, 1.5];
/// After the opening, each step adds this many steps a second.
const ACCELERATION: f64 = 0.9;
/// The top speed would play the whole search in this time.
const WHOLE_SEARCH_SECONDS: f64 = 45.0;
const TOP_SPEED: f64 = 1_000_000.0;

#[derive(Clone, Copy)]
pub(super) struct AutoSpeed {
    opening_steps: u64,
}

impl AutoSpeed {
    /// `timeline` is at step 0.
    pub(super) fn new(mut timeline: Box<dyn Timeline>) -> Self {
        while timeline.position() < LONGEST_OPENING && timeline.stats().removed == 0 && !timeline.is_finished() {
            timeline.run_to(Goal::Step(timeline.position() + 1));
        }
        Self { opening_steps: timeline.position() }
    }

    /// The steps a second at which to leave a moment.
    pub(super) fn rate(self, moment: &Moment, last_step: Option<u64>) -> f64 {
        if moment.is_solution && moment.stats.solutions <= SOLUTION_SECONDS.len() as u64 {
            return 1.0 / SOLUTION_SECONDS[moment.stats.solutions as usize - 1];
        }
        if last_step.is_some_and(|last| last <= SHORT_SEARCH) {
            return 1.0;
        }
        if moment.step > self.opening_steps {
            let top = last_step.map_or(TOP_SPEED, |last| (last as f64 / WHOLE_SEARCH_SECONDS).clamp(4.0, TOP_SPEED));
            return top.min(4.0 + ACCELERATION * (moment.step - self.opening_steps) as f64);
        }
        1.0 / match moment.event {
            Event::Remove(..) => 1.8,
            _ if moment.dead_line.is_some() => 1.5,
            _ if moment.step <= 3 => 1.0,
            Event::Reject(_) => 0.2,
            _ => 0.5,
        }
    }

    /// What playback must not pass over.
    pub(super) fn next_stop(moment: &Moment) -> Goal {
        let next = moment.stats.solutions + 1;
        if next <= SOLUTION_SECONDS.len() as u64 { Goal::Solution(next) } else { Goal::END }
    }
}
