//! Output that gives no board: a count of solutions, or empty lists.

use super::{Boards, Content, Output, ReadError, numbers::numbers};
use crate::{
    board::{Placement, Size},
    notation::MOST_BOARDS,
};

/// A longer text is more than a count with a few lines around it.
const LONGEST: usize = 1000;
const COUNT_WORDS: [&str; 5] = ["solution", "count", "total", "found", "ways"];
const TIME_UNITS: [&str; 9] = ["s", "ms", "µs", "us", "ns", "sec", "secs", "seconds", "milliseconds"];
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
    if text.len() > LONGEST {
        return None;
    }
    let lines = Vec::from_iter(text.lines().map(CountLine::of));
    let has_solution = boards.is_some_and(Boards::has_real_solution);
    let is_one_number = text.trim().parse::<u64>().is_ok();
    let count = match in_table(&lines).filter(|_| !has_solution) {
        Some(table) => {
            size.map_or(Some(0), |size| Some(table.iter().find(|&&[n, _]| n == u64::from(size.get()))?[1]))?
        }
        None if boards.is_none() || size.is_some() && is_one_number => count_in(&lines, size)?,
        None => return None,
    };
    Some(size.ok_or(ReadError::CountNeedsSize).map(|n| {
        let account = plural!(
            count,
            "Read as a count: {count} solution on the {n}×{n} board.",
            "Read as a count: {count} solutions on the {n}×{n} board.",
            n
        );
        Output::new(Content::Count(n, count), account, None)
    }))
}

/// Whether the text speaks of solutions on one line only, which says that there are none.
pub(super) fn reports_none(text: &str) -> bool {
    let mut reports = text.lines().filter(|line| line.to_lowercase().contains("solution"));
    matches!((reports.next(), reports.next()), (Some(line), None) if count_in(&[CountLine::of(line)], None) == Some(0))
}

/// How many empty lists a text of only brackets holds. A lone `[]` is the list of solutions, and not a board.
fn empty_lists(text: &str) -> Option<usize> {
    let is_bare = text.chars().all(|character| character.is_whitespace() || "[],".contains(character));
    (is_bare && text.matches('[').count() > 1).then(|| text.matches("[]").count())
}

struct CountLine {
    /// Without the times.
    numbers: Vec<u64>,
    is_about_count: bool,
    says_none: bool,
    /// It is a number alone, or ends in one after a colon.
    gives_value: bool,
}

impl CountLine {
    fn of(line: &str) -> Self {
        let line = line.to_lowercase();
        let words = Vec::from_iter(line.split_whitespace().map(|word| word.trim_matches(['(', ')', ',', '.'])));
        let is_unit =
            |word: &str| TIME_UNITS.contains(&word.trim_start_matches(|character: char| character.is_ascii_digit()));
        let is_time = |nth: usize| {
            words[nth].contains('.')
                || is_unit(words[nth])
                || words.get(nth + 1).is_some_and(|next| TIME_UNITS.contains(next))
        };
        let kept = (0..words.len()).filter(|&nth| !is_time(nth)).map(|nth| words[nth]);
        // In "14,200" the comma only groups the digits.
        let ungrouped = kept.map(|word| {
            if word.split(',').skip(1).all(|group| group.len() == 3) { word.replace(',', "") } else { word.to_owned() }
        });
        Self {
            numbers: ungrouped.flat_map(|word| Vec::from_iter(numbers(&word).map(|number| number.value))).collect(),
            is_about_count: COUNT_WORDS.iter().any(|word| line.contains(word)),
            says_none: NONE_WORDS.iter().any(|word| line.contains(word)),
            gives_value: line
                .rsplit([':', '='])
                .next()
                .is_some_and(|value| value.trim().replace(',', "").parse::<u64>().is_ok()),
        }
    }
}

/// Each size with its count, if the text has a line for one size after another.
fn in_table(lines: &[CountLine]) -> Option<Vec<[u64; 2]>> {
    let table = Vec::from_iter(lines.iter().filter_map(|line| <[u64; 2]>::try_from(&line.numbers[..]).ok()));
    let counts_up = table.len() > 2 && table.windows(2).all(|pair| pair[0][0].checked_add(1) == Some(pair[1][0]));
    let is_worded = lines.iter().all(|line| line.numbers.len() != 2 || line.is_about_count);
    (counts_up && (is_worded || table.starts_with(&[[1, 1], [2, 0], [3, 0]]))).then_some(table)
}

/// Without a size, any number will do, since the text is then only asked for one.
fn count_in(lines: &[CountLine], size: Option<Size>) -> Option<u64> {
    let numbers_where = |holds: fn(&CountLine) -> bool| {
        Vec::from_iter(lines.iter().filter(|line| holds(line)).flat_map(|line| &line.numbers).copied())
    };
    let mut found = Some(numbers_where(|line| line.is_about_count))
        .filter(|found| !found.is_empty())
        .unwrap_or_else(|| numbers_where(|line| line.gives_value));
    let says_none = lines.iter().any(|line| line.says_none);
    // With more numbers, it is some other output.
    if found.len() > 4 {
        return None;
    }
    // As in "8 queens: 92 solutions".
    while found.len() > usize::from(!says_none)
        && let Some(at) = found.iter().position(|&number| size.is_none_or(|size| number == u64::from(size.get())))
    {
        found.remove(at);
    }
    match found[..] {
        [] if says_none => Some(0),
        [count] => Some(count),
        _ => None,
    }
}
