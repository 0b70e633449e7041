//! Recognises error messages.

use serde::{Deserialize, Serialize};

use super::line::{has_any, lines, numbers, words};
use crate::{puzzle::board::quoted, words::Lang};

/// How the common languages, shells and judges report a crash or a failed compilation.
const SIGNS: &str = "Traceback (most recent call|Exception in thread|nhandled exception|Unhandled Exception|panicked at|\
    panic: |has overflowed its stack|egmentation fault|terminate called|stack smashing|AddressSanitizer|Runtime Error|\
    : error|error[E|core dumped|us error|Abort trap|loating point exception|llegal instruction|double free|free(): |\
    malloc(): |SIGSEGV|SIGABRT|SIGKILL|SIGFPE|KeyboardInterrupt|Limit Exceeded|Fatal error|FATAL ERROR|Stack overflow|\
    zsh: abort|0xC0000";
/// These are a crash only when they stand alone on a line.
const LINES: [&str; 4] = ["^C", "Aborted", "Killed", "Terminated"];
/// The starts of words that an error message may have, and so may other text.
const HINTS: &str = "err fail fatal abort crash exception invalid illegal overflow corrupt kill terminat signal sig \
    interrupt timeout timed exceed violaci segment speicherzugriff assert panic fault stopped denied cannot bug \
    wrong incorrect unexpected undefined trap 段错误 错误 失败 异常";
const INDEX_SIGNS: &str = "Index|index|out_of_range|egmentation|smashing|buffer-overflow|of undefined";
const RECURSION_SIGNS: &str = "Recursion|StackOverflow|call stack size|overflowed its stack|tack overflow";
const LONGEST_MESSAGE: usize = 2000;
const LONGEST_SUMMARY: usize = 90;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Crash {
    /// Where the message starts.
    pub(crate) line: u32,
    pub(crate) message: String,
    /// The line of the message that names the error, in quotation marks.
    pub(crate) summary: String,
}

/// As in `IndexError: …` and `java.lang.ArithmeticException: …`.
fn names_error(line: &str) -> bool {
    let name = line.trim_start_matches("Uncaught ").split([':', ' ']).next().unwrap_or_default();
    ["Error", "Exception"].iter().any(|end| name.ends_with(end) && name != *end)
}

impl Crash {
    /// The first error message, and the text before it.
    pub(super) fn find(text: &str) -> Option<(Self, &str)> {
        // Most texts have none of the signs, and need not be searched for each on every line.
        let signs = Vec::from_iter(SIGNS.split('|').filter(|sign| text.contains(sign)));
        let (line, first) = lines(text).find(|(_, line)| {
            names_error(line) || LINES.contains(&line.trim()) || signs.iter().any(|sign| line.contains(sign))
        })?;
        let (before, message) = text.split_at(first.as_ptr().addr() - text.as_ptr().addr());
        let summary = quoted(message.lines().find(|line| names_error(line)).unwrap_or(first).trim(), LONGEST_SUMMARY);
        let message = message[..message.floor_char_boundary(LONGEST_MESSAGE)].trim_end().to_owned();
        Some((Self { line, message, summary }, before))
    }

    pub(crate) fn advice(&self, lang: Lang) -> &'static str {
        let is_about = |signs| has_any(&self.summary, signs) || has_any(&self.message, signs);
        if is_about(RECURSION_SIGNS) {
            tr!(
                lang,
                "Endless recursion usually means that the next call is not for row + 1, or that the last row does not return"
            )
        } else if is_about(INDEX_SIGNS) {
            tr!(
                lang,
                "An index out of range usually means that the search goes on past the last row, or that an array of diagonals needs 2n − 1 places, with n − 1 added to row − col"
            )
        } else {
            tr!(lang, "Mend that first, and run it again")
        }
    }
}

/// Whether a line that is no known error message could still be one.
pub(super) fn may_be_error(line: &str) -> bool {
    let line = line.to_lowercase();
    // As in "Process finished with exit code 139".
    if has_any(&line, "exit|returned|return value|return code|status") {
        let code = numbers(&line).find(|number| has_any(number.word_before(), "code|status|value|returned|exit"));
        if let Some(code) = code {
            return code.value != 0;
        }
    }
    // As in "Failed attempts: 12" and "0 errors".
    let is_statistic = has_any(&line, "errors|failures|failed attempts|fails") && numbers(&line).next().is_some();
    !is_statistic && words(&line).any(|word| HINTS.split(' ').any(|hint| word.starts_with(hint)))
}
