//! A whole report as the command prints it.

use crate::{
    check::{Group, Report},
    words::Lang,
};

/// The most boards of one group that get a line each.
const MOST_LISTED: usize = 20;

/// The page shows the line itself.
pub(crate) const LOG_ADVICE: &str =
    "Where the program places a queen, have it print a line such as \"place 1 2\", with her row and column.";

impl Report {
    pub(crate) fn to_text(&self, lang: Lang) -> String {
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
