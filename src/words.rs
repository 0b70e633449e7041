//! Formats numbers, lists and plurals for sentences.

/// 17868 as "17,868".
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Picks the singular or the plural form of a whole sentence. Within it, `{count}` has thousands separators.
///
/// The count is a variable that holds a `u64` or a `&u64`. Other variables can be named too, as in `format!`.
///
/// `plural!(count, "{count} step is left.", "{count} steps are left.")`
macro_rules! plural {
    ($count:ident, $one:literal, $many:literal) => {{
        let number: u64 = *std::borrow::Borrow::borrow(&$count);
        #[allow(unused_variables, reason = "a sentence need not print its count")]
        let $count = $crate::words::grouped(number);
        match number {
            1 => format!($one),
            _ => format!($many),
        }
    }};
}
pub(crate) use plural;

/// Small numbers in words, larger ones in digits.
pub(crate) fn spelled(number: u8) -> String {
    let mut words = "zero one two three four five six seven eight nine".split(' ');
    match words.nth(number.into()) {
        Some(word) => word.to_owned(),
        None => number.to_string(),
    }
}

/// "1st", "2nd", "11th", "23rd".
pub(crate) fn ordinal(number: u8) -> String {
    let ending = match number % 10 {
        _ if number / 10 == 1 => "th",
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// At most four characters, for a square: "987", "1.2k", "31k".
pub(crate) fn abridged(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        1000..9950 => format!("{}.{}k", (number + 50) / 1000, (number + 50) / 100 % 10),
        _ => format!("{}k", (number + 500) / 1000),
    }
}

/// "980 bytes", "12 KB", "3.4 MB", "8.2 GB".
pub(crate) fn megabytes(bytes: u64) -> String {
    match bytes {
        0..1000 => plural!(bytes, "{bytes} byte", "{bytes} bytes"),
        1000..999_500 => format!("{} KB", (bytes + 500) / 1000),
        999_500..9_950_000 => format!("{}.{} MB", (bytes + 50_000) / 1_000_000, (bytes + 50_000) / 100_000 % 10),
        1_000_000_000.. => format!("{}.{} GB", bytes / 1_000_000_000, bytes / 100_000_000 % 10),
        _ => format!("{} MB", grouped((bytes + 500_000) / 1_000_000)),
    }
}

/// "40 seconds", "3 minutes".
pub(crate) fn duration(seconds: u32) -> String {
    let seconds = u64::from(seconds);
    let minutes = (seconds + 30) / 60;
    match seconds {
        0..90 => plural!(seconds, "{seconds} second", "{seconds} seconds"),
        _ => plural!(minutes, "{minutes} minute", "{minutes} minutes"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_plural_picks_its_form_and_fills_every_blank() {
        let row = 3;
        let left = |count: u64| plural!(count, "One is in row {row}.", "{count} are in row {row}.");
        assert_eq!(left(0), "0 are in row 3.");
        assert_eq!(left(1), "One is in row 3.");
        assert_eq!(left(17_868), "17,868 are in row 3.");
    }
}
