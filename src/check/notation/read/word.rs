//! Classifies one word: a number, a mark, a row, a square or prose.

use super::{marks::Mark, scanned::Item};
use crate::puzzle::board::{Size, file_column};

pub(super) enum Word {
    Item(Item),
    /// Four digits or more, each of which may be a column or a square.
    Digits(Vec<Item>),
    /// A row or a list with no spaces in it.
    Row(Vec<Item>),
    /// A column from 0, and a rank from 1.
    Square(u8, u8),
    /// Queens and gaps, with [`Item::Absent`] after each rank.
    Fen(Vec<Item>),
    /// As Prolog writes one: `1/2` or `1-2`.
    Pair([Item; 2]),
    Text,
}

impl Word {
    pub(super) fn of(text: &str) -> Self {
        // Most words of a large text are one mark.
        let mut characters = text.chars();
        if let (Some(mark), None) = (characters.next().and_then(Mark::of), characters.next()) {
            return Self::Item(Item::Mark(mark));
        }
        if text.len() >= 4 && is_digits(text) {
            return Self::Digits(text.bytes().map(|digit| Item::Number(digit - b'0')).collect());
        }
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        let mark = |character| Mark::of(character).map_or(Self::Text, |mark| Self::Item(Item::Mark(mark)));
        if let Some(number) = number(text) {
            Self::Item(number)
        } else if is_unbound(text) || is(&["none", "null", "nil", "nan", "na", "undefined"]) {
            Self::Item(Item::Absent)
        } else if let Some(row) = marks(text).or_else(|| hyphenated(text)) {
            if let [item] = row[..] { Self::Item(item) } else { Self::Row(row) }
        } else if let Some((col, rank)) = square(text.trim_end_matches('.')) {
            Self::Square(col, rank)
        } else if let Some(fen) = fen(text) {
            Self::Fen(fen)
        } else if let Some((row, col)) = text.split_once(['/', '-'])
            && let (Some(row), Some(col)) = (number(row), number(col))
        {
            Self::Pair([row, col])
        } else if is(&["true"]) {
            mark('T')
        } else if is(&["false"]) {
            mark('F')
        } else {
            Self::Text
        }
    }
}

/// Takes the `1.` and `1.0` of numeric libraries. A number too large or negative for any board becomes 255.
pub(super) fn number(text: &str) -> Option<Item> {
    let (whole, fraction) = text.trim_end_matches("e+00").split_once('.').unwrap_or((text, ""));

    match whole {
        _ if fraction.bytes().any(|byte| byte != b'0') => None,
        "-1" | "−1" => Some(Item::Absent),
        _ if whole.strip_prefix('-').is_some_and(is_digits) => Some(Item::Number(u8::MAX)),
        _ if is_digits(whole) => Some(Item::Number(whole.parse().unwrap_or(u8::MAX))),
        _ => None,
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A Prolog variable with no value, such as `_123` or `_G7`.
fn is_unbound(text: &str) -> bool {
    let name = text.strip_prefix('_').unwrap_or_default().trim_start_matches('G');
    is_digits(name) && name.contains(|c| c > '1')
}

fn marks(text: &str) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    for character in text.chars() {
        match character {
            '0' | '1' => items.push(Item::Number(character as u8 - b'0')),
            // Editors turn three dots into one character.
            '…' => items.extend([Item::Mark(Mark::of('.')?); 3]),
            // A variation selector, which only makes the emoji before it coloured.
            '\u{fe0f}' => {}
            _ => items.push(Item::Mark(Mark::of(character)?)),
        }
    }
    // "q1" and "x10" are squares, "#10" and "0.01" are numbers, and "0-1" is a pair.
    let is_other = square(text).is_some()
        || text.strip_prefix('#').is_some_and(is_digits)
        || matches!(text.as_bytes(), [b'0' | b'1', b'-', b'0' | b'1'])
        || text.starts_with(['0', '1']) && text.matches('.').count() == 1 && !text.ends_with('.');
    if is_other || items.is_empty() { None } else { Some(items) }
}

/// As in `2-4-1-3`. A date has only three parts.
fn hyphenated(text: &str) -> Option<Vec<Item>> {
    let numbers: Option<Vec<_>> = text.split('-').map(number).collect();
    numbers.filter(|numbers| numbers.len() >= 4)
}

fn square(text: &str) -> Option<(u8, u8)> {
    let (file, rank) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    // Chess notation puts the piece first.
    let file = file.strip_prefix(['Q', '♕', '♛']).filter(|file| !file.is_empty()).unwrap_or(file);
    let rank = rank.parse().ok().filter(|number| !rank.starts_with('0') && (1..=Size::MAX.get()).contains(number))?;
    Some((file_column(file)?, rank))
}

fn fen(text: &str) -> Option<Vec<Item>> {
    let is_fen = text.contains('/') && text.bytes().all(|byte| matches!(byte, b'/' | b'Q' | b'q' | b'0'..=b'9'));
    // With no queen, it could be a date or a fraction.
    if !is_fen || !text.contains(['Q', 'q']) && text.matches('/').count() < 3 {
        return None;
    }
    let mut items = Vec::new();
    for rank in text.split('/') {
        for (nth, gap) in rank.split(['Q', 'q']).enumerate() {
            if nth > 0 {
                items.push(Item::Mark(Mark::QUEEN));
            }
            items.extend(number(gap));
        }
        items.push(Item::Absent);
    }
    Some(items)
}
