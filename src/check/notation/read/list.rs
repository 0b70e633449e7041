//! Boards given as each row's column.

use std::ops::Range;

use super::{
    Form, Known, ReadError, Reading, board_size, build_boards,
    scanned::{Item, Scanned, Sequence, Shape, keep_commonest},
};
use crate::puzzle::board::{Placement, Size, Square};

/// So many lists are enough to tell which of their numbers are columns.
const MOST_SAMPLED: usize = 2000;

/// Two numbers are a pair.
pub(super) fn is_list(sequence: &Sequence, items: &[Item]) -> bool {
    !matches!(sequence.shape, Shape::Square | Shape::Fen)
        && items.len() > 2
        && items.iter().all(|item| item.mark().is_none())
}

pub(super) fn select(scanned: &Scanned, as_digits: bool, known: Known) -> Vec<&Sequence> {
    let is_one_square = known.size.is_some_and(|size| size.get() == 1);
    let mut lists = scanned.select(|sequence, items| {
        let is_lone_column = is_one_square && !sequence.has_prose && matches!(items, [Item::Number(0 | 1)]);
        (is_list(sequence, items) || is_lone_column) && (sequence.shape == Shape::Digits) == as_digits
    });
    // A table's header is shorter than its numbered lines.
    if let [first, second, ..] = lists[..]
        && first.len != second.len
        && counts_up(scanned.items(first))
    {
        lists.remove(0);
    }
    keep_commonest(&mut lists, |list| list.len);
    lists
}

pub(super) fn read(scanned: &Scanned, lists: &[&Sequence], known: Known) -> Result<Reading, ReadError> {
    let (length, first_line) = (lists[0].len as usize, lists[0].line);
    let are_digits = lists[0].shape == Shape::Digits;
    if are_digits && length > 10 {
        return Err(ReadError::JoinedDigits { line: first_line, digits: length as u32 });
    }
    let sample = Vec::from_iter(lists.iter().take(MOST_SAMPLED).map(|list| scanned.items(list)));
    let within = if are_digits { 0..length } else { columns_within(&sample, known.size, first_line)? };
    let width = width_of_joined_boards(&sample, &within, known.size).unwrap_or(within.len());
    let boards = || {
        let cut = |list: &&Sequence| {
            let line = list.line;
            scanned.items(list)[within.clone()].chunks(width).map(move |columns| (line, columns))
        };
        lists.iter().flat_map(cut)
    };

    // Lists that are one short of the known size are boards with an empty last row.
    let size = match known.size {
        Some(size) if usize::from(size.last()) == width && !boards().all(|(_, list)| is_solution(list)) => size,
        _ => board_size(width, first_line)?,
    };
    let line_with = |number| boards().find(|(_, list)| list.contains(&Item::Number(number))).map(|(line, _)| line);
    let n = size.get();
    let base = match (known.base, line_with(0), line_with(n)) {
        (Some(base), ..) => base,
        (None, Some(line_with_0), Some(line_with_n)) => {
            return Err(ReadError::BothBases { line_with_0, line_with_n, n });
        }
        (None, _, line_with_n) => line_with_n.is_some().into(),
    };
    let board = |(line, columns): (u32, &[Item])| {
        let mut queens = Placement::empty(size);
        for (row, item) in (0..).zip(columns) {
            let Some(col) = item.number().and_then(|number| number.checked_sub(base)) else { continue };
            let off_board = ReadError::ColumnOffBoard { line, n: n.into(), base };
            queens = queens.with(Square::new(size, row, col).ok_or(off_board)?);
        }
        Ok((line, queens))
    };
    let form = if are_digits {
        Form::Digits
    } else if within.len() < length {
        Form::NumberedList
    } else {
        Form::List
    };
    Ok(Reading::new(build_boards(size, boards().map(board))?, form, Some(base)))
}

/// The part of each list that holds columns. The rest is its own number, or slots that the program does not use.
fn columns_within(lists: &[&[Item]], size: Option<Size>, line: u32) -> Result<Range<usize>, ReadError> {
    let length = lists[0].len();
    let whole = 0..length;
    let count = |within: &Range<usize>, holds: fn(&[Item]) -> bool| {
        lists.iter().filter(|list| holds(&list[within.clone()])).count()
    };

    let is_unused = |at: usize| lists.iter().all(|list| matches!(list[at], Item::Number(0) | Item::Absent));
    let start = usize::from(is_unused(0) && lists.iter().all(|list| list.get(1) != Some(&Item::Number(0))));
    let end = (start..length).rfind(|&at| !is_unused(at)).map_or(start, |last| last + 1);
    match size.map(|size| usize::from(size.get())) {
        Some(n) if n < length && end <= start + n => return Ok(start..start + n),
        Some(_) => {}
        None if end - start >= 4 && end - start < length && length <= Size::MAX.get().into() => {
            let (trimmed, untrimmed) = (count(&(start..end), is_solution), count(&whole, is_solution));
            // With a 0 before each, the solutions of n = 4 and 6 are solutions of the next size too.
            let is_tie = trimmed == untrimmed && trimmed > 1 && lists[0] != lists[1] && matches!(length, 5 | 7);
            if trimmed > untrimmed || is_tie {
                return Err(ReadError::MayHaveUnusedSlots { line, n: end - start });
            }
        }
        None => {}
    }

    // Real lists can count up too, as those of n = 6 do.
    let is_numbered = |(at, columns): &(usize, Range<usize>)| {
        let numbers = Vec::from_iter(lists.iter().take(200).map(|list| list[*at]));
        let (with, without) = (count(&whole, is_permutation), count(columns, is_permutation));
        let fits = |list: &[Item]| list.iter().all(|item| item.number() <= u8::try_from(list.len()).ok());
        let only_fit_without = with == 0 && lists.len() > length && count(columns, fits) == lists.len();
        // One wrong board may end in 0 or 1 by chance.
        length > 4 && is_counting(&numbers) && (without > with || only_fit_without) && (*at == 0 || lists.len() > 1)
    };
    let numberings = [(length - 1, 0..length - 1), (0, 1..length)].into_iter().filter(is_numbered);
    Ok(numberings.map(|(_, columns)| columns).max_by_key(|columns| count(columns, is_solution)).unwrap_or(whole))
}

/// The size of the boards, if each list is several of them with nothing between.
fn width_of_joined_boards(lists: &[&[Item]], within: &Range<usize>, size: Option<Size>) -> Option<usize> {
    let list = &lists[0][within.clone()];
    let highest = usize::from(list.iter().filter_map(|item| item.number()).max()?);
    let is_width = |&width: &usize| {
        let is_known = size.is_some_and(|size| usize::from(size.get()) == width);
        width >= 4
            && width < list.len()
            && list.len().is_multiple_of(width)
            && (is_known || size.is_none() && list.chunks(width).all(is_permutation))
    };
    [highest, highest + 1].into_iter().find(is_width)
}

/// Whether a word of digits is more than a number. Among prose, only a permutation is.
pub(super) fn could_be_columns(digits: &[Item], has_prose: bool) -> bool {
    if has_prose {
        return is_permutation(digits);
    }
    digits.iter().all(|digit| digit.number() <= u8::try_from(digits.len()).ok())
}

fn is_solution(list: &[Item]) -> bool {
    let Some(size) = Size::of(list.len()) else { return list.is_empty() };
    let base = if list.contains(&Item::Number(0)) { 0 } else { 1 };
    let queens = (0..size.get()).zip(list).filter_map(|(row, item)| Square::new(size, row, item.number()? - base));
    Placement::of(size, queens).is_solution()
}

fn is_permutation(list: &[Item]) -> bool {
    let has_all_from = |base: u8| (base..).take(list.len()).all(|col| list.contains(&Item::Number(col)));
    list.len() <= Size::MAX.get().into() && (has_all_from(0) || has_all_from(1))
}

fn is_counting(items: &[Item]) -> bool {
    let counts_from = |first: u8| items.iter().zip(first..=u8::MAX).all(|(&item, number)| item == Item::Number(number));
    counts_from(0) || counts_from(1)
}

/// Whether the items count up, as the names of a table's columns do.
pub(super) fn counts_up(items: &[Item]) -> bool {
    items.len() > 3 && is_counting(items)
}
