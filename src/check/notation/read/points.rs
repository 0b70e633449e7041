//! Boards given queen by queen: as pairs of numbers, or as the names of squares.

use std::collections::BTreeSet;

use super::{
    Form, Known, ReadError, Reading, board_size, build_boards,
    scanned::{Item, Scanned, Sequence, Shape, commonest, groups, keep_commonest},
};
use crate::puzzle::board::Placement;

pub(super) fn is_pair(sequence: &Sequence, items: &[Item]) -> bool {
    sequence.shape == Shape::Spaced && matches!(items, [Item::Number(..=99), Item::Number(..=99)])
}

fn numbers(scanned: &Scanned, point: &Sequence) -> [u8; 2] {
    [0, 1].map(|at| scanned.items(point)[at].number().unwrap_or_default())
}

/// How many rows the points stand in, and how many columns.
fn lines_used(scanned: &Scanned, points: &[&Sequence]) -> [usize; 2] {
    [0, 1].map(|at| BTreeSet::from_iter(points.iter().map(|point| numbers(scanned, point)[at])).len())
}

pub(super) fn select(scanned: &Scanned, are_named: bool) -> Vec<&Sequence> {
    let all =
        scanned.select(|point, items| if are_named { point.shape == Shape::Square } else { is_pair(point, items) });
    let mut kept = Vec::from_iter(groups(&all));
    // A stray "v2" or "(1, 2)" in a title is alone in its group.
    if kept.iter().any(|group| group.len() > 1) {
        kept.retain(|group| group.len() > 1 || !group[0].has_prose);
    }
    // Whole boards of several sizes are read one size at a time.
    if kept.iter().all(|group| group.len() >= 4 && lines_used(scanned, group) == [group.len(); 2]) {
        keep_commonest(&mut kept, |group| group.len());
    }
    kept.concat()
}

pub(super) fn read(scanned: &Scanned, points: &[&Sequence], known: Known) -> Result<Reading, ReadError> {
    let (are_named, line) = (points[0].shape == Shape::Square, points[0].line);
    let numbers = |point: &Sequence| numbers(scanned, point);
    // Labels such as Q1 would otherwise be read as squares of a large board.
    if are_named && points.len() > 2 && points.iter().step_by(2).all(|point| numbers(point)[0] == b'q' - b'a') {
        return Err(ReadError::NumberedQueens { line });
    }
    let highest = [0, 1].map(|at| points.iter().map(|point| numbers(point)[at]).max().unwrap_or(0));
    let lowest = [0, 1].map(|at| points.iter().map(|point| numbers(point)[at]).min().unwrap_or(0));
    let used = lines_used(scanned, points);
    let bases = match known.base {
        // A square's name is its column from 0, and its rank from 1.
        _ if are_named => [0, 1],
        Some(base) => [base; 2],
        // As in `q[0] = 2`, where the rows count from 0 and the columns from 1.
        None if used[0] >= 4 && [0, 1].map(|at| usize::from(highest[at] + 1 - lowest[at].min(1))) == [used[0]; 2] => {
            lowest.map(|lowest| lowest.min(1))
        }
        None => [lowest[0].min(lowest[1]).min(1); 2],
    };
    if lowest[0] < bases[0] || lowest[1] < bases[1] {
        let with_zero = points.iter().find(|point| numbers(point).contains(&0));
        return Err(ReadError::ZeroInPair { line: with_zero.map_or(line, |point| point.line) });
    }
    let least = board_size((highest[0] - bases[0]).max(highest[1] - bases[1]) as usize + 1, line)?;
    let fills_least = least.get() >= 4 && used == [usize::from(least.get()); 2];
    let size = match known.size {
        Some(size) if size > least && !fills_least => size,
        _ => least,
    };

    let boards = cut_into_boards(scanned, points, size.get().into())?;
    let square = |point: &&Sequence| match numbers(point) {
        [col, rank] if are_named => size.square(size.get() - rank, col),
        [row, col] => size.square(row - bases[0], col - bases[1]),
    };
    let board = |board: &&[&Sequence]| {
        let (line, queens) = (board[0].line, Placement::of(size, board.iter().map(square)));
        // The same square comes up again, as it does in a log.
        if queens.len() < board.len() && board.len() > size.get().into() {
            return Err(ReadError::MostlyUnread { line });
        }
        Ok((line, queens))
    };
    let boards = build_boards(size, boards.iter().map(board))?;
    Ok(match (are_named, scanned.had_columns_first) {
        (true, _) => Reading::new(boards, Form::Squares, None),
        (false, true) => Reading::new(boards, Form::PairsColumnFirst, Some(bases[1])),
        (false, false) => Reading::new(boards, Form::Pairs, Some(bases[1])),
    })
}

fn cut_into_boards<'a, 'b>(
    scanned: &Scanned,
    points: &'a [&'b Sequence],
    n: usize,
) -> Result<Vec<&'a [&'b Sequence]>, ReadError> {
    let has_line_each = |board: &[&Sequence]| lines_used(scanned, board).contains(&board.len());
    // Boards that follow each other with nothing between them are cut by their size.
    let board_len = |len: usize| if len.is_multiple_of(n) { n } else { len };
    let mut boards: Vec<_> = groups(points).flat_map(|group| group.chunks(board_len(group.len()))).collect();
    // A stray blank line does not cut a board in two.
    let is_full = |board: &[&Sequence]| board.len() == n && has_line_each(board);
    if boards.iter().any(|board| board.len() < n) && points.chunks(n).all(is_full) {
        boards = points.chunks(n).collect();
    }
    let usual_queens = commonest(boards.iter().map(|board| board.len()));
    if usual_queens == Some(1) && points.iter().all(|point| point.has_prose) {
        return Err(ReadError::NoBoard);
    }
    // Pairs turn up in any text, so most of several boards must be over half full, with a line to each queen.
    let plausible = boards.iter().filter(|board| 2 * board.len() > n && has_line_each(board)).count();
    if boards.len() > 1 && points[0].shape != Shape::Square && 4 * plausible < 3 * boards.len() {
        return Err(ReadError::MostlyUnread { line: points[0].line });
    }
    Ok(boards)
}
