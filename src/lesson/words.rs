//! Numbers and lists as a sentence has them.

/// 17868 as "17,868".
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 step", "17,868 steps".
pub(crate) fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// Small numbers in words, larger ones in digits.
pub(super) fn spelled(number: u8) -> String {
    let mut words = "zero one two three four five six seven eight nine".split(' ');
    match words.nth(number.into()) {
        Some(word) => word.to_owned(),
        None => number.to_string(),
    }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
