//! Boards given queen by queen: as pairs of numbers, or as the names of squares.

use std::collections::BTreeSet;

use super::{
    Parsed, ReadError, board_size, build_boards, keep_size,
    scanned::{Item, Scanned, Sequence, Shape, commonest, groups},
};
use crate::board::{Placement, Size};

pub(super) fn is_pair(sequence: &Sequence, items: &[Item]) -> bool {
    sequence.shape == Shape::Spaced && matches!(items, [Item::Number(..=99), Item::Number(..=99)])
}

pub(super) fn read(
    scanned: &Scanned,
    are_named: bool,
    base: Option<u8>,
    given: Option<Size>,
) -> Result<Parsed, ReadError> {
    let all = scanned.select(|sequence, items| match are_named {
        true => sequence.shape == Shape::Square,
        false => is_pair(sequence, items),
    });
    // A stray "v2" or "(1, 2)" in a title is alone in its group.
    let has_larger_group = groups(&all).any(|group| group.len() > 1);
    let mut kept: Vec<_> =
        groups(&all).filter(|group| !(has_larger_group && group.len() == 1 && group[0].has_prose)).collect();
    keep_size(&mut kept, given, |group| group.len());
    let points = kept.concat();
    let numbers = |point: &Sequence| [0, 1].map(|at| scanned.items(point)[at].number().unwrap_or_default());

    // Labels such as Q1 would otherwise be read as squares of a large board.
    if are_named && points.len() > 2 && points.iter().step_by(2).all(|point| numbers(point)[0] == b'q' - b'a') {
        return Err(ReadError::NumberedQueens { line: points[0].line });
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
    let least = board_size(least_size(furthest).into(), furthest.line)?;
    let size = given.map_or(least, |given| given.max(least));
    let n = usize::from(size.get());

    // Boards that follow each other with nothing between them are cut by their size.
    let board_len = |len: usize| if len.is_multiple_of(n) { n } else { len };
    let mut boards: Vec<_> = groups(&points).flat_map(|group| group.chunks(board_len(group.len()))).collect();
    let lines_used = |board: &[&Sequence]| {
        let [rows, columns] = [0, 1].map(|at| BTreeSet::from_iter(board.iter().map(|point| numbers(point)[at])).len());
        rows.max(columns)
    };
    // A stray blank line does not cut a board in two.
    if boards.iter().any(|board| (2..n).contains(&board.len())) && points.chunks(n).all(|board| lines_used(board) == n)
    {
        boards = points.chunks(n).collect();
    }
    let usual_queens = commonest(boards.iter().map(|board| board.len())).unwrap_or(0);
    if usual_queens == 1 && n > 1 && points.iter().all(|point| point.has_prose) {
        return Err(ReadError::NoBoard);
    }
    // Pairs turn up in any text, so most of several boards must be over half full, with a line to each queen.
    let is_plausible = |board: &&&[&Sequence]| 2 * board.len() > n && lines_used(board) == board.len();
    if boards.len() > 1 && !are_named && 4 * boards.iter().filter(is_plausible).count() < 3 * boards.len() {
        return Err(ReadError::MostlyUnread { line: points[0].line });
    }
    // Among words, or where nothing parts one board from the next, only their order tells boards from moves.
    let is_in_order = |board: &&[&Sequence]| {
        let steps = |at: usize| {
            board.windows(2).map(move |pair| i16::from(numbers(pair[1])[at]) - i16::from(numbers(pair[0])[at]))
        };
        [(0, 1), (0, -1), (1, 1), (1, -1)].into_iter().any(|(at, usual)| steps(at).all(|step| step == usual))
    };
    let have_own_lines = points.windows(2).all(|pair| pair[0].line < pair[1].line && pair[0].has_prose);
    let may_be_moves = boards.len() > 1
        && (have_own_lines || groups(&points).any(|group| group.len() > n))
        && !boards.iter().all(is_in_order);
    let square = |point: &&Sequence| {
        point.is_used.set(true);
        match (numbers(point), base) {
            ([col, rank], None) => size.square(size.get() - rank, col),
            ([row, col], Some(base)) => size.square(row - base, col - base),
        }
    };
    let boards = build_boards(size, boards.iter(), |board| {
        let (line, queens) = (board[0].line, Placement::of(size, board.iter().map(square)));
        match queens.len() < board.len() && board.len() > n {
            true => Err(ReadError::UnreadableLog { line }),
            false => Ok((line, queens)),
        }
    })?;
    if may_be_moves && boards.iter().any(|(_, board)| !board.is_solution()) {
        return Err(ReadError::UnreadableLog { line: points[0].line });
    }
    let form = match (are_named, scanned.had_columns_first) {
        (true, _) => tr!("the names of squares").to_owned(),
        (false, true) => tr!("pairs of column and row").to_owned(),
        (false, false) => tr!("pairs of row and column").to_owned(),
    };
    Ok(Parsed { boards, form, base })
}
