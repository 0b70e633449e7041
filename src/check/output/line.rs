//! The words and numbers of one line.

use std::hash::{DefaultHasher, Hasher};

use serde::{Deserialize, Serialize};

use crate::puzzle::board::{LONGEST_QUOTE, quoted};

/// Each line with its number from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    (1..).zip(text.lines())
}

/// Two lists of line numbers as one, in order.
pub(super) fn merged(lines: &[u32], others: &[u32]) -> Vec<u32> {
    let mut all = [lines, others].concat();
    all.sort_unstable();
    all.dedup();
    all
}

/// A line of the text, to be shown to the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Quote {
    pub(crate) line: u32,
    /// Its start, in quotation marks.
    pub(crate) text: String,
}

impl Quote {
    pub(super) fn of(text: &str, line: u32) -> Self {
        Self { line, text: quoted(text.lines().nth(line as usize - 1).unwrap_or_default().trim(), LONGEST_QUOTE) }
    }
}

/// The runs of letters, but for those that may draw a board: `QXXX`, `True`, `a b c d`.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    // Most lines of a large text are rows or lists, and this quick look at their bytes passes over them.
    let may_be_letter = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let start = line.as_bytes().windows(2).position(|pair| may_be_letter(pair[0]) && may_be_letter(pair[1]));
    line[start.unwrap_or(line.len())..].split(|character: char| !character.is_alphabetic()).filter(|word| {
        word.len() > 1 && !word.chars().all(|letter| "QqXxOo".contains(letter)) && !is_any(word, "true false none null")
    })
}

/// Whether a word is one of a list of words, in any letter case.
pub(super) fn is_any(word: &str, list: &str) -> bool {
    // It runs many times for each line, and a split of bytes is far quicker than one of text.
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| listed.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether a text holds one of the phrases, which have `|` between them.
pub(super) fn has_any(text: &str, signs: &str) -> bool {
    signs.split('|').any(|sign| text.contains(sign))
}

/// The same number for lines with the same words, and 0 for a line with none.
pub(super) fn wording(line: &str) -> u64 {
    let mut words = words(line).peekable();
    if words.peek().is_none() {
        return 0;
    }
    let mut hasher = DefaultHasher::new();
    for word in words {
        hasher.write(word.as_bytes());
    }
    hasher.finish()
}

#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    /// The text since the number before.
    pub(super) before: &'a str,
    /// `u64::MAX` for one that is too large.
    pub(super) value: u64,
}

pub(super) fn numbers(mut text: &str) -> impl Iterator<Item = Number<'_>> {
    std::iter::from_fn(move || {
        let (before, rest) = text.split_at(text.bytes().position(|byte| byte.is_ascii_digit())?);
        let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        text = rest;
        Some(Number { before, value: digits.parse().unwrap_or(u64::MAX) })
    })
}

pub(super) fn has_two_numbers(line: &str) -> bool {
    numbers(line).nth(1).is_some()
}

impl Number<'_> {
    /// Whether only commas and spaces part it from the number before.
    pub(super) fn continues_list(&self) -> bool {
        self.before.chars().all(|character| character.is_whitespace() || matches!(character, ',' | ';'))
    }

    pub(super) fn word_before(&self) -> &str {
        let mut words = self.before.rsplit(|character: char| !character.is_alphabetic());
        words.find(|word| !word.is_empty()).unwrap_or_default()
    }
}
