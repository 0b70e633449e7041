//! Boards in chess's FEN, in which a number is that many empty squares.

use super::{
    Form, ReadError, Reading, board_size, build_boards,
    scanned::{Item, Scanned, Sequence, Shape, keep_commonest},
};
use crate::puzzle::board::Placement;

fn ranks<'a>(scanned: &'a Scanned, fen: &Sequence) -> impl Iterator<Item = &'a [Item]> {
    scanned.items(fen).split_inclusive(|&item| item == Item::Absent)
}

pub(super) fn select(scanned: &Scanned) -> Vec<&Sequence> {
    let mut fens = scanned.select(|sequence, _| sequence.shape == Shape::Fen);
    keep_commonest(&mut fens, |fen| ranks(scanned, fen).count());
    fens
}

pub(super) fn read(scanned: &Scanned, fens: &[&Sequence]) -> Result<Reading, ReadError> {
    let n = ranks(scanned, fens[0]).count();
    let size = board_size(n, fens[0].line)?;
    let board = |fen: &&Sequence| {
        let mut queens = Placement::empty(size);
        for (row, rank) in (0..).zip(ranks(scanned, fen)) {
            let mut col = 0;
            for item in rank {
                if item.mark().is_some() && col < n {
                    queens = queens.with(size.square(row, col as u8));
                }
                col += item.number().map_or(item.mark().is_some().into(), usize::from);
            }
            if col != n {
                return Err(ReadError::RowLength { line: fen.line, squares: col as u64, width: n });
            }
        }
        Ok((fen.line, queens))
    };
    Ok(Reading::new(build_boards(size, fens.iter().map(board))?, Form::Fen, None))
}
