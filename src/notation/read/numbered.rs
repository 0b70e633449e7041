//! Matrices in which each queen is her own number, from 1 to n, among zeros.

use super::{
    list::is_permutation,
    sheet::{Item, Run, Shape, Sheet},
};

const ZERO: Item = Item::Number(0);

/// If every board is such a matrix, turns them into matrices of 0 and 1, and says so.
pub(super) fn erase_numbers(sheet: &mut Sheet) -> bool {
    let rows = sheet.select(|run, _| run.shape == Shape::Spaced && run.len > 3);
    let Some(n) = rows.first().map(|row| row.len as usize) else {
        return false;
    };
    // Where the row's one queen is, among the sheet's items.
    let queen = |row: &&Run| {
        let mut queens = (row.start as usize..)
            .zip(sheet.items(row))
            .filter(|(_, item)| **item != ZERO);
        let (at, _) = queens.next()?;
        queens.next().is_none().then_some(at)
    };
    let Some(queens) = rows.iter().map(queen).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let is_numbered = queens.chunks(n).all(|board| {
        let numbers: Vec<_> = board.iter().map(|&at| sheet.items[at]).collect();
        numbers.len() == n && is_permutation(&numbers)
    });
    if is_numbered {
        queens
            .into_iter()
            .for_each(|at| sheet.items[at] = Item::Number(1));
    }
    is_numbered
}
