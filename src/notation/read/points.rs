//! Boards given queen by queen: as pairs of numbers, or as the names of squares.

use super::{
    Parsed, ReadError, board_size, build_boards,
    scanned::{Item, Scanned, Sequence, Shape, commonest, groups},
};
use crate::board::Placement;

pub(super) fn is_pair(sequence: &Sequence, items: &[Item]) -> bool {
    sequence.shape == Shape::Spaced && matches!(items, [Item::Number(..=99), Item::Number(..=99)])
}

pub(super) fn read(scanned: &Scanned, are_named: bool, base: Option<u8>) -> Result<Parsed, ReadError> {
    let all = scanned.select(|sequence, items| match are_named {
        true => sequence.shape == Shape::Square,
        false => is_pair(sequence, items),
    });
    // A stray "v2" or "(1, 2)" in a title is alone in its group.
    let has_larger_group = groups(&all).any(|group| group.len() > 1);
    let points: Vec<_> = groups(&all)
        .filter(|group| !(has_larger_group && group.len() == 1 && group[0].has_prose))
        .flatten()
        .copied()
        .collect();
    let numbers = |point: &Sequence| [0, 1].map(|at| scanned.items(point)[at].number().unwrap_or_default());

    if are_named && let Some(first) = points.first() {
        refuse_labels(points.iter().map(|point| numbers(point)[0]), first.line)?;
    }

    let with_zero = points.iter().find(|point| numbers(point).contains(&0));
    let base = match (base, with_zero) {
        _ if are_named => None,
        (Some(1), Some(point)) => return Err(ReadError::ZeroInPair { line: point.line }),
        _ => Some(base.unwrap_or(with_zero.is_none().into())),
    };
    let least_size = |point: &Sequence| match (numbers(point), base) {
        ([col, rank], None) => rank.max(col + 1),
        ([row, col], Some(base)) => row.max(col) + 1 - base,
    };
    let furthest = points.iter().max_by_key(|point| least_size(point)).ok_or(ReadError::NoBoard)?;
    let size = board_size(least_size(furthest).into(), furthest.line)?;
    let n = usize::from(size.get());

    // Boards that follow each other with nothing between them are cut by their size.
    let board_len = |len: usize| if len.is_multiple_of(n) { n } else { len };
    let boards: Vec<_> = groups(&points).flat_map(|group| group.chunks(board_len(group.len()))).collect();
    if commonest(boards.iter().map(|board| board.len())) == Some(1)
        && n > 1
        && points.iter().all(|point| point.has_prose)
    {
        return Err(ReadError::NoBoard);
    }
    let square = |point: &&Sequence| {
        point.is_used.set(true);
        match (numbers(point), base) {
            ([col, rank], None) => size.square(size.get() - rank, col),
            ([row, col], Some(base)) => size.square(row - base, col - base),
        }
    };
    let boards = build_boards(boards.iter(), |board| {
        let (line, queens) = (board[0].line, Placement::of(size, board.iter().map(square)));
        match queens.len() < board.len() && board.len() > n {
            true => Err(ReadError::LogOfMoves { line }),
            false => Ok((line, queens)),
        }
    })?;
    let form = match (are_named, scanned.had_columns_first) {
        (true, _) => "the names of squares".to_owned(),
        (false, true) => "pairs of column and row".to_owned(),
        (false, false) => "pairs of row and column".to_owned(),
    };
    Ok(Parsed { boards, form, base })
}

/// Refuses labels such as Q1 and r1, which would otherwise be read as squares of a large board.
fn refuse_labels(files: impl Iterator<Item = u8>, line: u32) -> Result<(), ReadError> {
    let letters: Vec<_> = files.map(|file| b'a' + file).collect();
    let alternate = |is_expected: fn(&[u8]) -> bool| letters.len() > 3 && letters.chunks(2).all(is_expected);
    if letters.len() > 1 && letters.iter().all(|&letter| letter == b'q') {
        Err(ReadError::NumberedQueens { line })
    } else if alternate(|pair| pair[0] == b'q') {
        Err(ReadError::QueenLabels { line })
    } else if alternate(|pair| matches!(pair, b"rc" | b"cr")) {
        Err(ReadError::AxisLabels { line })
    } else {
        Ok(())
    }
}
