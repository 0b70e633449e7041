//! A log of moves: a pair of numbers on each line, or a list or a board after each move.

mod pairs;
mod positions;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(super) use self::positions::in_boards;
use super::line::{is_any, lines, merged, wording, words};
use crate::puzzle::board::{Lines, Order, Size};

/// Enough for all 856,188 placings of n = 12.
pub(super) const MOST_MOVES: usize = 1_000_000;

/// A queen is put down, in place of those at her depth and deeper. In a log by columns, row and column are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    /// Of the text, from 1.
    pub(crate) line: u32,
    /// How many queens stand before her.
    pub(crate) depth: u8,
    pub(crate) row: u8,
    pub(crate) col: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LogForm {
    Pairs,
    Lists,
    Boards,
}

pub(crate) struct Log {
    pub(crate) form: LogForm,
    pub(crate) order: Order,
    pub(crate) base: u8,
    /// The size that its lists or boards have.
    pub(crate) size: Option<Size>,
    /// One for each time that the solver was called. There is at least one, and none is empty.
    pub(crate) runs: Vec<Vec<Placing>>,
    /// Every square that it tried, in all its runs. It is empty if the log shows only placings.
    pub(crate) tries: Vec<Placing>,
}

/// The moves of a text.
#[derive(Default)]
pub(super) struct Moves {
    /// `None` if there are none, or their order cannot be followed.
    pub(super) log: Option<Log>,
    /// In order.
    pub(super) lines: Vec<u32>,
    /// The lines that look like moves but spell out boards, in order, each with its row and column.
    pub(super) queens: Vec<(u32, [u8; 2])>,
}

impl Moves {
    /// The `skipped` lines, in order, are known to be no moves.
    pub(super) fn read(text: &str, skipped: &[u32], base: Option<u8>, size: Option<Size>) -> Self {
        let lists = positions::in_lists(text, skipped, base);
        let pairs = pairs::read(text, &merged(skipped, &lists.lines), base, size);
        let (log, mut lines) = (lists.log.or(pairs.log), merged(&lists.lines, &pairs.lines));
        if log.is_some()
            && let Some(&last) = lines.last()
        {
            let is_of_board = |line: &u32| pairs.queens.binary_search_by_key(line, |&(line, _)| line).is_ok();
            lines = merged(&lines, &Vec::from_iter(commentary(text, last).filter(|line| !is_of_board(line))));
        }
        Self { log, lines, queens: pairs.queens }
    }
}

/// The lines of the kinds that come again and again among the moves, such as "Backtracking from row 2".
fn commentary(text: &str, last_move: u32) -> impl Iterator<Item = u32> {
    let mut counts = BTreeMap::new();
    for (_, line) in lines(text).take(last_move as usize) {
        if !words(line).any(|word| is_any(word, "solution solutions solved result answer board one solución")) {
            *counts.entry(wording(line)).or_insert(0) += 1;
        }
    }
    counts.retain(|&wording, count| wording != 0 && *count > 1);
    lines(text).filter(move |(_, line)| counts.contains_key(&wording(line))).map(|(number, _)| number)
}

impl Log {
    /// `None` unless the placings are a depth-first search, which tries a square once under the same queens.
    fn new(form: LogForm, order: Order, base: u8, placings: Vec<Placing>) -> Option<Self> {
        let mut runs: Vec<Vec<Placing>> = Vec::new();
        // For each depth, the row that is being filled and the columns that were tried in it.
        let mut tried: Vec<(u8, u32)> = Vec::new();
        for placing in placings {
            let depth = usize::from(placing.depth);
            tried.truncate(depth + 1);
            let goes_on =
                tried.get(depth).is_none_or(|&(row, columns)| row == placing.row && columns >> placing.col & 1 == 0);
            if !goes_on && depth > 0 {
                return None;
            }
            if !goes_on || runs.is_empty() {
                tried.clear();
                runs.push(Vec::new());
            }
            tried.resize(depth + 1, (placing.row, 0));
            tried[depth].1 |= 1 << placing.col;
            runs.last_mut()?.push(placing);
        }
        if runs.is_empty() {
            return None;
        }
        Some(Self { form, order, base, size: None, runs, tries: Vec::new() })
    }

    pub(super) fn len(&self) -> usize {
        self.runs.iter().map(Vec::len).sum()
    }

    /// Keeps the runs on this board, and sets their tries apart. `None` if the moves do not fit on it.
    pub(super) fn on_board(mut self, size: Size) -> Option<Self> {
        let sizes = Vec::from_iter(self.runs.iter().map(|run| least_size(run)));
        let wanted = if sizes.contains(&size.get()) { size.get() } else { *sizes.iter().max()? };
        if wanted > size.get() {
            return None;
        }
        self.runs.retain(|run| least_size(run) == wanted);
        for run in &mut self.runs {
            if let Some(placings) = placings_among_tries(run, size) {
                self.tries.extend(std::mem::replace(run, placings));
            }
        }
        self.tries.sort_by_key(|tried| tried.line);
        Some(self)
    }

    /// The tries of a run that left no queen standing, each with the number of placings before it.
    pub(crate) fn rejections(&self, run: &[Placing]) -> Vec<(usize, Placing)> {
        let is_same = |a: &Placing, b: &Placing| (a.depth, a.row, a.col) == (b.depth, b.row, b.col);
        let start = self.tries.partition_point(|tried| tried.line <= run[0].line);
        let mut rejections = Vec::new();
        // The next run starts on the same square.
        for tried in self.tries[start..].iter().take_while(|tried| !is_same(tried, &run[0])) {
            let before = run.partition_point(|placing| placing.line < tried.line);
            if !run.get(before).is_some_and(|next| is_same(next, tried)) {
                rejections.push((before, *tried));
            }
        }
        rejections
    }

    /// The line and the size of the first run that is too large for this board.
    pub(super) fn beyond(&self, size: Size) -> Option<(u32, u8)> {
        let run = self.runs.iter().find(|run| least_size(run) > size.get())?;
        Some((run.iter().find(|placing| placing.row.max(placing.col) >= size.get())?.line, least_size(run)))
    }
}

fn least_size(placings: &[Placing]) -> u8 {
    placings.iter().map(|placing| placing.row.max(placing.col) + 1).max().unwrap_or(1)
}

/// The columns of a row that none of the queens attacks. A wrong solver's queens may share a line, so each is taken alone.
fn safe_columns(queens: &[Placing], row: u8) -> u32 {
    queens.iter().fold(u32::MAX, |safe, queen| safe & Lines::default().toggled(queen.row, queen.col).safe(row))
}

/// If the log lists attacked squares in turn with the safe ones, the moves that leave a queen standing.
fn placings_among_tries(moves: &[Placing], size: Size) -> Option<Vec<Placing>> {
    let mut queens: Vec<Placing> = Vec::new();
    let mut placings = Vec::new();
    // `met` counts the attacked squares in the rows that the search enters. `listed` counts those that the log names.
    let (mut met, mut listed) = (0, 0);
    for (index, &tried) in moves.iter().enumerate() {
        let starts_row = usize::from(tried.depth) == queens.len();
        queens.truncate(tried.depth.into());
        let safe = safe_columns(&queens, tried.row);
        // The last row tells nothing, since no search goes deeper from it.
        let is_last_row = tried.depth == size.last();
        if starts_row && !is_last_row {
            // Some programs pass over the columns that are taken before they try a square.
            met += queens.iter().fold(size.mask() & !safe, |attacked, queen| attacked & !(1 << queen.col)).count_ones();
        }
        queens.push(tried);
        let is_safe = safe >> tried.col & 1 == 1;
        let next = moves.get(index + 1);
        if next.is_some_and(|next| next.depth > tried.depth) || is_safe && (is_last_row || next.is_none()) {
            placings.push(tried);
        } else if !is_safe && !is_last_row {
            listed += 1;
        }
    }
    if listed > 0 && 2 * listed >= met { Some(placings) } else { None }
}
