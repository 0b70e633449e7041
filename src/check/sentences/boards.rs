//! What is right and wrong with the boards of an answer.

use super::MOST_NAMED;
use crate::{
    check::{Group, Report, ShownBoard},
    words::Lang,
};

impl Report {
    pub(crate) fn boards_sentence(&self, lang: Lang) -> Option<String> {
        let all = self.account?.count;
        if self.groups.is_empty() {
            return Some(self.far_board_sentence(lang));
        }
        let mut parts = Vec::new();
        let mut sentence = None;
        for group in [Group::Valid, Group::Clashing, Group::Unfinished, Group::Repeated] {
            match self.count_of(group) {
                0 => {}
                count if count == all => sentence = Some(all_boards(group, count, lang)),
                count => parts.push(some_boards(group, count, lang)),
            }
        }
        let sentence = sentence
            .unwrap_or_else(|| tr!(lang, "Of {count} boards, {parts}.", count = all, parts = lang.listed(&parts)));
        let count = match &self.log {
            Some(log) if log.fault.is_none() && !log.has_tries => log.replay.reached(),
            _ => 0,
        };
        if self.has_wrong_boards() && count > 0 && self.crash.is_none() {
            let search = plural!(
                lang,
                count,
                "Your search reaches {count} solution, so the mistake is in storing or printing it.",
                "Your search reaches {count} solutions, so the mistake is in storing or printing them."
            );
            Some(lang.in_turn(&search, &sentence))
        } else if self.lists_missing() || self.missing == Some(0) {
            Some(lang.in_turn(&sentence, &self.missing_sentence(lang)))
        } else {
            Some(sentence)
        }
    }

    fn far_board_sentence(&self, lang: Lang) -> String {
        let pair = |pair: &[(u32, u32); 2]| {
            let [first, second] = pair.map(|(row, col)| format!("({row}, {col})"));
            tr!(lang, "{first} attacks {second}", first, second)
        };
        if self.far_clashes.is_empty() {
            return tr!(lang, "The board is a solution. It is too large to draw.").to_owned();
        }
        let clashes = lang.listed(&Vec::from_iter(self.far_clashes.iter().take(MOST_NAMED).map(pair)));
        tr!(lang, "The board has queens that attack each other. From the top: {clashes}.", clashes)
    }

    fn missing_sentence(&self, lang: Lang) -> String {
        let n = self.n;
        let Some(missing) = self.missing else {
            return tr!(lang, "{n}×{n} has too many solutions to tell which are missing.", n);
        };
        let all = missing + self.distinct;
        match (missing, self.distinct) {
            (0, 0) => tr!(lang, "No solution exists on a {n}×{n} board.", n),
            (0, _) => tr!(lang, "No solution is missing.").to_owned(),
            (1, 0) => tr!(lang, "1 of the 1 solution is missing.").to_owned(),
            (3.., 0) => tr!(lang, "All {all} solutions are missing.", all),
            _ => plural!(
                lang,
                missing,
                "{missing} of the {all} solutions is missing.",
                "{missing} of the {all} solutions are missing.",
                all
            ),
        }
    }
}

impl ShownBoard {
    /// What is wrong with it, or that nothing is.
    pub(crate) fn sentence(&self, group: Group, lang: Lang) -> String {
        let (number, line, queens) = (self.number, self.line, self.queens.unpacked());
        match group {
            Group::Clashing => {
                let mut clashes = queens.clashes();
                let attack = |(first, second)| tr!(lang, "{first} attacks {second}", first, second);
                let mut named = Vec::from_iter(clashes.by_ref().take(MOST_NAMED).map(attack));
                if let others @ 1.. = clashes.count() as u64 {
                    let more =
                        plural!(lang, others, "there is {others} more such pair", "there are {others} more such pairs");
                    named.push(more);
                }
                tr!(lang, "Board {number}, on line {line}: {clashes}.", number, line, clashes = lang.listed(&named))
            }
            Group::Unfinished => {
                let (count, n) = (queens.len() as u64, queens.size());
                plural!(
                    lang,
                    count,
                    "Board {number}, on line {line}: it has {count} queen of {n}.",
                    "Board {number}, on line {line}: it has {count} queens of {n}.",
                    number,
                    line,
                    n
                )
            }
            Group::Repeated => {
                let (first, first_line) = self.first_alike;
                tr!(
                    lang,
                    "Board {number}, on line {line}: it repeats board {first}, on line {first_line}.",
                    number,
                    line,
                    first,
                    first_line
                )
            }
            Group::Missing => tr!(lang, "Missing: {solution}.", solution = queens),
            Group::Valid => tr!(lang, "Board {number}, on line {line}: it is a solution.", number, line),
        }
    }
}

/// The sentence for a text whose boards are all in one group. The first board is never a repeat.
fn all_boards(group: Group, all: u64, lang: Lang) -> String {
    match (group, all) {
        (Group::Clashing, 1) => tr!(lang, "The board has queens that attack each other.").to_owned(),
        (Group::Clashing, 2) => tr!(lang, "Both boards have queens that attack each other.").to_owned(),
        (Group::Clashing, _) => tr!(lang, "All {all} boards have queens that attack each other.", all),
        (Group::Unfinished, 1) => tr!(lang, "The board is unfinished.").to_owned(),
        (Group::Unfinished, 2) => tr!(lang, "Both boards are unfinished.").to_owned(),
        (Group::Unfinished, _) => tr!(lang, "All {all} boards are unfinished.", all),
        (_, 1) => tr!(lang, "The board is a solution.").to_owned(),
        (_, 2) => tr!(lang, "Both boards are solutions.").to_owned(),
        _ => tr!(lang, "All {all} boards are solutions.", all),
    }
}

/// One item of the list in "Of 4 boards, …".
fn some_boards(group: Group, count: u64, lang: Lang) -> String {
    match group {
        Group::Clashing => plural!(
            lang,
            count,
            "{count} has queens that attack each other",
            "{count} have queens that attack each other"
        ),
        Group::Unfinished => plural!(lang, count, "{count} is unfinished", "{count} are unfinished"),
        Group::Repeated => plural!(lang, count, "{count} is a repeat", "{count} are repeats"),
        _ => plural!(lang, count, "{count} is a solution", "{count} are solutions"),
    }
}
