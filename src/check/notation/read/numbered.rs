//! Matrices in which each queen is her own number, among zeros, dots or the like.

use super::scanned::{Item, Scanned, Sequence, Shape, commonest};
use crate::puzzle::board::Size;

/// If every board is such a matrix, turns them into matrices of 0 and 1.
pub(super) fn erase_numbers(scanned: &mut Scanned) {
    let is_row =
        |sequence: &Sequence| sequence.shape == Shape::Spaced && (4..=Size::MAX.get().into()).contains(&sequence.len);
    let rows = scanned.select(|sequence, _| is_row(sequence));
    let Some(first_board) = rows.first().and_then(|row| rows.get(..row.len as usize)) else {
        return;
    };
    let items = first_board.iter().flat_map(|row| scanned.items(row));
    let Some(empty) = commonest(items.copied()) else {
        return;
    };
    let n = first_board.len();
    if !rows.chunks(n).all(|board| board.len() == n && is_numbered(scanned, board, empty)) {
        return;
    }
    for row in scanned.sequences.iter().filter(|sequence| is_row(sequence)) {
        for item in &mut scanned.items[row.start as usize..][..n] {
            *item = Item::Number((*item != empty).into());
        }
    }
    scanned.had_numbered_queens = true;
}

/// Whether no number occurs twice, as it would in lists of columns or in a matrix of 0 and 1.
fn is_numbered(scanned: &Scanned, board: &[&Sequence], empty: Item) -> bool {
    let (mut numbers, mut columns) = (0_u64, 0_u64);
    for row in board {
        if row.len as usize != board.len() {
            return false;
        }
        for (col, &item) in scanned.items(row).iter().enumerate().filter(|&(_, &item)| item != empty) {
            match item.number() {
                Some(number) if usize::from(number) <= board.len() && numbers >> number & 1 == 0 => {
                    numbers |= 1 << number
                }
                _ => return false,
            }
            columns |= 1 << col;
        }
    }
    // With all in one column, these are lists that each hold only their first queen.
    columns.count_ones() > 1
}
