//! A deliberately naive search: plain recursion on a board of attack counts, recording everything.

use crate::{Placement, Square, Stats, Step};

/// A step, and the state of the board just after it.
pub(super) struct Moment {
    pub(super) step: Step,
    pub(super) queens: Placement,
    pub(super) counts: Vec<Vec<u8>>,
    pub(super) stats: Stats,
}

struct Reference {
    queens: Placement,
    counts: Vec<Vec<u8>>,
    stats: Stats,
    trace: Vec<Moment>,
}

pub(super) fn trace(pins: &Placement) -> Vec<Moment> {
    let n = usize::from(pins.size().get());
    let mut reference = Reference {
        queens: Placement::empty(pins.size()),
        counts: vec![vec![0; n]; n],
        stats: Stats::default(),
        trace: Vec::new(),
    };
    pins.queens().for_each(|pin| reference.change(pin, 1));
    reference.fill(0);
    reference.trace
}

fn attacks(queen: Square, square: Square) -> bool {
    let down = i32::from(queen.row()) - i32::from(square.row());
    let across = i32::from(queen.col()) - i32::from(square.col());
    queen != square && (down == 0 || across == 0 || down.abs() == across.abs())
}

impl Reference {
    /// Fills `row` and those below it. Returns whether it met a row with no safe square at once.
    fn fill(&mut self, row: u8) -> bool {
        let size = self.queens.size();
        if row == size.get() {
            self.stats.solutions += 1;
            let queens = self.queens;
            self.record(Step::Solution { queens });
            return false;
        }
        if self.queens.queens().any(|queen| queen.row() == row) {
            return self.fill(row + 1);
        }
        let mut none_safe = true;
        for col in 0..size.get() {
            let square = size.square(row, col);
            self.stats.tried += 1;
            if self.counts[usize::from(row)][usize::from(col)] > 0 {
                let queens = self.queens.queens();
                let attackers = queens.filter(|&queen| attacks(queen, square)).collect();
                self.record(Step::Reject { square, attackers });
                continue;
            }
            none_safe = false;
            self.change(square, 1);
            self.stats.placed += 1;
            self.record(Step::Place { square });
            let dead_end = self.fill(row + 1);
            self.change(square, -1);
            self.stats.removed += 1;
            self.record(Step::Remove { square, dead_end });
        }
        none_safe
    }

    fn change(&mut self, queen: Square, by: i8) {
        self.queens = self.queens.toggled(queen);
        for square in self.queens.size().squares().filter(|&s| attacks(queen, s)) {
            let count = &mut self.counts[usize::from(square.row())][usize::from(square.col())];
            *count = count.checked_add_signed(by).unwrap();
        }
    }

    fn record(&mut self, step: Step) {
        self.trace.push(Moment { step, queens: self.queens, counts: self.counts.clone(), stats: self.stats });
    }
}
