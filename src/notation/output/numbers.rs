//! The whole numbers in a text, and what stands between them.

/// A number, or `u64::MAX` for one that is too large.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    /// The text since the number before.
    pub(super) before: &'a str,
    pub(super) value: u64,
}

pub(super) fn numbers(mut text: &str) -> impl Iterator<Item = Number<'_>> {
    std::iter::from_fn(move || {
        // The numbers of a terminal's colour code do not count.
        let mut is_colour = false;
        let start = text.bytes().position(|byte| {
            is_colour = byte == 0x1b || is_colour && byte != b'm';
            !is_colour && byte.is_ascii_digit()
        })?;
        let (before, rest) = text.split_at(start);
        let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        text = rest;
        Some(Number { before, value: digits.parse().unwrap_or(u64::MAX) })
    })
}

impl Number<'_> {
    /// Whether only commas and spaces part it from the number before.
    pub(super) fn continues_list(&self) -> bool {
        self.before.chars().all(|character| character.is_whitespace() || matches!(character, ',' | ';'))
    }

    pub(super) fn word_before(&self) -> &str {
        self.before
            .rsplit(|character: char| !character.is_alphabetic())
            .find(|word| !word.is_empty())
            .unwrap_or_default()
    }
}
