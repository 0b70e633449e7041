//! Counts the ways to finish a position, filling the most constrained row first.

use crate::{
    board::{Lines, Placement, Size, bits},
    search::Effort,
};

/// Positions with at most this many empty rows are counted in one go.
const MOST_ROWS: u32 = 8;

/// A count that runs in slices, and can be read at any time.
#[derive(Clone, Debug)]
pub(crate) struct Completions {
    size: Size,
    pending: Vec<Position>,
    found: u64,
    first: Option<Placement>,
    visited: u64,
}

#[derive(Clone, Copy, Debug)]
struct Position {
    lines: Lines,
    empty_rows: u32,
    columns: [u8; Size::MAX.get() as usize],
    /// 2 where the position stands for its mirror image as well.
    weight: u64,
}

impl Completions {
    pub(crate) fn of(queens: &Placement) -> Self {
        let size = queens.size();
        let mut start = Position {
            lines: Lines::default(),
            empty_rows: size.mask(),
            columns: [0; _],
            weight: 1,
        };
        let pending = if queens.clashes().next().is_some() {
            Vec::new()
        } else if queens.is_empty() {
            let left_half = (0..size.get().div_ceil(2)).map(|col| Position {
                weight: if 2 * col == size.last() { 1 } else { 2 },
                ..start.with(0, col)
            });
            left_half.collect()
        } else {
            for queen in queens.queens() {
                start = start.with(queen.row(), queen.col());
            }
            vec![start]
        };
        Self {
            size,
            pending,
            found: 0,
            first: None,
            visited: 0,
        }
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
            let Some(mut position) = self.pending.pop() else {
                return;
            };
            let before = self.visited;
            let Position {
                lines, empty_rows, ..
            } = position;
            if empty_rows.count_ones() <= MOST_ROWS {
                self.visit(lines, empty_rows, &mut position);
            } else {
                self.visited += 1;
                let (row, safe) = tightest_row(lines, empty_rows, self.size.mask());
                self.pending
                    .extend(bits(safe).map(|col| position.with(row, col)));
            }
            effort.spend(self.visited - before);
        }
    }

    /// `position` carries the weight, and is scratch space for the columns.
    fn visit(&mut self, lines: Lines, empty_rows: u32, position: &mut Position) {
        self.visited += 1;
        if empty_rows == 0 {
            self.found += position.weight;
            if self.first.is_none() {
                let queens = (0..self.size.get()).zip(position.columns);
                let squares = queens.map(|(row, col)| self.size.square(row, col));
                self.first = Some(squares.fold(Placement::empty(self.size), Placement::with));
            }
            return;
        }
        let (row, mut safe) = tightest_row(lines, empty_rows, self.size.mask());
        while safe != 0 {
            let col = safe.trailing_zeros() as u8;
            safe &= safe - 1;
            position.columns[usize::from(row)] = col;
            self.visit(lines.toggled(row, col), empty_rows ^ (1 << row), position);
        }
    }
}

impl Position {
    fn with(mut self, row: u8, col: u8) -> Self {
        self.lines = self.lines.toggled(row, col);
        self.empty_rows ^= 1 << row;
        self.columns[usize::from(row)] = col;
        self
    }
}

/// The empty row with the fewest safe squares, and those squares.
#[inline(always)]
fn tightest_row(lines: Lines, mut empty_rows: u32, board: u32) -> (u8, u32) {
    let (mut tightest, mut fewest) = ((0, 0), u32::MAX);
    // A row with one square or none leaves no choice, so there is no need to look further.
    while empty_rows != 0 && fewest > 1 {
        let row = empty_rows.trailing_zeros() as u8;
        empty_rows &= empty_rows - 1;
        let safe = lines.safe(row) & board;
        if safe.count_ones() < fewest {
            (tightest, fewest) = ((row, safe), safe.count_ones());
        }
    }
    tightest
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
            assert_eq!(
                known("total")[usize::from(n) - 1],
                finished(&queens(n, "")).found()
            );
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
