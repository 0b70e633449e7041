//! Output that gives no board: a count of solutions, or empty lists.

use super::{Boards, Content, Output, ReadError, numbers::numbers};
use crate::{
    board::{Placement, Size},
    notation::MOST_BOARDS,
    words::plural,
};

/// A longer text is more than a count with a few lines around it.
const LONGEST: usize = 500;
const COUNT_WORDS: [&str; 5] = ["solution", "count", "total", "found", "ways"];
const NONE_WORDS: [&str; 7] = ["[]", "{}", "no solution", "not exist", "none", "false", "null"];

pub(super) fn read(text: &str, boards: Option<&Boards>, size: Option<Size>) -> Option<Result<Output, ReadError>> {
    if let Some((size, empty @ 1..=MOST_BOARDS)) = size.zip(empty_lists(text)) {
        let (boards, count) = (Boards::of(size, std::iter::repeat_n((1, Placement::empty(size)), empty)), empty as u64);
        let account = plural!(
            count,
            "Read {count} empty list, as a board with no queen.",
            "Read {count} empty lists, as boards with no queen."
        );
        return Some(Ok(Output::new(Content::Boards(boards), account, None)));
    }
    let is_one_number = text.trim().parse::<u64>().is_ok();
    let may_be_count = boards.is_none() || size.is_some() && is_one_number;
    let count = (may_be_count && text.len() <= LONGEST).then(|| count_in(&text.to_lowercase(), size))??;
    Some(size.ok_or(ReadError::CountNeedsSize).map(|n| {
        let account = plural!(
            count,
            "Read as a count: {count} solution on a {n}×{n} board.",
            "Read as a count: {count} solutions on a {n}×{n} board."
        );
        Output::new(Content::Count(n, count), account, None)
    }))
}

/// How many empty lists a text of only brackets holds. A lone `[]` is the list of solutions, and not a board.
fn empty_lists(text: &str) -> Option<usize> {
    let is_bare = text.chars().all(|character| character.is_whitespace() || "[],".contains(character));
    (is_bare && text.matches('[').count() > 1).then(|| text.matches("[]").count())
}

fn count_in(text: &str, size: Option<Size>) -> Option<u64> {
    let is_about_count = |line: &&str| COUNT_WORDS.iter().any(|word| line.contains(word));
    let lines = Vec::from_iter(text.lines().filter(is_about_count));
    let mut found: Vec<u64> = Vec::new();
    for number in numbers(&if lines.is_empty() { text.to_owned() } else { lines.join("\n") }) {
        match found.last_mut() {
            // A thousands separator.
            Some(thousands) if number.before == "," && (number.value > 32 || text.contains(",0")) => {
                *thousands = thousands.saturating_mul(1000).saturating_add(number.value)
            }
            _ => found.push(number.value),
        }
    }
    let is_bare =
        !text.contains(|character: char| !character.is_ascii_digit() && !character.is_whitespace() && character != ',');
    let says_none = NONE_WORDS.iter().any(|word| text.contains(word));
    // As in "8 queens: 92 solutions".
    if found.len() > 1 || says_none {
        found.retain(|&number| size.is_none_or(|size| number != u64::from(size.get())));
    }
    match found[..] {
        [] if says_none => Some(0),
        [count] if is_bare || !lines.is_empty() => Some(count),
        _ => None,
    }
}
