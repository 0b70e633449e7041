//! Gives the model its time: one timer at most, and slices of work that leave room to draw.

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::frames::{Turn, wait_for_turn};
use crate::{app::widgets::dom::now_ms, modes::Model};

const FRAME_MS: f64 = 17.0;

/// Some browsers coarsen the clock against fingerprinting, to 100 ms. This bounds a frame's work there.
const MOST_SLICES: u32 = 200;

#[derive(Clone, Copy)]
pub(crate) enum Wake {
    /// A long wait is over.
    Timeout,
    /// With the milliseconds that it may work for.
    Frame(f64),
}

/// Replacing or dropping a timer cancels it, so there are never two.
enum Timer {
    Off,
    Long { _handle: Timeout },
    Frame { _handle: Turn },
    Fired,
}

pub(crate) struct Clock {
    wake: Callback<Wake>,
    timer: Timer,
    last_tick_ms: f64,
}

impl Clock {
    pub(crate) fn new(wake: Callback<Wake>) -> Self {
        Self { wake, timer: Timer::Off, last_tick_ms: 0.0 }
    }

    /// Tells the model how much time has passed, and lets it work.
    pub(crate) fn tick(&mut self, model: &mut Model, work_ms: f64) {
        let now = now_ms();
        model.tick(now - self.last_tick_ms);
        self.last_tick_ms = now;
        self.timer = Timer::Fired;
        Self::work(model, work_ms);
    }

    pub(crate) fn work(model: &mut Model, work_ms: f64) {
        let deadline = now_ms() + work_ms;
        for _ in 0..MOST_SLICES {
            if !model.state().has_work() || now_ms() >= deadline {
                break;
            }
            model.work();
        }
    }

    /// Sets the timer for when the model next needs it.
    pub(crate) fn set(&mut self, model: &Model) {
        if matches!(self.timer, Timer::Off) {
            self.last_tick_ms = now_ms();
        }
        let waited_ms = now_ms() - self.last_tick_ms;
        match model.wait_ms().map(|wait_ms| wait_ms - waited_ms) {
            None => self.timer = Timer::Off,
            Some(left_ms) if left_ms > FRAME_MS => {
                let wake = self.wake.clone();
                let _handle = Timeout::new(left_ms as u32, move || wake.emit(Wake::Timeout));
                self.timer = Timer::Long { _handle };
            }
            Some(_) => self.await_frame(),
        }
    }

    pub(crate) fn stop(&mut self) {
        self.timer = Timer::Off;
    }

    /// Every tick comes with a frame. A hidden tab has none, so there the app rests.
    pub(crate) fn await_frame(&mut self) {
        if !matches!(self.timer, Timer::Frame { .. }) {
            let _handle = wait_for_turn(self.wake.reform(Wake::Frame));
            self.timer = Timer::Frame { _handle };
        }
    }
}
