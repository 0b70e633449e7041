//! Recognises what people paste in place of a program's output: its error message, its source, or a file that is no text.

use super::{Boards, Crash, ReadError, lines};
use crate::board::Size;

/// How the common languages begin to report a crash or a failed compilation.
const CRASH_SIGNS: [&str; 14] = [
    "Traceback (most recent call",
    "Exception in thread",
    "nhandled exception",
    "Unhandled Exception",
    "panicked at",
    "panic: ",
    "has overflowed its stack",
    "Segmentation fault",
    "terminate called",
    "stack smashing",
    "AddressSanitizer",
    "Runtime Error",
    ": error",
    "error[E",
];
const INDEX_SIGNS: [&str; 7] =
    ["Index", "index", "out_of_range", "Segmentation", "smashing", "buffer-overflow", "of undefined"];
const RECURSION_SIGNS: [&str; 5] =
    ["Recursion", "StackOverflow", "call stack size", "overflowed its stack", "tack overflow"];
const CODE_STARTS: [&str; 20] = [
    "#include",
    "using ",
    "import ",
    "package ",
    "def ",
    "fn ",
    "func ",
    "function ",
    "class ",
    "public ",
    "static ",
    "void ",
    "int ",
    "bool ",
    "let ",
    "const ",
    "return",
    "for ",
    "if ",
    "while ",
];

/// The text before the first error message, the message's line, and what it is about.
pub(super) fn error_message(text: &str) -> Option<(&str, u32, Crash)> {
    // As in `IndexError: …` and `java.lang.ArithmeticException: …`.
    let names_error = |line: &str| {
        let name = line.trim_start_matches("Uncaught ").split([':', ' ']).next().unwrap_or_default();
        ["Error", "Exception"].iter().any(|end| name.strip_suffix(end).is_some_and(|kind| !kind.is_empty()))
    };
    let signs = Vec::from_iter(CRASH_SIGNS.into_iter().filter(|sign| text.contains(sign)));
    if signs.is_empty() && !text.contains("Error") && !text.contains("Exception") {
        return None;
    }
    let (number, line) =
        lines(text).find(|(_, line)| names_error(line) || signs.iter().any(|sign| line.contains(sign)))?;
    let (before, message) = text.split_at(line.as_ptr().addr() - text.as_ptr().addr());
    let has = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    let crash = match () {
        () if has(&RECURSION_SIGNS) => Crash::Recursion,
        () if has(&INDEX_SIGNS) => Crash::Index,
        () => Crash::Other,
    };
    Some((before, number, crash))
}

/// Why the text is no output at all. `boards` were read from it, perhaps by chance.
pub(super) fn refusal(text: &str, boards: Option<&Boards>) -> Option<ReadError> {
    let boards = boards.filter(|boards| boards.size() >= Size::FOUR);
    if boards.is_some_and(Boards::has_real_solution) {
        return None;
    }
    let is_binary =
        |character: &char| *character == '\u{fffd}' || character.is_control() && !"\t\n\r\u{1b}".contains(*character);
    if boards.is_none() && text.chars().take(1000).filter(is_binary).count() > 3 {
        return Some(ReadError::NotText);
    }
    let is_code = |line: &str| {
        (line.ends_with([';', '{', ':', '>']) || line.starts_with("return"))
            && CODE_STARTS.iter().any(|start| line.starts_with(start))
    };
    let code = Vec::from_iter(lines(text).flat_map(|(number, line)| {
        line.split_inclusive([';', '{']).filter(|piece| is_code(piece.trim())).map(move |_| number)
    }));
    // A notebook's cell has its output under its code.
    match code[..] {
        [first, .., last] if boards.is_none_or(|boards| boards.line(0) <= last) => {
            Some(ReadError::SourceCode { line: first })
        }
        _ => None,
    }
}
