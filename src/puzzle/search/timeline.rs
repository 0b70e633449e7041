//! The search as a timeline. Its moments, its path and its tree all follow from the queens and the cursor.

use super::Search;
use crate::puzzle::{
    board::{Line, Size, bits},
    timeline::{Branch, Event, Moment, Path, Stats, Status, Stop, Timeline, Try},
};

/// Searches with more open rows take too long to run to the end in the background.
const MOST_SURVEYED_ROWS: u32 = 14;

impl Timeline for Search {
    #[inline(always)]
    fn position(&self) -> u64 {
        self.stats.steps()
    }

    #[inline(always)]
    fn stats(&self) -> Stats {
        self.stats
    }

    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    fn moment(&self) -> Moment {
        let line = |index| Line { order: self.order, index };
        let event = self.last_event();
        let dead_line = match event {
            Event::Reject(_) if self.is_at_dead_end() => self.row().map(line),
            Event::Remove(_, below) if self.has_left_dead_end() => below,
            _ => None,
        };
        let mut ruled_out = Vec::new();
        if let Event::Reject(square) | Event::Place(square) | Event::Remove(square, _) = event {
            let (own_line, nth) = self.order.locate(square);
            ruled_out.extend(own_line.squares(self.size).take(nth.into()));
        }
        // With her gone the row below has safe squares again, so these show how it was.
        if let (Event::Remove(..), Some(below)) = (event, dead_line) {
            ruled_out.extend(below.squares(self.size));
        }
        Moment {
            step: self.position(),
            event,
            is_solution: event == Event::Solution,
            status: if self.is_finished() { Status::Exhausted } else { Status::Searching },
            stats: self.stats,
            order: self.order,
            placed: bits(self.filled_rows()).map(|row| self.queen_in(row)).collect(),
            path: self.path(),
            current_line: if self.is_finished() { None } else { self.row().map(line) },
            dead_line,
            ruled_out,
            ..Moment::start(self.pins())
        }
    }

    fn leap(&mut self, stop: &Stop) -> u64 {
        self.leap_if(|landed| !landed.meets(stop))
    }

    fn undo(&mut self) -> bool {
        self.retreat();
        true
    }

    fn is_short(&self) -> bool {
        self.open_rows.count_ones() <= MOST_SURVEYED_ROWS
    }

    fn path(&self) -> Path {
        let (mut turns, mut depth) = ([0; Size::MAX.get() as usize], 0);
        for row in bits(self.filled_rows()) {
            turns[depth] = self.columns[usize::from(row)];
            depth += 1;
        }
        Path::new(&turns[..depth], self.cursor)
    }

    fn branch(&self, turns: &[u8]) -> Option<Branch> {
        let mut search = self.restarted();
        for &col in turns {
            if col >= self.size.get() || !search.is_safe(col) {
                return None;
            }
            search.put(col);
        }
        let mut tries = Vec::new();
        if let Some(row) = search.row() {
            let try_of = |col| Try { square: search.square(row, col), is_placed: search.is_safe(col) };
            tries.extend((0..self.size.get()).map(try_of));
        }
        Some(Branch { queens: search.queens(), tries, domains: Vec::new() })
    }
}
