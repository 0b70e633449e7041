//! A report in words.

use super::{
    Fault, FaultKind, Group, LogReport, Report, ShownBoard, bugs::SMALLEST_TELLING, output::LogForm,
    report::JudgedCount, symmetry::Pattern, totals::LARGEST_COUNTED,
};
use crate::{puzzle::board::Order, words::Lang};

/// Beyond these many, the rest are counted and not named.
const MOST_NAMED: usize = 3;
const MOST_LISTED: usize = 20;

/// For a terminal. The page shows the line itself.
pub(super) const LOG_ADVICE: &str =
    "Where the program places a queen, have it print a line such as \"place 1 2\", with her row and column.";

impl Report {
    /// What the text shows, worst first. There is at least one sentence, and the first is the headline.
    fn findings(&self, lang: Lang) -> Vec<String> {
        let mut findings = Vec::new();
        if let Some(crash) = &self.crash {
            findings.push(tr!(lang, "Your program crashed: {message}.", message = crash.summary));
            findings.push(lang.as_sentence(crash.advice(lang)));
        }
        if let Some(log @ LogReport { fault: Some(fault), .. }) = &self.log {
            findings.push(fault_sentence(fault, log, lang));
        }
        let (mut boards, count) = (self.boards_sentence(lang), self.count_sentence(lang));
        if self.has_wrong_boards() || self.wrong_counts().next().is_none() {
            findings.extend(boards.take());
        }
        findings.extend(count.into_iter().chain(boards));
        if findings.is_empty() {
            findings.push(self.search_sentence(lang));
        }
        findings
    }

    pub(crate) fn headline(&self, lang: Lang) -> String {
        self.findings(lang).swap_remove(0)
    }

    /// The rest of what it shows, and what to try next.
    pub(crate) fn remarks(&self, lang: Lang) -> Vec<String> {
        let mut remarks = self.findings(lang).split_off(1);
        remarks.extend(self.pattern.map(|pattern| pattern.sentence(lang).to_owned()));
        let is_explained = self.log.is_some() || self.cause.is_some() || self.crash.is_some();
        if self.is_empty_answer() {
            remarks.push(tr!(lang, "Dozens of bugs find nothing. A log of its moves would show yours.").to_owned());
        } else if !self.is_fine()
            && !is_explained
            && self.far_clashes.is_empty()
            && self.account.is_none_or(|account| account.count > 1)
        {
            remarks.push(tr!(lang, "A log of its moves would show where it goes wrong.").to_owned());
        } else if self.is_complete() && self.n < SMALLEST_TELLING.into() && self.counts.len() < 2 {
            remarks.push(tr!(
                lang,
                "Some bugs give the right answer on so small a board. Try n = {smallest_telling} too.",
                smallest_telling = SMALLEST_TELLING
            ));
        }
        remarks
    }

    fn search_sentence(&self, lang: Lang) -> String {
        let count = self.distinct;
        if self.missing == Some(0) {
            plural!(
                lang,
                count,
                "Your program’s search is right, and finds the {count} solution.",
                "Your program’s search is right, and finds all {count} solutions."
            )
        } else {
            plural!(
                lang,
                count,
                "Your program’s search is right as far as the log goes, and finds {count} solution.",
                "Your program’s search is right as far as the log goes, and finds {count} solutions."
            )
        }
    }

    fn count_sentence(&self, lang: Lang) -> Option<String> {
        let &JudgedCount { line, n, claimed, right } = self.main_count()?;
        let reached = self
            .log
            .as_ref()
            .filter(|log| log.fault.is_none() && u32::from(n) == self.n)
            .map(|log| log.replay.reached());
        let mut sentence = match reached {
            _ if claimed == right && self.counts.iter().any(|other| other.n != n) => {
                tr!(lang, "All {count} counts are right.", count = self.counts.len())
            }
            _ if claimed == right => plural!(
                lang,
                right,
                "The count is right: the {n}×{n} board has {right} solution.",
                "The count is right: the {n}×{n} board has {right} solutions.",
                n
            ),
            Some(count @ 1..) if claimed == 0 => plural!(
                lang,
                count,
                "Your search reaches {count} solution, and your program reports none.",
                "Your search reaches {count} solutions, and your program reports none."
            ),
            Some(count @ 1..) if count != claimed => plural!(
                lang,
                count,
                "Your search reaches {count} solution, and your program reports {claimed}.",
                "Your search reaches {count} solutions, and your program reports {claimed}.",
                claimed
            ),
            _ if claimed == 0 => plural!(
                lang,
                right,
                "Line {line}: your program reports no solution, but the {n}×{n} board has {right}.",
                "Line {line}: your program reports no solutions, but the {n}×{n} board has {right}.",
                line,
                n
            ),
            _ => plural!(
                lang,
                right,
                "Line {line}: your program reports {claimed}, but the {n}×{n} board has {right} solution.",
                "Line {line}: your program reports {claimed}, but the {n}×{n} board has {right} solutions.",
                line,
                claimed,
                n
            ),
        };
        let others = Vec::from_iter(self.wrong_counts().skip(1).map(|count| count.line));
        if !others.is_empty() {
            let (count, lines) = (others.len() as u64, line_numbers(&others, lang));
            sentence = lang.in_turn(
                &sentence,
                &plural!(
                    lang,
                    count,
                    "The count on line {lines} is wrong too.",
                    "The counts on lines {lines} are wrong too.",
                    lines
                ),
            );
        }
        if self.counts.iter().any(|count| count.n > LARGEST_COUNTED) {
            sentence = lang.in_turn(
                &sentence,
                &tr!(lang, "Past n = {largest}, the right counts are the published ones.", largest = LARGEST_COUNTED),
            );
        }
        Some(sentence)
    }

    fn boards_sentence(&self, lang: Lang) -> Option<String> {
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
        let count =
            self.log.as_ref().filter(|log| log.fault.is_none() && !log.has_tries).map_or(0, |log| log.replay.reached());
        Some(if self.has_wrong_boards() && count > 0 && self.crash.is_none() {
            lang.in_turn(
                &plural!(
                    lang,
                    count,
                    "Your search reaches {count} solution, so the mistake is in storing or printing it.",
                    "Your search reaches {count} solutions, so the mistake is in storing or printing them."
                ),
                &sentence,
            )
        } else if self.lists_missing() || self.missing == Some(0) {
            lang.in_turn(&sentence, &self.missing_sentence(lang))
        } else {
            sentence
        })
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
        let all = lang.grouped(missing + self.distinct);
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

    /// How the text was read, and what of it was not.
    pub(crate) fn reading(&self, lang: Lang) -> String {
        let mut sentences = Vec::new();
        sentences.extend(self.log.as_ref().map(|log| log_reading(log, lang)));
        sentences.extend(self.account.map(|account| account.sentence(lang)));
        if !self.other_sizes.is_empty() {
            let sizes = lang.listed(&Vec::from_iter(self.other_sizes.iter().map(|n| format!("{n}×{n}"))));
            sentences.push(tr!(lang, "The boards of {sizes} are solutions too.", sizes));
        }
        if !self.counts.is_empty() {
            let (count, lines) = (
                self.counts.len() as u64,
                line_numbers(&Vec::from_iter(self.counts.iter().map(|count| count.line)), lang),
            );
            sentences.push(plural!(
                lang,
                count,
                "Read line {lines} as the number of solutions.",
                "Read lines {lines} as numbers of solutions.",
                lines
            ));
        }
        if self.has_unread_moves {
            sentences.push(tr!(lang, "Its moves were not read, so only its answer is judged.").to_owned());
        }
        if !self.left_out.is_empty() {
            let (count, names) = (self.left_out.len() as u64, line_numbers(&self.left_out, lang));
            sentences.push(plural!(
                lang,
                count,
                "Line {names} looks like part of a board in another form or size, and was left out.",
                "Lines {names} look like parts of boards in another form or size, and were left out.",
                names
            ));
        }
        if let Some(tail) = &self.tail {
            sentences.push(tr!(lang, "Line {line} was not read: {text}", line = tail.line, text = tail.text));
        }
        sentences.into_iter().reduce(|all, next| lang.in_turn(&all, &next)).unwrap_or_default()
    }

    pub(super) fn to_text(&self, lang: Lang) -> String {
        let mut lines = vec![self.headline(lang)];
        lines.extend(self.remarks(lang));
        if self.is_empty_answer() {
            lines.push(format!("{LOG_ADVICE} If it prints nothing, your test rejects even the first square."));
        }
        for shown in &self.groups {
            if shown.group == Group::Valid || shown.group == Group::Missing && !self.needs_all {
                continue;
            }
            lines.extend(shown.boards.iter().take(MOST_LISTED).map(|board| board.sentence(shown.group, lang)));
            if let others @ 1.. = shown.count.saturating_sub(MOST_LISTED as u64) {
                lines.push(plural!(lang, others, "…and {others} more.", "…and {others} more."));
            }
        }
        if let Some(cause) = &self.cause {
            let [faulty, right] = cause.code().map(|code| code.replace('\n', "\n          "));
            lines.push(format!("{}\n  faulty: {faulty}\n  right:  {right}", cause.sentence(lang)));
            lines.extend(cause.example_sentence(lang).map(|example| format!("  {example}")));
        }
        lines.push(self.reading(lang));
        lines.join("\n").trim_end().replace('\u{a0}', " ")
    }
}

impl Pattern {
    pub(super) fn sentence(self, lang: Lang) -> &'static str {
        match self {
            Self::MirrorsMissing => tr!(
                lang,
                "Exactly the mirror images are missing. The solver may try half of the first row, and not mirror what it finds."
            ),
            Self::OneOfEachFamily => tr!(
                lang,
                "There is one solution of each symmetry class. That is right if turns and mirror images are meant to count as one."
            ),
        }
    }
}

impl ShownBoard {
    /// What is wrong with it, or that nothing is.
    pub(crate) fn sentence(&self, group: Group, lang: Lang) -> String {
        let (number, line, queens) = (lang.grouped(self.number), self.line, self.queens.unpacked());
        match group {
            Group::Clashing => {
                let mut clashes = queens.clashes();
                let named = clashes.by_ref().take(MOST_NAMED);
                let mut named =
                    Vec::from_iter(named.map(|(first, second)| tr!(lang, "{first} attacks {second}", first, second)));
                if let others @ 1.. = clashes.count() as u64 {
                    named.push(plural!(
                        lang,
                        others,
                        "there is {others} more such pair",
                        "there are {others} more such pairs"
                    ));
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
                let (first, first_line) = (lang.grouped(self.first_alike.0), self.first_alike.1);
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

/// Squares are counted as the log counts them.
fn fault_sentence(fault: &Fault, log: &LogReport, lang: Lang) -> String {
    let (line, square) = (fault.line, fault.square().numbered(log.base));
    let attackers = Vec::from_iter(fault.above().attackers(fault.square()).map(|queen| queen.numbered(log.base)));
    let others = lang.listed(&attackers);
    match fault.kind {
        FaultKind::Attacked if attackers.len() == 1 => {
            tr!(
                lang,
                "Line {line}: your program puts a queen on {square}, which {others} attacks.",
                line,
                square,
                others
            )
        }
        FaultKind::Attacked => {
            tr!(
                lang,
                "Line {line}: your program puts a queen on {square}, which {others} attack.",
                line,
                square,
                others
            )
        }
        FaultKind::Skipped => tr!(
            lang,
            "Line {line}: your program turns back without putting a queen on {square}, which is safe.",
            line,
            square
        ),
        FaultKind::EndsEarly => tr!(
            lang,
            "Line {line}: the log ends with no queen on {square}, which is safe. Your program gives up, or the log is cut short.",
            line,
            square
        ),
    }
}

fn log_reading(log: &LogReport, lang: Lang) -> String {
    let (count, n, base) = (log.replay.placings() as u64, log.replay.size(), log.base);
    let order = if log.replay.order() == Order::Rows { tr!(lang, "row by row") } else { tr!(lang, "column by column") };
    let form = match log.form {
        LogForm::Pairs => tr!(lang, "pairs of numbers"),
        LogForm::Lists => tr!(lang, "a list of columns after each move"),
        LogForm::Boards => tr!(lang, "a board after each move"),
    };
    let sentence = plural!(
        lang,
        count,
        "Read a log of {count} placing on the {n}×{n} board, as {form}, counting from {base}, {order}.",
        "Read a log of {count} placings on the {n}×{n} board, as {form}, counting from {base}, {order}.",
        n,
        form,
        base,
        order
    );
    if log.has_tries {
        lang.in_turn(&sentence, tr!(lang, "It also lists squares that were only tried."))
    } else {
        sentence
    }
}

/// "3, 5, 8 and 2 more".
fn line_numbers(lines: &[u32], lang: Lang) -> String {
    let mut names = Vec::from_iter(lines.iter().take(MOST_NAMED).map(u32::to_string));
    if let others @ 1.. = (lines.len() - names.len()) as u64 {
        names.push(plural!(lang, others, "{others} more", "{others} more"));
    }
    lang.listed(&names)
}

/// The sentence for a text whose boards are all in one group. The first board is never a repeat.
fn all_boards(group: Group, count: u64, lang: Lang) -> String {
    let all = lang.grouped(count);
    match (group, count) {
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
        Group::Clashing => {
            plural!(
                lang,
                count,
                "{count} has queens that attack each other",
                "{count} have queens that attack each other"
            )
        }
        Group::Unfinished => plural!(lang, count, "{count} is unfinished", "{count} are unfinished"),
        Group::Repeated => plural!(lang, count, "{count} is a repeat", "{count} are repeats"),
        _ => plural!(lang, count, "{count} is a solution", "{count} are solutions"),
    }
}
