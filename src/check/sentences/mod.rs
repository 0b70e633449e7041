//! A report in words.

mod boards;
mod findings;
mod reading;
mod terminal;

pub(super) use self::terminal::LOG_ADVICE;
use crate::words::Lang;

/// Beyond these many lines or clashes, the rest are counted and not named.
const MOST_NAMED: usize = 3;

/// "3, 5, 8 and 2 more".
fn line_numbers(lines: &[u32], lang: Lang) -> String {
    let mut names = Vec::from_iter(lines.iter().take(MOST_NAMED).map(u32::to_string));
    if let others @ 1.. = (lines.len() - names.len()) as u64 {
        names.push(plural!(lang, others, "{others} more", "{others} more"));
    }
    lang.listed(&names)
}
