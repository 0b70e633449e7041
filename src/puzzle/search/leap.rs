//! Moves through the search many steps at a time.

use super::Search;
use crate::puzzle::{
    board::Placement,
    timeline::{Goal, Stats, Timeline},
};

impl Search {
    /// Goes to step `position`, or to the last step if the search is shorter.
    ///
    /// Whole subtrees are counted and skipped. That is far quicker than stepping,
    /// but the time still grows with the distance.
    pub fn seek(&mut self, position: u64) {
        if position < self.position() / 2 {
            *self = self.restarted();
        }
        while self.position() > position {
            self.leap_back();
        }
        self.run_to(Goal::Step(position));
    }

    /// The solutions after the current step, in the order in which the search finds them.
    pub fn solutions(mut self) -> impl Iterator<Item = Placement> {
        std::iter::from_fn(move || {
            let next = self.stats.solutions + 1;
            self.run_to(Goal::Solution(next));
            (self.stats.solutions == next).then(|| self.queens())
        })
    }

    /// Skips several rejections or a whole subtree, if `accepts` allows the state
    /// after them, or else takes one step. Returns the work done, in queens visited.
    pub(crate) fn leap_if(&mut self, accepts: impl Fn(&Self) -> bool) -> u64 {
        let Some((columns, skipped)) = self.skippable_columns() else {
            self.advance();
            return 1;
        };
        let before = (self.cursor, self.stats);
        self.cursor += columns;
        self.stats = self.stats.plus(skipped);
        if !accepts(self) {
            (self.cursor, self.stats) = before;
            self.advance();
        }
        1 + skipped.placed
    }

    /// How many of the next columns can be skipped at once, and the steps that this skips.
    fn skippable_columns(&self) -> Option<(u8, Stats)> {
        let left = self.size.get() - self.cursor;
        if self.row().is_none() || left == 0 {
            return None;
        }
        match left.min((self.safe_columns() >> self.cursor).trailing_zeros() as u8) {
            0 => Some((1, self.subtree(self.cursor)?)),
            attacked => {
                let rejections = Stats { tried: attacked.into(), ..Stats::default() };
                Some((attacked, rejections))
            }
        }
    }

    /// Undoes the subtree just finished, or else one step.
    fn leap_back(&mut self) {
        let just_left = self.cursor.checked_sub(1).filter(|&col| self.is_safe(col));
        match just_left.and_then(|col| self.subtree(col)) {
            Some(skipped) => {
                self.cursor -= 1;
                self.stats = self.stats.minus(skipped);
            }
            None => self.retreat(),
        }
    }
}
