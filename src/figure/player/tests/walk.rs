//! A plain search that shares no code with `Search`, and can stop at any step.

use crate::puzzle::board::{Order, Placement, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Start,
    Reject(Square),
    Place(Square),
    Solution,
    Remove(Square),
}

/// A step, and the queens that stand after it, in the order of placing. Pins are left out.
pub(super) struct Moment {
    pub(super) event: Event,
    pub(super) placed: Vec<Square>,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) pins: Placement,
    pub(super) order: Order,
}

fn is_safe(square: Square, queens: &[Square]) -> bool {
    queens.iter().all(|queen| {
        let (down, across) = (queen.row().abs_diff(square.row()), queen.col().abs_diff(square.col()));
        down != 0 && across != 0 && down != across
    })
}

impl Board {
    /// The squares of each row or column that has no pin.
    pub(super) fn open_lines(&self) -> Vec<Vec<Square>> {
        let size = self.pins.size();
        let square = |line, nth| match self.order {
            Order::Rows => size.square(line, nth),
            Order::Columns => size.square(nth, line),
        };
        let lines = (0..size.get()).map(|line| Vec::from_iter((0..size.get()).map(|nth| square(line, nth))));
        lines.filter(|line| line.iter().all(|&square| !self.pins.contains(square))).collect()
    }

    pub(super) fn with(&self, placed: &[Square]) -> Placement {
        placed.iter().copied().fold(self.pins, Placement::with)
    }

    /// Steps 0 to `last`, or to the end.
    pub(super) fn walk(&self, last: usize) -> Vec<Moment> {
        let mut moments = vec![Moment { event: Event::Start, placed: Vec::new() }];
        let pins = self.pins.len();
        fill(&self.open_lines(), &mut self.pins.queens().collect(), &mut |event, queens| {
            moments.push(Moment { event, placed: queens[pins..].to_vec() });
            moments.len() <= last
        });
        moments.truncate(last + 1);
        moments
    }

    /// The first solutions that begin with these queens.
    pub(super) fn solutions(&self, placed: &[Square], most: usize) -> Vec<Placement> {
        let (mut found, mut queens) = (Vec::new(), Vec::from_iter(self.with(placed).queens()));
        fill(&self.open_lines()[placed.len()..], &mut queens, &mut |event, queens| {
            if event == Event::Solution {
                found.push(self.with(queens));
            }
            found.len() < most
        });
        found
    }
}

/// It stops, and returns false, once `note` does.
fn fill(lines: &[Vec<Square>], queens: &mut Vec<Square>, note: &mut impl FnMut(Event, &[Square]) -> bool) -> bool {
    let Some((line, below)) = lines.split_first() else {
        return note(Event::Solution, queens);
    };
    line.iter().all(|&square| {
        if !is_safe(square, queens) {
            return note(Event::Reject(square), queens);
        }
        queens.push(square);
        let goes_on = note(Event::Place(square), queens) && fill(below, queens, note);
        queens.pop();
        goes_on && note(Event::Remove(square), queens)
    })
}
