//! A verdict in words.

use super::{Group, LongList, Subject, Verdict};
use crate::words::{grouped, in_turn, listed};

impl Verdict {
    /// A sentence or two on the whole output.
    pub(super) fn summary(&self) -> String {
        let n = self.boards.size();
        match &self.subject {
            Subject::Log { replay, fault: Some(fault), .. } => fault.sentence(self.base.unwrap_or(0), replay.order()),
            Subject::Log { .. } if self.is_complete() => {
                let count = self.distinct;
                plural!(
                    count,
                    "Your program’s search is right: it tries every safe square, and finds {count} solution.",
                    "Your program’s search is right: it tries every safe square, and finds {count} solutions."
                )
            }
            Subject::Log { .. } if self.distinct == self.boards.len() as u64 => {
                let count = self.distinct;
                plural!(
                    count,
                    "Your program’s search is right as far as the log goes, and finds {count} solution.",
                    "Your program’s search is right as far as the log goes, and finds {count} solutions."
                )
            }
            &Subject::Count { claimed, right } if claimed == right => {
                plural!(
                    right,
                    "The count is right: the {n}×{n} board has {right} solution.",
                    "The count is right: the {n}×{n} board has {right} solutions.",
                    n
                )
            }
            &Subject::Count { claimed, right } => {
                let claimed = grouped(claimed);
                plural!(
                    right,
                    "Your program finds {claimed}, but the {n}×{n} board has {right} solution.",
                    "Your program finds {claimed}, but the {n}×{n} board has {right} solutions.",
                    claimed,
                    n
                )
            }
            Subject::LongList(list) => long_list_sentence(list, self.base.unwrap_or(0).into()),
            _ => in_turn(&self.boards_sentence(), &self.missing_sentence()),
        }
    }

    pub(super) fn closing_remarks(&self) -> impl Iterator<Item = String> {
        self.crash
            .iter()
            .cloned()
            .chain(self.remarks.iter().map(|&remark| remark.to_owned()))
            .chain(self.advice.clone())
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
        tr!("Of {count} boards, {parts}.", count, parts)
    }

    fn missing_sentence(&self) -> String {
        let n = self.boards.size();
        let Some(missing) = self.missing else {
            return tr!("{n}×{n} has too many solutions to tell which are missing.", n);
        };
        let all = grouped(missing + self.distinct);
        match (missing, self.distinct) {
            (0, 0) => tr!("No solution exists on a {n}×{n} board.", n),
            (0, _) => tr!("No solution is missing.").to_owned(),
            (1, 0) => tr!("1 of the 1 solution is missing.").to_owned(),
            (3.., 0) => tr!("All {all} solutions are missing.", all),
            _ => plural!(
                missing,
                "{missing} of the {all} solutions is missing.",
                "{missing} of the {all} solutions are missing.",
                all
            ),
        }
    }

    /// What is wrong with a board, or that nothing is.
    pub(super) fn finding(&self, index: usize) -> String {
        const MOST_NAMED: usize = 3;
        let board = self.board(index);
        let (number, line) = (grouped(index as u64 + 1), board.line);
        match (self.judged[index].0, board.duplicate_of) {
            (Group::Clashing, _) => {
                let mut clashes = board.queens.clashes();
                let named = clashes.by_ref().take(MOST_NAMED);
                let mut named: Vec<_> =
                    named.map(|(first, second)| tr!("{first} attacks {second}", first, second)).collect();
                let others = clashes.count() as u64;
                if others > 0 {
                    named.push(plural!(
                        others,
                        "there is {others} more such pair",
                        "there are {others} more such pairs"
                    ));
                }
                let clashes = listed(&named);
                tr!("Board {number}, on line {line}: {clashes}.", number, line, clashes)
            }
            (Group::Unfinished, _) => {
                let (count, n) = (board.queens.len() as u64, self.boards.size());
                plural!(
                    count,
                    "Board {number}, on line {line}: it has {count} queen of {n}.",
                    "Board {number}, on line {line}: it has {count} queens of {n}.",
                    number,
                    line,
                    n
                )
            }
            (_, Some(first)) => {
                let (first, first_line) = (grouped(first as u64 + 1), self.boards.line(first));
                tr!(
                    "Board {number}, on line {line}: it repeats board {first}, on line {first_line}.",
                    number,
                    line,
                    first,
                    first_line
                )
            }
            _ => tr!("Board {number}, on line {line}: it is a solution.", number, line),
        }
    }

    /// The verdict for a terminal. With `needs_all`, the first missing solutions are listed too.
    #[doc(hidden)]
    pub fn to_text(&self, needs_all: bool) -> String {
        let mut lines = vec![self.reading.clone()];
        if matches!(self.subject, Subject::Boards) {
            let wrong = (0..self.boards.len()).filter(|&index| self.judged[index].0 != Group::Valid);
            lines.extend(first_few(wrong.map(|index| self.finding(index)), self.boards.len() as u64 - self.distinct));
            if needs_all {
                let missing = self.first_missing.iter().map(|solution| format!("Missing: {solution}"));
                lines.extend(first_few(missing, self.missing.unwrap_or(0)));
            }
        }
        lines.push(self.summary());
        for cause in &self.causes {
            let indented = |code: &str| code.replace('\n', "\n          ");
            let (faulty, right) = (indented(&cause.faulty_code), indented(&cause.right_code));
            lines.push(format!("{}\n  faulty: {faulty}\n  right:  {right}\n  {}", cause.text, cause.example.0));
        }
        lines.extend(self.closing_remarks());
        lines.join("\n").replace('\u{a0}', " ")
    }
}

fn long_list_sentence(list: &LongList, base: u32) -> String {
    let square = |row: u32| format!("({}, {})", row + base, list.columns[row as usize] + base);
    let pairs = list
        .first_clashes
        .iter()
        .take(3)
        .map(|rows| rows.map(square))
        .map(|[first, second]| tr!("{first} attacks {second}", first, second));
    match listed(&Vec::from_iter(pairs)) {
        clashes if clashes.is_empty() => tr!("The board is a solution. It is too large to draw.").to_owned(),
        clashes => tr!("The board has queens that attack each other. From the top: {clashes}.", clashes),
    }
}

/// The sentence for a text whose boards are all in one group. The first board is never a repeat.
fn all_boards(group: Group, count: u64) -> String {
    let all = grouped(count);
    match (group, count) {
        (Group::Clashing, 1) => tr!("The board has queens that attack each other.").to_owned(),
        (Group::Clashing, 2) => tr!("Both boards have queens that attack each other.").to_owned(),
        (Group::Clashing, _) => tr!("All {all} boards have queens that attack each other.", all),
        (Group::Unfinished, 1) => tr!("The board is unfinished.").to_owned(),
        (Group::Unfinished, 2) => tr!("Both boards are unfinished.").to_owned(),
        (Group::Unfinished, _) => tr!("All {all} boards are unfinished.", all),
        (_, 1) => tr!("The board is a solution.").to_owned(),
        (_, 2) => tr!("Both boards are solutions.").to_owned(),
        _ => tr!("All {all} boards are solutions.", all),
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
