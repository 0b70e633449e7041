//! Tells a click, a drag and a pinch on the map apart.

use std::ops::Range;

/// A pointer that moves further than this, in pixels, is dragging.
const DRAG_DISTANCE: f64 = 4.0;
/// A finger must go further, since a browser takes about this long to tell that it is scrolling the page.
const TOUCH_DRAG_DISTANCE: f64 = 16.0;

#[derive(Clone, Copy)]
pub(crate) struct Pointer {
    pub(super) id: i32,
    pub(super) is_finger: bool,
    /// From the map's top left corner.
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Pointer {
    fn is_dragged_from(&self, start: &Self) -> bool {
        let (across, down) = ((self.x - start.x).abs(), (self.y - start.y).abs());
        if self.is_finger { across > TOUCH_DRAG_DISTANCE && across > 2.0 * down } else { across > DRAG_DISTANCE }
    }

    /// Whether it has stayed about where it came down.
    pub(super) fn is_near(&self, start: &Self) -> bool {
        !self.is_finger || (self.x - start.x).hypot(self.y - start.y) <= TOUCH_DRAG_DISTANCE
    }
}

#[derive(Default)]
pub(super) enum Gesture {
    #[default]
    None,
    Pressing(Pointer),
    /// With the window at its start: one that grew under the pointer would run away from it.
    Dragging(Pointer, Range<u64>),
    /// Each finger, and the step that stays under it.
    Pinching([(Pointer, f64); 2]),
}

impl Gesture {
    pub(super) fn press(&mut self, pointer: Pointer, step_at: impl Fn(f64) -> f64) {
        *self = match *self {
            Self::Pressing(first) | Self::Dragging(first, _) if first.id != pointer.id => {
                Self::Pinching([first, pointer].map(|finger| (finger, step_at(finger.x))))
            }
            _ => Self::Pressing(pointer),
        };
    }

    pub(super) fn move_to(&mut self, pointer: Pointer, window: &Range<u64>) {
        match self {
            Self::Pressing(first) if pointer.is_dragged_from(first) => *self = Self::Dragging(pointer, window.clone()),
            Self::Dragging(last, _) => *last = pointer,
            Self::Pinching(fingers) => fingers
                .iter_mut()
                .filter(|(finger, _)| finger.id == pointer.id)
                .for_each(|(finger, _)| *finger = pointer),
            _ => {}
        }
    }
}

/// The window that has each step under its finger.
pub(super) fn pinched([(a, step_a), (b, step_b)]: [(Pointer, f64); 2], width: f64) -> Range<u64> {
    let steps_a_pixel = (step_a - step_b).abs().max(1.0) / (a.x - b.x).abs().max(1.0);
    window(step_a - a.x * steps_a_pixel, width * steps_a_pixel)
}

/// `factor` times as many steps, with `fixed` staying where it is.
pub(super) fn zoomed(steps: &Range<u64>, factor: f64, fixed: f64) -> Range<u64> {
    let length = (steps.end - steps.start) as f64;
    // A small turn of the wheel must change a short window by a whole step.
    let wanted = if factor > 1.0 { (length * factor).ceil() } else { (length * factor).floor().max(16.0) };
    window(fixed - (fixed - steps.start as f64) * wanted / length, wanted)
}

/// Moved by a share of its own length.
pub(super) fn panned(steps: &Range<u64>, share: f64) -> Range<u64> {
    let length = (steps.end - steps.start) as f64;
    window(steps.start as f64 + (length * share.abs()).ceil() * share.signum(), length)
}

fn window(start: f64, length: f64) -> Range<u64> {
    let start = start.round() as u64;
    start..start.saturating_add(length as u64)
}
