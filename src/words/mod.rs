//! Sentences in the reader's language, and the numbers and lists within them.

#[macro_use]
mod message;

mod catalogue;
pub(crate) mod keyword;
mod lang;
mod plural_rule;
mod po;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::Catalogue;
pub(crate) use lang::Lang;
pub(crate) use message::{filled, filled_for_count, translated};
pub(crate) use po::CatalogueError;

/// Where Unicode's Chinese, Japanese and Korean characters begin.
pub(crate) const FIRST_WIDE: char = '\u{2e80}';

/// 17868 as "17,868".
pub(crate) fn grouped(number: u64) -> String {
    fn in_threes(number: u64) -> String {
        match number {
            0..1000 => number.to_string(),
            _ => tr!(
                "{thousands},{units}",
                thousands = in_threes(number / 1000),
                units = format!("{:03}", number % 1000)
            ),
        }
    }
    match number {
        // Some languages leave four digits together.
        1000..10_000 => {
            tr!("{fourth_digit},{units}", fourth_digit = number / 1000, units = format!("{:03}", number % 1000))
        }
        _ => in_threes(number),
    }
}

/// 34 as "3.4".
fn tenths(number: u64) -> String {
    tr!("{whole}.{tenths}", whole = number / 10, tenths = number % 10)
}

/// Small numbers in words, larger ones in digits.
pub(crate) fn spelled(number: u8) -> String {
    let mut words = tr!("zero one two three four five six seven eight nine").split(' ');
    words.nth(number.into()).map_or_else(|| number.to_string(), str::to_owned)
}

/// "1st", "2nd", "11th", "23rd".
pub(crate) fn ordinal(number: u8) -> String {
    match if number / 10 == 1 { 0 } else { number % 10 } {
        1 => tr!("{number}st", number),
        2 => tr!("{number}nd", number),
        3 => tr!("{number}rd", number),
        _ => tr!("{number}th", number),
    }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            let others =
                others.iter().cloned().reduce(|others, next| tr!("{others}, {next}", others, next)).unwrap_or_default();
            tr!("{others} and {last}", others, last)
        }
        _ => items.concat(),
    }
}

/// "b3, queen, pinned".
pub(crate) fn with_commas(facts: &[String]) -> String {
    facts.iter().cloned().reduce(|facts, next_fact| tr!("{facts}, {next_fact}", facts, next_fact)).unwrap_or_default()
}

/// Two sentences. Not every language has a space between them.
pub(crate) fn in_turn(sentence: &str, next_sentence: &str) -> String {
    tr!("{sentence} {next_sentence}", sentence, next_sentence)
}

/// A sentence may start with a blank, such as "the 2nd row". A square's name starts with an asterisk, and stays as it is.
pub(crate) fn capitalised(mut text: String) -> String {
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// A clause, with a capital letter and a full stop.
pub(crate) fn as_sentence(clause: impl std::fmt::Display) -> String {
    capitalised(tr!("{clause}.", clause))
}

/// For laying out an image. A Chinese character is as wide as two letters.
pub(crate) fn width_in_letters(text: &str) -> i32 {
    text.chars().map(|character| if character >= FIRST_WIDE { 2 } else { 1 }).sum()
}

/// At most four characters, for a square: "987", "1.2k", "31k".
pub(crate) fn abridged(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        1000..9950 => format!("{}k", tenths((number + 50) / 100)),
        _ => format!("{}k", (number + 500) / 1000),
    }
}

/// "980 bytes", "12 KB", "3.4 MB", "8.2 GB".
pub(crate) fn megabytes(bytes: u64) -> String {
    match bytes {
        0..1000 => plural!(bytes, "{bytes} byte", "{bytes} bytes"),
        1000..999_500 => format!("{} KB", (bytes + 500) / 1000),
        999_500..9_950_000 => format!("{} MB", tenths((bytes + 50_000) / 100_000)),
        1_000_000_000.. => format!("{} GB", tenths(bytes / 100_000_000)),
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
