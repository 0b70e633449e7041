//! How a text was read.

use super::line_numbers;
use crate::{
    check::{LogReport, Report, output::LogForm},
    puzzle::board::Order,
    words::Lang,
};

impl Report {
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
            let count = self.counts.len() as u64;
            let lines = line_numbers(&Vec::from_iter(self.counts.iter().map(|count| count.line)), lang);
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
