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
/// Drawing more figures would not fit in a frame.
const MOST_A_FRAME: usize = 6;

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Weak<Callback<f64>>>,
    frame: Option<AnimationFrame>,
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

fn serve(_time: f64) {
    let served = QUEUE.with_borrow_mut(|queue| {
        let turns = std::iter::from_fn(|| queue.waiting.pop_front());
        let served = Vec::from_iter(turns.filter_map(|turn| turn.upgrade()).take(MOST_A_FRAME));
        queue.frame = if queue.waiting.is_empty() { None } else { Some(request_animation_frame(serve)) };
        served
    });
    for callback in &served {
        callback.emit(WORK_MS / served.len() as f64);
    }
}
