//! Patterns in the mistakes that suggest a particular bug in the solver.

use std::collections::HashMap;

use super::{Group, Verdict};
use crate::{
    board::{Placement, Square, Symmetry},
    solutions::Count,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    OnlyRising,
    OnlyFalling,
    OnlyDiagonals,
    OnlyColumns,
    OnlyTopRow,
    OnlyBottomRow,
    NoNeighbours,
    AllSame,
    MirrorsMissing,
    OneOfEachFamily,
}

impl Pattern {
    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::OnlyRising => {
                "Every clash is on a diagonal that rises to the right (/). Look at the test that compares row + column."
            }
            Self::OnlyFalling => {
                "Every clash is on a diagonal that falls to the right (\\). Look at the test that compares row − column."
            }
            Self::OnlyDiagonals => {
                "Every clash is on a diagonal, in both directions. Look at the test of diagonals, if there is one."
            }
            Self::OnlyColumns => "Every clash is in a column. The solver may not test columns.",
            Self::OnlyTopRow => {
                "Every clash is with the top row’s queen. The loop over earlier queens may start one late."
            }
            Self::OnlyBottomRow => {
                "Every clash is with the bottom row’s queen. The last queen may be placed without a test."
            }
            Self::NoNeighbours => {
                "Clashes are only between rows that are not neighbours. The solver may compare each queen with the row above, and no others."
            }
            Self::AllSame => {
                "All the boards are the same. The solver may store the one board that it works on, and not a copy of it."
            }
            Self::MirrorsMissing => {
                "Exactly the mirror images are missing. The solver may try half of the first row, and not mirror what it finds."
            }
            Self::OneOfEachFamily => {
                "There is one solution of each symmetry class. That is right if turns and mirror images are meant to count as one."
            }
        }
    }
}

/// How many clashes there are of each kind.
#[derive(Default)]
pub(super) struct ClashCounts {
    all: u64,
    rising: u64,
    falling: u64,
    in_columns: u64,
    between_neighbours: u64,
    with_top_row: u64,
    with_bottom_row: u64,
}

impl ClashCounts {
    /// Counts the clashes of one board, and says whether it has any.
    pub(super) fn add(&mut self, queens: &Placement) -> bool {
        let before = self.all;
        for (upper, lower) in queens.clashes() {
            let is_lower = upper.row() < lower.row();
            self.all += 1;
            self.rising += u64::from(is_lower && lower.col() < upper.col());
            self.falling += u64::from(is_lower && lower.col() > upper.col());
            self.in_columns += u64::from(lower.col() == upper.col());
            self.with_top_row += u64::from(upper.row() == 0);
            self.with_bottom_row += u64::from(lower.row() == queens.size().last());
            self.between_neighbours += u64::from(lower.row() - upper.row() <= 1);
        }
        self.all > before
    }

    pub(super) fn patterns(
        &self,
        verdict: &Verdict,
        seen: &HashMap<Placement, usize>,
        count: Option<Count>,
    ) -> Vec<Pattern> {
        // One clash is no pattern.
        let are_all = |clashes| self.all > 1 && clashes == self.all;
        let solutions = || verdict.members(Group::Valid).map(|(_, board)| board.queens);
        let is_partial = verdict.missing.is_some_and(|missing| missing > 0);
        let has_mirror = |solution: &Placement| seen.contains_key(&solution.image(Symmetry::Mirror));
        // On an odd board, a solver that halves the first row tries its middle square in full.
        let starts_in_middle = |solution: &Placement| {
            solution.queens().next().is_some_and(|queen: Square| 2 * queen.col() == verdict.size.last())
        };
        let lacks_only_mirrors = || {
            let lone = solutions().filter(|solution| !has_mirror(solution)).count() as u64;
            verdict.missing == Some(lone)
                && solutions().all(|solution| !has_mirror(&solution) || starts_in_middle(&solution))
        };
        let has_one_of_each = || {
            count.is_some_and(|count| count.unique == verdict.distinct)
                && solutions()
                    .all(|solution| solution.family()[1..].iter().all(|(_, member)| !seen.contains_key(member)))
        };
        let candidates = [
            (Pattern::AllSame, verdict.boards.len() > 1 && seen.len() == 1),
            (Pattern::OnlyRising, are_all(self.rising)),
            (Pattern::OnlyFalling, are_all(self.falling)),
            (
                Pattern::OnlyDiagonals,
                are_all(self.rising + self.falling) && self.rising.min(self.falling).min(self.between_neighbours) > 0,
            ),
            (Pattern::OnlyTopRow, are_all(self.with_top_row)),
            (Pattern::OnlyBottomRow, are_all(self.with_bottom_row)),
            (Pattern::OnlyColumns, are_all(self.in_columns)),
            (Pattern::NoNeighbours, are_all(self.all - self.between_neighbours)),
        ];
        let mut patterns: Vec<_> =
            candidates.into_iter().filter_map(|(pattern, holds)| holds.then_some(pattern)).collect();
        if patterns.first() == Some(&Pattern::AllSame) {
            // Whatever else is wrong with that one board is a side effect.
            patterns.truncate(1);
        } else if is_partial && verdict.distinct > 1 {
            patterns.extend(lacks_only_mirrors().then_some(Pattern::MirrorsMissing));
            patterns.extend(has_one_of_each().then_some(Pattern::OneOfEachFamily));
        }
        patterns
    }
}
