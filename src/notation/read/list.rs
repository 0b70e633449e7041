//! Boards given as each row's column.

use std::ops::Range;

use super::{
    Parsed, ReadError, board_size, build_boards, keep_size,
    points::is_pair,
    scanned::{Item, Scanned, Sequence, Shape, commonest},
};
use crate::board::{Placement, Size, Square};

/// Two numbers are a pair. A word of digits among prose is more likely a total.
pub(super) fn is_list(sequence: &Sequence, items: &[Item]) -> bool {
    let is_long_enough =
        items.len() > 2 || sequence.shape == Shape::Stacked && items.len() == 1 && items[0] <= Item::Number(1);
    !matches!(sequence.shape, Shape::Square | Shape::Fen)
        && is_long_enough
        && items.iter().all(|item| item.mark().is_none())
}

pub(super) fn read(
    scanned: &Scanned,
    as_digits: bool,
    base: Option<u8>,
    given: Option<Size>,
) -> Result<Parsed, ReadError> {
    let mut lists = scanned.select(|sequence, items| {
        (is_list(sequence, items) || is_pair(sequence, items) && !sequence.has_prose)
            && (sequence.shape == Shape::Digits) == as_digits
    });
    // A table's header may be the only list of the given length.
    if lists
        .iter()
        .any(|list| given.is_some_and(|size| list.len == u32::from(size.get())) && !is_header(scanned.items(list)))
    {
        keep_size(&mut lists, given, |list| list.len as usize);
    }
    let length = commonest(lists.iter().map(|list| list.len).filter(|&len| len != 2)).ok_or(ReadError::NoBoard)?;
    // A list of another length is an error, unless it is a table's header or a few numbers among prose.
    let is_prose = |list: &Sequence| list.has_prose && (as_digits || 2 * list.len <= length);
    let header = lists.first().filter(|list| is_header(scanned.items(list))).map(|list| list.line);
    lists.retain(|list| list.len == length || !is_prose(list) && Some(list.line) != header);
    if let Some(odd) = lists.iter().find(|list| list.len != length) {
        return Err(ReadError::ListLength { line: odd.line, numbers: odd.len.into(), length });
    }
    if as_digits && length > 10 {
        return Err(ReadError::JoinedDigits { line: lists[0].line, digits: length });
    }

    let (whole, length) = (0..length as usize, length as usize);
    let is_numbered = |(at, columns): &(usize, Range<usize>)| !as_digits && are_numbered(scanned, &lists, *at, columns);
    let numberings =
        [(length - 1, 0..length - 1), (0, 1..length)].into_iter().filter(is_numbered).map(|(_, columns)| columns);
    let solutions = |within: &Range<usize>| {
        lists.iter().filter(|list| has_clear_diagonals(&scanned.items(list)[within.clone()])).count()
    };
    let within = numberings.max_by_key(solutions).unwrap_or(whole);
    let columns = |list: &Sequence| &scanned.items(list)[within.clone()];
    // Lists that are one short of the given size are boards with an empty last row.
    let size = given
        .filter(|size| usize::from(size.last()) == within.len())
        .map_or_else(|| board_size(within.len(), lists[0].line), Ok)?;
    let line_with =
        |number| lists.iter().find(|list| columns(list).contains(&Item::Number(number))).map(|list| list.line);
    let n = size.get();
    let base = match (base, line_with(0), line_with(n)) {
        (None, Some(line_with_0), Some(line_with_n)) => {
            return Err(ReadError::BothBases { line_with_0, line_with_n, n });
        }
        (base, _, high) => base.unwrap_or(high.is_some().into()),
    };

    let board = |list: &&Sequence| {
        list.is_used.set(true);
        let placed = (0..).zip(columns(list)).filter_map(|(row, item)| Some((row, item.number()?.checked_sub(base)?)));
        let queens: Option<Vec<_>> = placed.map(|(row, col)| Square::new(size, row, col)).collect();
        let (line, n, first, last) = (list.line, n.into(), base.into(), (size.last() + base).into());
        let queens = queens.ok_or(ReadError::ColumnOffBoard { line, n, first, last })?;
        Ok((line, Placement::of(size, queens)))
    };
    let form = if within.len() == length { tr!("a list of columns") } else { tr!("a list of columns with its number") };
    Ok(Parsed { boards: build_boards(size, lists.iter(), board)?, form: form.to_owned(), base: Some(base) })
}

/// Whether each list has its own number `at` one end. Real lists can count up too, as those of n = 6 do.
fn are_numbered(scanned: &Scanned, lists: &[&Sequence], at: usize, columns: &Range<usize>) -> bool {
    let (all, length) = (|| lists.iter().map(|list| scanned.items(list)), columns.len() + 1);
    let counts_from =
        |first: usize| (first..).zip(all()).all(|(nth, list)| list[at] == Item::Number(nth.min(255) as u8));
    let permutations = |within: &Range<usize>| all().filter(|list| is_permutation(&list[within.clone()])).count();
    let fit = || {
        all()
            .flat_map(|list| &list[columns.clone()])
            .all(|item| item.number().is_none_or(|number| usize::from(number) < length))
    };
    length > 4
        && (counts_from(0) || counts_from(1))
        && (permutations(columns) > permutations(&(0..length)) || permutations(&(0..length)) == 0 && lists.len() > length && fit())
        // One wrong board may end in 0 or 1 by chance.
        && (at == 0 || lists.len() > 1)
}

/// Whether a word of digits is more than a number. Among prose, only a permutation is.
pub(super) fn could_be_columns(digits: &[Item], has_prose: bool) -> bool {
    match has_prose {
        true => is_permutation(digits),
        false => digits.iter().all(|digit| digit.number() <= u8::try_from(digits.len()).ok()),
    }
}

fn has_clear_diagonals(list: &[Item]) -> bool {
    let queens = || list.iter().take(Size::MAX.get().into()).filter_map(|item| item.number()).zip(0_u8..);
    queens().all(|(col, row)| queens().take(row.into()).all(|(other, above)| col.abs_diff(other) != row - above))
}

fn is_permutation(list: &[Item]) -> bool {
    let has_all_from = |base: u8| (base..).take(list.len()).all(|col| list.contains(&Item::Number(col)));
    list.len() <= Size::MAX.get().into() && (has_all_from(0) || has_all_from(1))
}

/// Whether the items count up, as the names of a table's columns do.
pub(super) fn is_header(items: &[Item]) -> bool {
    let counts_from = |first: u8| items.iter().zip(first..=u8::MAX).all(|(&item, number)| item == Item::Number(number));
    items.len() > 3 && (counts_from(0) || counts_from(1))
}
