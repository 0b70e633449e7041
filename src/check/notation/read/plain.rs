//! Rewrites what varies between terminals, keyboards and tastes, so that the readers need know only one spelling.

use std::{borrow::Cow, rc::Rc};

use super::marks::Mark;

const ESCAPE: char = '\u{1b}';
const AROUND_CELLS: [char; 12] = ['[', ']', '(', ')', '{', '}', '\'', '"', ',', '|', '│', '\u{fe0f}'];

/// The same lines, with ASCII digits, no colour codes, and known marks for the squares.
pub(crate) fn plain_text(text: Rc<String>) -> Rc<String> {
    if text.lines().all(|line| !line.contains('\r') && plain_line(line) == line) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.lines().flat_map(|line| line.split('\r')) {
        plain += &plain_line(line);
        plain.push('\n');
    }
    Rc::new(plain)
}

fn plain_line(line: &str) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(line);
    if !line.is_ascii() || line.contains(ESCAPE) {
        line = without_terminal_codes(&line).map(ascii_form).collect();
    }
    // One arrow makes a pair, and a chain of them a list.
    if line.contains('>') && line.matches("->").nth(2).is_some() && !line.contains(',') {
        line = line.replace("->", " ").into();
    }
    if let Some((empty, queen)) = two_symbols(&line) {
        if Mark::of(empty).is_none() && empty != '0' {
            line = line.replace(empty, ".").into();
        }
        if Mark::of(queen).is_none() {
            line = line.replace(queen, "Q").into();
        }
    }
    line
}

/// A code runs from the escape character to the next letter.
fn without_terminal_codes(line: &str) -> impl Iterator<Item = char> {
    let mut is_in_code = false;
    line.chars().filter(move |&character| {
        let is_code = is_in_code || character == ESCAPE;
        is_in_code = is_code && !character.is_ascii_alphabetic();
        !is_code && character != '\u{feff}'
    })
}

fn ascii_form(character: char) -> char {
    match character {
        // Chinese and Japanese keyboards type these wide forms.
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '₀'..='₉' => char::from(b'0' + (u32::from(character) - 0x2080) as u8),
        _ => character,
    }
}

/// The symbols for an empty square and for a queen, if the line is drawn in just two, as `E Q E E` is.
fn two_symbols(line: &str) -> Option<(char, char)> {
    let is_around_cells = |character: char| character.is_whitespace() || AROUND_CELLS.contains(&character);
    let mut counts: Vec<(char, usize)> = Vec::new();
    for symbol in line.chars().filter(|&character| !is_around_cells(character)) {
        if let Some((_, count)) = counts.iter_mut().find(|(known, _)| *known == symbol) {
            *count += 1;
        } else if counts.len() == 2 || matches!(symbol, '1'..='9') {
            return None;
        } else {
            counts.push((symbol, 1));
        }
    }
    counts.sort_by_key(|&(_, count)| count);
    let [(queen, queens), (empty, empties)] = counts[..] else { return None };
    let may_be_queen = match Mark::of(queen) {
        Some(mark) => mark.may_be_queen(),
        None => queen.is_alphabetic() || queen >= '\u{25a0}',
    };
    if may_be_queen && empties >= 3 * queens { Some((empty, queen)) } else { None }
}
