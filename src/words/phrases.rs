//! Numbers and lists as a language writes them.

use super::{Lang, capitalised};

impl Lang {
    /// 17868 as "17,868".
    pub(crate) fn grouped(self, number: u64) -> String {
        if !(1000..10_000).contains(&number) {
            return self.in_threes(number);
        }
        // A message of its own, since some languages leave four digits together.
        let units = format!("{:03}", number % 1000);
        tr!(self, "{fourth_digit},{units}", fourth_digit = number / 1000, units)
    }

    fn in_threes(self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let units = format!("{:03}", number % 1000);
        tr!(self, "{thousands},{units}", thousands = self.in_threes(number / 1000), units)
    }

    /// 34 as "3.4".
    pub(crate) fn tenths(self, number: u64) -> String {
        tr!(self, "{whole}.{tenths}", whole = number / 10, tenths = number % 10)
    }

    /// 34 as "0.34".
    pub(crate) fn hundredths(self, number: u32) -> String {
        format!("{}{}", self.tenths((number / 10).into()), number % 10)
    }

    /// Small numbers in words, larger ones in digits.
    pub(crate) fn spelled(self, number: u8) -> String {
        let mut words = tr!(self, "zero one two three four five six seven eight nine").split(' ');
        words.nth(number.into()).map_or_else(|| number.to_string(), str::to_owned)
    }

    /// "1st", "2nd", "11th", "23rd".
    pub(crate) fn ordinal(self, number: u8) -> String {
        match if number / 10 == 1 { 0 } else { number % 10 } {
            1 => tr!(self, "{number}st", number),
            2 => tr!(self, "{number}nd", number),
            3 => tr!(self, "{number}rd", number),
            _ => tr!(self, "{number}th", number),
        }
    }

    /// "a", "a and b", "a, b and c".
    pub(crate) fn listed(self, items: &[String]) -> String {
        let [first, middle @ .., last] = items else { return items.concat() };
        let mut others = first.clone();
        for next in middle {
            others = tr!(self, "{others}, {next}", others, next);
        }
        tr!(self, "{others} and {last}", others, last)
    }

    /// "b3, queen, pinned".
    pub(crate) fn with_commas(self, facts: &[String]) -> String {
        let join = |facts, next_fact| tr!(self, "{facts}, {next_fact}", facts, next_fact);
        facts.iter().cloned().reduce(join).unwrap_or_default()
    }

    /// Two sentences. Not every language has a space between them.
    pub(crate) fn in_turn(self, sentence: &str, next_sentence: &str) -> String {
        tr!(self, "{sentence} {next_sentence}", sentence, next_sentence)
    }

    /// A clause, with a capital letter and a full stop.
    pub(crate) fn as_sentence(self, clause: &str) -> String {
        capitalised(tr!(self, "{clause}.", clause))
    }

    /// At most four characters, for a square: "987", "1.2k", "31k".
    pub(crate) fn abridged(self, number: u64) -> String {
        match number {
            0..1000 => number.to_string(),
            1000..9950 => format!("{}k", self.tenths((number + 50) / 100)),
            _ => format!("{}k", (number + 500) / 1000),
        }
    }

    /// "980 bytes", "12 KB", "3.4 MB", "8.2 GB".
    pub(crate) fn megabytes(self, bytes: u64) -> String {
        match bytes {
            0..1000 => plural!(self, bytes, "{bytes} byte", "{bytes} bytes"),
            1000..999_500 => format!("{} KB", (bytes + 500) / 1000),
            999_500..9_950_000 => format!("{} MB", self.tenths((bytes + 50_000) / 100_000)),
            1_000_000_000.. => format!("{} GB", self.tenths(bytes / 100_000_000)),
            _ => format!("{} MB", self.grouped((bytes + 500_000) / 1_000_000)),
        }
    }

    /// "40 seconds", "3 minutes".
    pub(crate) fn duration(self, seconds: u32) -> String {
        let seconds = u64::from(seconds);
        let minutes = (seconds + 30) / 60;
        match seconds {
            0..90 => plural!(self, seconds, "{seconds} second", "{seconds} seconds"),
            _ => plural!(self, minutes, "{minutes} minute", "{minutes} minutes"),
        }
    }
}
