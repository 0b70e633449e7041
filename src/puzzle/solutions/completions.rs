//! Counts the ways to finish a partial solution, filling the most constrained row first.

use super::PartialSolution;
use crate::{
    puzzle::board::{Placement, bits},
    puzzle::effort::Effort,
};

/// Partial solutions with at most this many empty rows are counted in one go.
const MOST_ROWS: u32 = 8;

/// A count that runs in slices, and can be read at any time.
#[derive(Clone, Debug)]
pub(crate) struct Completions {
    /// Each with its weight: 2 where it stands for its mirror image as well.
    pending: Vec<(PartialSolution, u64)>,
    found: u64,
    first: Option<Placement>,
    visited: u64,
}

impl Completions {
    pub(crate) fn of(queens: &Placement) -> Self {
        let last = queens.size().last();
        let pending = match PartialSolution::of(queens) {
            Some(start) if queens.is_empty() => {
                let left_half = (0..=last / 2).zip(start.children());
                left_half.map(|(col, child)| (child, if 2 * col == last { 1 } else { 2 })).collect()
            }
            start => Vec::from_iter(start.map(|start| (start, 1))),
        };
        Self { pending, found: 0, first: None, visited: 0 }
    }

    /// The completions found so far. There may be more, until the count is finished.
    pub(crate) fn found(&self) -> u64 {
        self.found
    }

    pub(crate) fn first(&self) -> Option<Placement> {
        self.first
    }

    pub(crate) fn visited(&self) -> u64 {
        self.visited
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.pending.is_empty()
    }

    /// Counts on, until `enough` completions are found or the effort is spent.
    pub(crate) fn count(&mut self, enough: u64, effort: &mut Effort) {
        while self.found < enough && !effort.is_spent() {
            let Some((mut partial, weight)) = self.pending.pop() else {
                return;
            };
            let before = self.visited;
            if partial.empty_rows.count_ones() <= MOST_ROWS {
                self.visit(&mut partial, weight);
            } else {
                self.visited += 1;
                let (row, safe) = partial.tightest_row();
                self.pending.extend(bits(safe).filter_map(|col| Some((partial.with(row, col)?, weight))));
            }
            effort.spend(self.visited - before);
        }
    }

    fn visit(&mut self, partial: &mut PartialSolution, weight: u64) {
        self.visited += 1;
        if partial.empty_rows == 0 {
            self.found += weight;
            self.first.get_or_insert_with(|| partial.queens());
            return;
        }
        let (row, mut safe) = partial.tightest_row();
        while safe != 0 {
            let col = safe.trailing_zeros() as u8;
            safe &= safe - 1;
            partial.toggle(row, col);
            self.visit(partial, weight);
            partial.toggle(row, col);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        Search,
        testing::{known, pins, queens, seeded},
    };

    fn finished(queens: &Placement) -> Completions {
        let mut completions = Completions::of(queens);
        while !completions.is_finished() {
            completions.count(u64::MAX, &mut Effort::slice());
        }
        completions
    }

    #[test]
    fn an_empty_board_has_the_published_number() {
        for n in 1..=12 {
            assert_eq!(known("total")[usize::from(n) - 1], finished(&queens(n, "")).found());
        }
    }

    #[test]
    fn clashing_queens_have_none() {
        assert_eq!(finished(&queens(8, "a1 b1")).found(), 0);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn agrees_with_the_search(pins in pins()) {
            let solutions: Vec<_> = Search::with_pins(&pins).unwrap().solutions().collect();
            let completions = finished(&pins);
            prop_assert_eq!(completions.found(), solutions.len() as u64);
            let first = completions.first();
            prop_assert!(first.map_or(solutions.is_empty(), |first| solutions.contains(&first)));
        }
    }
}
