//! Boards given as each row's column.

use super::{
    Parsed, board_size, build_boards,
    points::is_pair,
    scanned::{Item, Scanned, Sequence, Shape, commonest},
};
use crate::{
    board::{Placement, Size, Square},
    words::counted,
};

/// Two numbers are a pair. A word of digits among prose is more likely a total.
pub(super) fn is_list(sequence: &Sequence, items: &[Item]) -> bool {
    let is_long_enough = items.len() > 2
        || sequence.shape == Shape::Stacked && items.len() == 1 && items[0] <= Item::Number(1);
    !matches!(sequence.shape, Shape::Square | Shape::Fen)
        && is_long_enough
        && items.iter().all(|item| item.mark().is_none())
}

pub(super) fn read(scanned: &Scanned, as_digits: bool, base: Option<u8>) -> Result<Parsed, String> {
    let mut lists = scanned.select(|sequence, items| {
        (is_list(sequence, items) || is_pair(sequence, items) && !sequence.has_prose)
            && (sequence.shape == Shape::Digits) == as_digits
    });
    let length =
        commonest(lists.iter().map(|list| list.len).filter(|&len| len != 2)).unwrap_or_default();
    // A list of another length is an error, unless it is a table's header or a few numbers among prose.
    let is_prose = |list: &Sequence| list.has_prose && (as_digits || 2 * list.len <= length);
    let header = lists
        .first()
        .filter(|list| is_header(scanned.items(list)))
        .map(|list| list.line);
    lists.retain(|list| list.len == length || !is_prose(list) && Some(list.line) != header);
    if let Some(odd) = lists.iter().find(|list| list.len != length) {
        let count = counted(odd.len.into(), "number");
        return Err(format!(
            "line {} has a list of {count}, but other lists have {length}, and all boards must have one size",
            odd.line
        ));
    }

    if as_digits && length > 10 {
        return Err(format!(
            "line {} has {length} digits with nothing between them, and columns past 9 need two. Print a space after each column",
            lists[0].line
        ));
    }

    let skipped = usize::from(
        !as_digits
            && are_numbered(
                &lists
                    .iter()
                    .map(|list| scanned.items(list))
                    .collect::<Vec<_>>(),
            ),
    );
    let columns = |list: &Sequence| &scanned.items(list)[skipped..];
    let size = board_size(length as usize - skipped, lists[0].line)?;
    let line_with = |number| {
        lists
            .iter()
            .find(|list| columns(list).contains(&Item::Number(number)))
            .map(|list| list.line)
    };
    let base = match (base, line_with(0), line_with(size.get())) {
        (None, Some(low), Some(high)) => {
            return Err(format!(
                "line {low} has a column 0 and line {high} a column {size}, but a {size}×{size} board has only one of the two. The lists may each be a number short. If 0 stands for no queen, count from 1"
            ));
        }
        (base, _, high) => base.unwrap_or(high.is_some().into()),
    };

    let board = |list: &&Sequence| {
        list.is_used.set(true);
        let placed = (0..)
            .zip(columns(list))
            .filter_map(|(row, item)| Some((row, item.number()?.checked_sub(base)?)));
        let queens: Option<Vec<_>> = placed
            .map(|(row, col)| Square::new(size, row, col))
            .collect();
        let off_board = || {
            format!(
                "line {} has a column that is off a {size}×{size} board, whose columns are {base} to {}",
                list.line,
                size.last() + base
            )
        };
        Ok((
            list.line,
            Placement::of(size, queens.ok_or_else(off_board)?),
        ))
    };
    Ok(Parsed {
        boards: build_boards(lists.iter(), board)?,
        form: format!(
            "a list of columns{}",
            if skipped > 0 { " after its number" } else { "" }
        ),
        base: Some(base),
    })
}

/// Whether each list starts with its own number. Real lists can count up too, as those of n = 6 do.
fn are_numbered(lists: &[&[Item]]) -> bool {
    let counts_from = |first: usize| {
        (first..)
            .zip(lists)
            .all(|(nth, list)| list[0] == Item::Number(nth.min(255) as u8))
    };
    let permutations = |skipped: usize| {
        lists
            .iter()
            .filter(|list| is_permutation(&list[skipped..]))
            .count()
    };
    let fit = || {
        lists.iter().all(|list| {
            list[1..].iter().all(|&item| {
                item.number()
                    .is_none_or(|number| usize::from(number) < list.len())
            })
        })
    };
    lists[0].len() > 4
        && (counts_from(0) || counts_from(1))
        && (permutations(1) > permutations(0)
            || permutations(0) == 0 && lists.len() > lists[0].len() && fit())
}

/// Whether a word of digits is more than a number. Among prose, only a permutation is.
pub(super) fn could_be_columns(digits: &[Item], has_prose: bool) -> bool {
    match has_prose {
        true => is_permutation(digits),
        false => digits
            .iter()
            .all(|digit| digit.number() <= u8::try_from(digits.len()).ok()),
    }
}

fn is_permutation(list: &[Item]) -> bool {
    let has_all_from = |base: u8| {
        (base..)
            .take(list.len())
            .all(|col| list.contains(&Item::Number(col)))
    };
    list.len() <= Size::MAX.get().into() && (has_all_from(0) || has_all_from(1))
}

/// Whether the items count up, as the names of a table's columns do.
pub(super) fn is_header(items: &[Item]) -> bool {
    let counts_from = |first: u8| {
        items
            .iter()
            .zip(first..=u8::MAX)
            .all(|(&item, number)| item == Item::Number(number))
    };
    items.len() > 3 && (counts_from(0) || counts_from(1))
}
