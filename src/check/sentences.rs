//! A verdict in words.

use super::{Group, Verdict};
use crate::words::{grouped, listed, plural};

impl Verdict {
    /// Two sentences: on the boards that are there, and on the solutions that are not.
    pub(super) fn summary(&self) -> String {
        [self.boards_sentence(), self.missing_sentence()].join(" ")
    }

    fn boards_sentence(&self) -> String {
        let mut parts = Vec::new();
        for group in [Group::Valid, Group::Clashing, Group::Unfinished, Group::Repeated] {
            match self.members(group).count() {
                0 => {}
                count if count == self.boards.len() => return all_boards(group, count as u64),
                count => parts.push(some_boards(group, count as u64)),
            }
        }
        let (count, parts) = (grouped(self.boards.len() as u64), listed(&parts));
        format!("Of {count} boards, {parts}.")
    }

    fn missing_sentence(&self) -> String {
        let n = self.size;
        let Some(missing) = self.missing else {
            return format!("{n}×{n} has too many solutions to tell which are missing.");
        };
        let all = grouped(missing + self.distinct);
        match (missing, self.distinct) {
            (0, 0) => format!("No solution exists on a {n}×{n} board."),
            (0, _) => "No solution is missing.".to_owned(),
            (1, 0) => "1 of the 1 solution is missing.".to_owned(),
            (3.., 0) => format!("All {all} solutions are missing."),
            _ => plural!(
                missing,
                "{missing} of the {all} solutions is missing.",
                "{missing} of the {all} solutions are missing."
            ),
        }
    }

    /// What is wrong with a board, or that nothing is.
    pub(super) fn finding(&self, index: usize) -> String {
        const MOST_NAMED: usize = 3;
        let board = &self.boards[index];
        let (number, line) = (grouped(index as u64 + 1), board.line);
        match (board.group, board.duplicate_of) {
            (Group::Clashing, _) => {
                let mut clashes = board.queens.clashes();
                let named = clashes.by_ref().take(MOST_NAMED);
                let mut named: Vec<_> = named.map(|(first, second)| format!("{first} attacks {second}")).collect();
                let others = clashes.count() as u64;
                if others > 0 {
                    named.push(plural!(
                        others,
                        "there is {others} more such pair",
                        "there are {others} more such pairs"
                    ));
                }
                let clashes = listed(&named);
                format!("Board {number}, on line {line}: {clashes}.")
            }
            (Group::Unfinished, _) => {
                let (count, n) = (board.queens.len() as u64, self.size);
                plural!(
                    count,
                    "Board {number}, on line {line}: it has {count} queen of {n}.",
                    "Board {number}, on line {line}: it has {count} queens of {n}."
                )
            }
            (_, Some(first)) => {
                let (first, first_line) = (grouped(first as u64 + 1), self.boards[first].line);
                format!("Board {number}, on line {line}: it repeats board {first}, on line {first_line}.")
            }
            _ => format!("Board {number}, on line {line}: it is a solution."),
        }
    }

    /// The verdict for a terminal. With `needs_all`, the first missing solutions are listed too.
    #[doc(hidden)]
    pub fn to_text(&self, needs_all: bool) -> String {
        let mut lines = vec![self.reading.clone()];
        let wrong = (0..self.boards.len()).filter(|&index| self.boards[index].group != Group::Valid);
        let findings = wrong.map(|index| self.finding(index));
        lines.extend(first_few(findings, self.boards.len() as u64 - self.distinct));
        if needs_all {
            let missing = self.first_missing.iter().map(|solution| format!("Missing: {solution}"));
            lines.extend(first_few(missing, self.missing.unwrap_or(0)));
        }
        lines.push(self.summary());
        lines.extend(self.patterns());
        lines.join("\n")
    }
}

/// The sentence for a text whose boards are all in one group. The first board is never a repeat.
fn all_boards(group: Group, count: u64) -> String {
    let all = grouped(count);
    match (group, count) {
        (Group::Clashing, 1) => "The board has queens that attack each other.".to_owned(),
        (Group::Clashing, 2) => "Both boards have queens that attack each other.".to_owned(),
        (Group::Clashing, _) => format!("All {all} boards have queens that attack each other."),
        (Group::Unfinished, 1) => "The board is unfinished.".to_owned(),
        (Group::Unfinished, 2) => "Both boards are unfinished.".to_owned(),
        (Group::Unfinished, _) => format!("All {all} boards are unfinished."),
        (_, 1) => "The board is a solution.".to_owned(),
        (_, 2) => "Both boards are solutions.".to_owned(),
        _ => format!("All {all} boards are solutions."),
    }
}

/// One item of the list in "Of 4 boards, …".
fn some_boards(group: Group, count: u64) -> String {
    match group {
        Group::Clashing => {
            plural!(count, "{count} has queens that attack each other", "{count} have queens that attack each other")
        }
        Group::Unfinished => plural!(count, "{count} is unfinished", "{count} are unfinished"),
        Group::Repeated => plural!(count, "{count} is a repeat", "{count} are repeats"),
        _ => plural!(count, "{count} is a solution", "{count} are solutions"),
    }
}

/// The first of `count` lines, and then a line that counts the others.
fn first_few(lines: impl Iterator<Item = String>, count: u64) -> impl Iterator<Item = String> {
    const MOST_LISTED: usize = 20;
    let others = count.saturating_sub(MOST_LISTED as u64);
    let last = (others > 0).then(|| plural!(others, "…and {others} more.", "…and {others} more."));
    lines.take(MOST_LISTED).chain(last)
}
