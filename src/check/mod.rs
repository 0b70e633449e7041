//! Judges the output of someone's solver.

#[cfg(any(feature = "cli", feature = "engine"))]
mod json;
mod judge;
mod pattern;
mod report;
#[cfg(test)]
mod tests;

pub(crate) use judge::Judge;
pub use judge::check;
use pattern::Pattern;
pub(crate) use report::{Group, Report, ShownBoard, ShownGroup};

use crate::{
    board::{Placement, Size},
    words::{counted, grouped, listed},
};

/// The most boards of one kind that are drawn or listed.
const MOST_SHOWN: usize = 1000;

/// What is right and wrong with a text of boards.
pub struct Verdict {
    size: Size,
    /// How the text was understood, in words.
    reading: String,
    base: Option<u8>,
    left_out: Vec<u32>,
    boards: Vec<CheckedBoard>,
    /// How many different solutions there are among the boards.
    distinct: u64,
    /// `None` where the board is too large to count.
    missing: Option<u64>,
    first_missing: Vec<Placement>,
    patterns: Vec<Pattern>,
}

struct CheckedBoard {
    line: u32,
    queens: Placement,
    /// Anything but [`Group::Missing`]. A board that is wrong in itself is not called a repeat.
    group: Group,
    /// The index of the first board just like it.
    duplicate_of: Option<usize>,
}

impl Verdict {
    /// Whether every board is a solution and none is repeated and, with `needs_all`, none is missing.
    pub fn is_fine(&self, needs_all: bool) -> bool {
        self.distinct == self.boards.len() as u64 && (!needs_all || self.missing == Some(0))
    }

    fn members(&self, group: Group) -> impl Iterator<Item = (usize, &CheckedBoard)> {
        self.boards
            .iter()
            .enumerate()
            .filter(move |(_, board)| board.group == group)
    }

    /// The verdict in two sentences: on the boards that are there, and on those that are not.
    fn summary(&self) -> String {
        let (count, n) = (self.boards.len() as u64, self.size);
        let parts = [
            (Group::Valid, ["is a solution", "are solutions"]),
            (
                Group::Clashing,
                [
                    "has queens that attack each other",
                    "have queens that attack each other",
                ],
            ),
            (Group::Unfinished, ["is unfinished", "are unfinished"]),
            (Group::Repeated, ["is a repeat", "are repeats"]),
        ];
        let told = parts.map(|(group, words)| match self.members(group).count() as u64 {
            0 => None,
            1 if count == 1 => Some(format!("The board {}", words[0])),
            2 if count == 2 => Some(format!("Both boards {}", words[1])),
            all if all == count => Some(format!("All {} boards {}", grouped(all), words[1])),
            some => Some(format!(
                "{} {}",
                grouped(some),
                words[usize::from(some > 1)]
            )),
        });
        let there = match told.into_iter().flatten().collect::<Vec<_>>() {
            one if one.len() == 1 => one.concat(),
            several => format!("Of {}, {}", counted(count, "board"), listed(&several)),
        };
        let absent = match self
            .missing
            .map(|missing| (missing, missing + self.distinct))
        {
            None => format!("{n}×{n} has too many solutions to tell which are missing"),
            Some((_, 0)) => format!("No solution exists on a {n}×{n} board"),
            Some((0, _)) => "No solution is missing".to_owned(),
            Some((missing, all)) if missing == all && all > 2 => {
                format!("All {} solutions are missing", grouped(all))
            }
            Some((missing, all)) => format!(
                "{} of the {} {} missing",
                grouped(missing),
                counted(all, "solution"),
                if missing == 1 { "is" } else { "are" }
            ),
        };
        format!("{there}. {absent}.")
    }

    /// What is wrong with a board, or that nothing is.
    fn finding(&self, index: usize) -> String {
        const MOST_NAMED: usize = 3;
        let CheckedBoard {
            line,
            queens,
            group,
            duplicate_of,
        } = self.boards[index];
        let fault = match (group, duplicate_of) {
            (Group::Clashing, _) => {
                let mut named: Vec<_> = queens
                    .clashes()
                    .take(MOST_NAMED)
                    .map(|(a, b)| format!("{a} attacks {b}"))
                    .collect();
                let others = (queens.clashes().count() - named.len()) as u64;
                named.extend((others > 0).then(|| {
                    format!(
                        "there {} {}",
                        if others == 1 { "is" } else { "are" },
                        counted(others, "more such pair")
                    )
                }));
                listed(&named)
            }
            (Group::Unfinished, _) => format!(
                "it has {} of {}",
                counted(queens.len() as u64, "queen"),
                self.size
            ),
            (_, Some(first)) => format!(
                "it repeats board {}, on line {}",
                grouped(first as u64 + 1),
                self.boards[first].line
            ),
            _ => "it is a solution".to_owned(),
        };
        format!(
            "Board {}, on line {line}: {fault}.",
            grouped(index as u64 + 1)
        )
    }

    /// The verdict for a terminal. With `needs_all`, the first missing solutions are listed too.
    pub fn to_text(&self, needs_all: bool) -> String {
        const MOST_LISTED: usize = 20;
        let mut lines = vec![self.reading.clone()];
        let mut list = |items: &mut dyn Iterator<Item = String>, count: u64| {
            lines.extend(items.take(MOST_LISTED));
            lines.extend(
                count
                    .checked_sub(MOST_LISTED as u64 + 1)
                    .map(|more| format!("…and {} more.", grouped(more + 1))),
            );
        };
        let mut faults = (0..self.boards.len())
            .filter(|&index| self.boards[index].group != Group::Valid)
            .map(|index| self.finding(index));
        list(&mut faults, self.boards.len() as u64 - self.distinct);
        if needs_all {
            list(
                &mut self
                    .first_missing
                    .iter()
                    .map(|solution| format!("Missing: {solution}")),
                self.missing.unwrap_or(0),
            );
        }
        lines.push(self.summary());
        lines.extend(
            self.patterns
                .iter()
                .map(|pattern| pattern.advice().to_owned()),
        );
        lines.join("\n")
    }
}
