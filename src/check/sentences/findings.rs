//! What a report shows, worst first.

use super::line_numbers;
use crate::{
    check::{
        Fault, FaultKind, LogReport, Report, bugs::SMALLEST_TELLING, report::JudgedCount, symmetry::Pattern,
        totals::LARGEST_COUNTED,
    },
    words::Lang,
};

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
        let (boards, count) = (self.boards_sentence(lang), self.count_sentence(lang));
        let is_only_count_wrong = !self.has_wrong_boards() && self.wrong_counts().next().is_some();
        let in_order = if is_only_count_wrong { [count, boards] } else { [boards, count] };
        findings.extend(in_order.into_iter().flatten());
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
            let smallest_telling = SMALLEST_TELLING;
            remarks.push(tr!(
                lang,
                "Some bugs give the right answer on so small a board. Try n = {smallest_telling} too.",
                smallest_telling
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
        let reached = match &self.log {
            Some(log) if log.fault.is_none() && u32::from(n) == self.n => log.replay.reached(),
            _ => 0,
        };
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
            count @ 1.. if claimed == 0 => plural!(
                lang,
                count,
                "Your search reaches {count} solution, and your program reports none.",
                "Your search reaches {count} solutions, and your program reports none."
            ),
            count @ 1.. if count != claimed => plural!(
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
            let also = plural!(
                lang,
                count,
                "The count on line {lines} is wrong too.",
                "The counts on lines {lines} are wrong too.",
                lines
            );
            sentence = lang.in_turn(&sentence, &also);
        }
        if self.counts.iter().any(|count| count.n > LARGEST_COUNTED) {
            let largest = LARGEST_COUNTED;
            let source = tr!(lang, "Past n = {largest}, the right counts are the published ones.", largest);
            sentence = lang.in_turn(&sentence, &source);
        }
        Some(sentence)
    }
}

impl Pattern {
    pub(crate) fn sentence(self, lang: Lang) -> &'static str {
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

/// Squares are counted as the log counts them.
fn fault_sentence(fault: &Fault, log: &LogReport, lang: Lang) -> String {
    let (line, square) = (fault.line, fault.square().numbered(log.base));
    let attackers = Vec::from_iter(fault.above().attackers(fault.square()).map(|queen| queen.numbered(log.base)));
    let others = lang.listed(&attackers);
    match fault.kind {
        FaultKind::Attacked if attackers.len() == 1 => tr!(
            lang,
            "Line {line}: your program puts a queen on {square}, which {others} attacks.",
            line,
            square,
            others
        ),
        FaultKind::Attacked => tr!(
            lang,
            "Line {line}: your program puts a queen on {square}, which {others} attack.",
            line,
            square,
            others
        ),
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
