//! A log of moves: a pair of numbers on each line, or a run of lists or boards that differ by a queen.

mod pairs;
mod positions;

use super::{Boards, Content, Orientation, Output, ReadError};
use crate::{
    board::{Lines, Order, Size},
    notation::MOST_MOVES,
    words::plural,
};

/// A square that a line of the log names. It counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// Of the text, from 1.
    pub(crate) line: u32,
    /// Its row or, in column order, its column.
    pub(crate) depth: u8,
    pub(crate) nth: u8,
}

pub(crate) struct Log {
    pub(crate) size: Size,
    pub(crate) order: Order,
    /// Each takes the place of the queens at its depth and below.
    pub(crate) placings: Vec<Move>,
    /// The lines that name a square in any way, such as its removal.
    pub(crate) mentions: Vec<Move>,
    /// Whether it shows squares that were tried and rejected.
    pub(crate) has_tries: bool,
}

/// A log whose size is not settled, and whose moves may be tries.
struct Draft {
    order: Order,
    base: u8,
    /// In words, such as "pairs of numbers".
    form: &'static str,
    moves: Vec<Move>,
    mentions: Vec<Move>,
    has_tries: bool,
    /// The size that its lists or boards have.
    size: Option<Size>,
}

pub(super) fn read(
    text: &str,
    boards: Option<&Boards>,
    orientation: Orientation,
    size: Option<Size>,
) -> Option<Result<Output, ReadError>> {
    let draft = positions::of_lists(text, orientation.base)
        .or_else(|| pairs::read(text, boards, orientation.base, size))
        .or_else(|| positions::of_boards(boards?))?;
    Some(draft.settle(size))
}

/// The least size that holds the moves.
fn least_size(moves: &[Move]) -> u8 {
    moves.iter().map(|placing| placing.depth.max(placing.nth) + 1).max().unwrap_or(1)
}

impl Draft {
    fn settle(self, given: Option<Size>) -> Result<Output, ReadError> {
        if self.moves.len() > MOST_MOVES {
            return Err(ReadError::TooManyMoves);
        }
        let least = least_size(&self.moves);
        // A search that has come to the last row, or to the end of the first, has shown its whole board.
        let is_shown = self
            .moves
            .iter()
            .any(|placing| placing.depth + 1 == least || (placing.depth, placing.nth + 1) == (0, least));
        let n = given.or(self.size).or(Size::new(least).ok().filter(|_| is_shown)).ok_or(ReadError::LogNeedsSize)?;
        if let Some(outside) = self.moves.iter().find(|placing| placing.depth.max(placing.nth) >= n.get()) {
            return Err(ReadError::OtherSize { line: outside.line, found: least.into(), n: n.get() });
        }
        let among_tries = placings_among_tries(&self.moves, n);
        let has_tries = self.has_tries || among_tries.is_some();
        let placings = among_tries.unwrap_or(self.moves);

        let (count, form, base) = (placings.len() as u64, self.form, self.base);
        let order = if self.order == Order::Rows { "row by row" } else { "column by column" };
        let mut account = plural!(
            count,
            "Read a log of {count} placing on a {n}×{n} board, as {form}, counting from {base}, {order}.",
            "Read a log of {count} placings on a {n}×{n} board, as {form}, counting from {base}, {order}."
        );
        if has_tries {
            account += " It also lists squares that were only tried.";
        }
        if given.or(self.size).is_none() {
            account += " If the board is larger, give n.";
        }
        let log = Log { size: n, order: self.order, placings, mentions: self.mentions, has_tries };
        Ok(Output::new(Content::Log(log), account, Some(base)))
    }
}

/// If the log lists attacked squares in turn with the safe ones, the moves that put a queen down.
fn placings_among_tries(moves: &[Move], size: Size) -> Option<Vec<Move>> {
    let mut attacked = vec![0; usize::from(size.get()) + 1];
    let mut queens: Vec<Move> = Vec::new();
    let (mut placings, mut met, mut passed_over) = (Vec::new(), 0, 0);
    for (index, &tried) in moves.iter().enumerate() {
        let (depth, is_last_row) = (usize::from(tried.depth), tried.depth == size.last());
        // The last row tells nothing, since no search goes deeper from it.
        if depth == queens.len() && depth > 0 {
            // A wrong solver's queens may share a line, so each is taken alone.
            let safe = queens.iter().fold(u32::MAX, |safe, queen| {
                safe & Lines::default().toggled(queen.depth, queen.nth).safe(tried.depth)
            });
            attacked[depth] = size.mask() & !safe;
            met += if is_last_row { 0 } else { attacked[depth].count_ones() };
        }
        queens.truncate(depth);
        queens.push(tried);
        let (is_safe, next) = (attacked[depth] >> tried.nth & 1 == 0, moves.get(index + 1));
        match next.is_some_and(|next| next.depth > tried.depth) || is_safe && (is_last_row || next.is_none()) {
            true => placings.push(tried),
            false => passed_over += u32::from(!is_safe && !is_last_row),
        }
    }
    (passed_over > 0 && 3 * passed_over >= met).then_some(placings)
}
