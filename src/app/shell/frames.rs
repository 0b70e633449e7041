//! One animation frame for all the figures on a page. They take turns, and share its time.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo_render::{AnimationFrame, request_animation_frame};
use yew::Callback;

/// The time in a frame for work, which leaves the rest for drawing.
pub(super) const WORK_MS: f64 = 8.0;
/// Where drawing takes long, work gives up this much of its time at most.
const MOST_GIVEN_UP_MS: f64 = 5.0;
/// A frame is late after this long. After a longer pause than that, the page was only resting.
const LATE_MS: std::ops::Range<f64> = 25.0..100.0;
/// Drawing more figures would not fit in a frame.
const MOST_A_FRAME: usize = 6;

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Weak<Callback<f64>>>,
    frame: Option<AnimationFrame>,
    last_frame_ms: f64,
    given_up_ms: f64,
}

impl Queue {
    /// A late frame takes a millisecond from the work, and the frames that are on time slowly give it back.
    fn work_ms(&mut self, now_ms: f64) -> f64 {
        let is_late = LATE_MS.contains(&(now_ms - self.last_frame_ms));
        self.last_frame_ms = now_ms;
        self.given_up_ms = (self.given_up_ms + if is_late { 1.0 } else { -0.01 }).clamp(0.0, MOST_GIVEN_UP_MS);
        WORK_MS - self.given_up_ms
    }
}

/// A place in the queue. Dropping it gives that up.
pub(super) struct Turn {
    _callback: Rc<Callback<f64>>,
}

/// The callback is given the milliseconds for which it may work.
pub(super) fn wait_for_turn(callback: Callback<f64>) -> Turn {
    let callback = Rc::new(callback);
    QUEUE.with_borrow_mut(|queue| {
        queue.waiting.push_back(Rc::downgrade(&callback));
        queue.frame.get_or_insert_with(|| request_animation_frame(serve));
    });
    Turn { _callback: callback }
}

fn serve(now_ms: f64) {
    let work_ms = QUEUE.with_borrow_mut(|queue| queue.work_ms(now_ms));
    let served = QUEUE.with_borrow_mut(|queue| {
        let turns = std::iter::from_fn(|| queue.waiting.pop_front());
        let served = Vec::from_iter(turns.filter_map(|turn| turn.upgrade()).take(MOST_A_FRAME));
        queue.frame = if queue.waiting.is_empty() { None } else { Some(request_animation_frame(serve)) };
        served
    });
    for callback in &served {
        callback.emit(work_ms / served.len() as f64);
    }
}
