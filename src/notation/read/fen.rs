//! Boards in chess's FEN, in which a number is that many empty squares.

use super::{
    Parsed, ReadError, board_size, build_boards, keep_size,
    scanned::{Item, Scanned, Sequence, Shape},
};
use crate::board::{Placement, Size};

pub(super) fn read(scanned: &Scanned, size: Option<Size>) -> Result<Parsed, ReadError> {
    let mut fens = scanned.select(|sequence, _| sequence.shape == Shape::Fen);
    let ranks = |fen: &Sequence| scanned.items(fen).split_inclusive(|&item| item == Item::Absent);
    keep_size(&mut fens, size, |fen| ranks(fen).count());
    let size = board_size(ranks(fens[0]).count(), fens[0].line)?;
    let n = usize::from(size.get());
    let board = |fen: &&Sequence| {
        let line = fen.line;
        if ranks(fen).count() != n {
            let ranks = ranks(fen).count() as u64;
            return Err(ReadError::RankCount { line, ranks, n });
        }
        let mut queens = Placement::empty(size);
        for (row, rank) in (0..).zip(ranks(fen)) {
            let mut col = 0;
            for item in rank {
                if item.mark().is_some() && col < n {
                    queens = queens.with(size.square(row, col as u8));
                }
                col += item.number().map_or(item.mark().is_some().into(), usize::from);
            }
            if col != n {
                let squares = col as u64;
                return Err(ReadError::RankLength { line, squares, n });
            }
        }
        fen.is_used.set(true);
        Ok((line, queens))
    };
    Ok(Parsed { boards: build_boards(size, fens.iter(), board)?, form: "FEN".to_owned(), base: None })
}
