//! A log of moves: a pair of numbers on each line, or a run of lists or boards that differ by a queen.

mod pairs;
mod positions;

use std::collections::BTreeSet;

use super::{Boards, Content, Orientation, Output, ReadError, count, lines};
use crate::{
    board::{Lines, Order, Size, bits},
    notation::MOST_MOVES,
    words::in_turn,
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
    Some(draft.settle(size, text, boards))
}

/// Whether the text also prints a full board, as a grid or as a list.
fn shows_solution(text: &str, boards: Option<&Boards>, size: Size) -> bool {
    let is_full =
        |list: Vec<Option<u8>>| BTreeSet::from_iter(list.into_iter().flatten()).len() == usize::from(size.get());
    boards.is_some_and(|boards| boards.iter().any(|(_, board)| board.is_solution()))
        || lines(text).any(|(_, line)| positions::list_in(line, line.contains('[')).is_some_and(is_full))
}

/// Of searches on several sizes, keeps those on the given one or else the largest. A new one tries a first square again.
fn of_one_size(moves: Vec<Move>, given: Option<Size>) -> Vec<Move> {
    let mut tried = 0_u32;
    let is_same_search = |before: &Move, next: &Move| {
        tried |= u32::from(before.depth == 0) << before.nth;
        let starts_again = next.depth == 0 && tried >> next.nth & 1 == 1;
        tried *= u32::from(!starts_again);
        !starts_again
    };
    let searches = Vec::from_iter(moves.chunk_by(is_same_search));
    let sizes = Vec::from_iter(searches.iter().map(|search| least_size(search)));
    let wanted = given.map(Size::get).filter(|n| sizes.contains(n)).or(sizes.iter().copied().max());
    searches
        .into_iter()
        .zip(sizes)
        .filter(|&(_, n)| Some(n) == wanted)
        .flat_map(|(search, _)| search)
        .copied()
        .collect()
}

/// The moves, with the last queen of each solution, for a program that prints the solution in her place.
fn with_last_queens(moves: Vec<Move>, size: Size) -> Vec<Move> {
    let (mut queens, mut all) = (Vec::new(), Vec::new());
    for placing in moves {
        queens.truncate(placing.depth.into());
        queens.push(placing);
        all.push(placing);
        let safe = bits(size.mask() & safe_squares(&queens, size.last())).filter(|_| placing.depth + 1 == size.last());
        all.extend(safe.map(|nth| Move { depth: size.last(), nth, ..placing }));
    }
    all
}

/// A wrong solver's queens may share a line, so each is taken alone.
fn safe_squares(queens: &[Move], depth: u8) -> u32 {
    queens.iter().fold(u32::MAX, |safe, queen| safe & Lines::default().toggled(queen.depth, queen.nth).safe(depth))
}

/// The least size that holds the moves.
fn least_size(moves: &[Move]) -> u8 {
    moves.iter().map(|placing| placing.depth.max(placing.nth) + 1).max().unwrap_or(1)
}

impl Draft {
    fn settle(mut self, given: Option<Size>, text: &str, boards: Option<&Boards>) -> Result<Output, ReadError> {
        if self.moves.len() > MOST_MOVES {
            return Err(ReadError::TooManyMoves);
        }
        self.moves = of_one_size(self.moves, given);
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
        let mut placings = among_tries.unwrap_or(self.moves);
        if placings.iter().all(|placing| placing.depth < n.last()) && shows_solution(text, boards, n) {
            placings = with_last_queens(placings, n);
        }
        // A search that leaves out the last column looks just like a right one on a smaller board.
        let is_size_guessed = given.or(self.size).is_none();
        if is_size_guessed && placings.iter().any(|placing| placing.depth == n.last()) && count::reports_none(text) {
            return Err(ReadError::LogOfLargerBoard { n: n.get() });
        }

        let (count, form, base) = (placings.len() as u64, self.form, self.base);
        let order = if self.order == Order::Rows { tr!("row by row") } else { tr!("column by column") };
        let mut account = plural!(
            count,
            "Read a log of {count} placing on the {n}×{n} board, as {form}, counting from {base}, {order}.",
            "Read a log of {count} placings on the {n}×{n} board, as {form}, counting from {base}, {order}.",
            n,
            form,
            base,
            order
        );
        if has_tries {
            account = in_turn(&account, tr!("It also lists squares that were only tried."));
        }
        if is_size_guessed {
            account = in_turn(&account, tr!("If the board is larger, give n."));
        }
        let log = Log { size: n, order: self.order, placings, mentions: self.mentions, has_tries };
        Ok(Output {
            may_need_size: is_size_guessed && n.get() < 6,
            ..Output::new(Content::Log(log), account, Some(base))
        })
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
            attacked[depth] = size.mask() & !safe_squares(&queens, tried.depth);
            // Some programs pass over the columns that are taken before they try a square.
            let on_diagonals = queens.iter().fold(attacked[depth], |attacked, queen| attacked & !(1 << queen.nth));
            met += if is_last_row { 0 } else { on_diagonals.count_ones() };
        }
        queens.truncate(depth);
        queens.push(tried);
        let (is_safe, next) = (attacked[depth] >> tried.nth & 1 == 0, moves.get(index + 1));
        match next.is_some_and(|next| next.depth > tried.depth) || is_safe && (is_last_row || next.is_none()) {
            true => placings.push(tried),
            false => passed_over += u32::from(!is_safe && !is_last_row),
        }
    }
    (passed_over > 0 && 2 * passed_over >= met).then_some(placings)
}
