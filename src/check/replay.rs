//! The search that a log records, as a tree of placings for the judge.
//!
//! A *move* places a queen or takes one back, whether or not the log prints its removals.
//! A *step* is a move or a rejected try.

use std::iter::{repeat, repeat_n};

use serde::{Deserialize, Serialize};

use super::output::Placing;
use crate::{
    check::notation::Boards,
    puzzle::board::{Lines, Order, Placement, Size, Square, bits},
    puzzle::timeline::{Recorded, Recording},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Replay {
    n: u8,
    is_by_columns: bool,
    /// In the order of the log, after one that stands for the empty board.
    queens: Vec<Queen>,
    /// In the order of the log.
    rejections: Vec<Rejection>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rejection {
    line: u32,
    row: u8,
    col: u8,
    /// The index of the newest queen on the board.
    parent: u32,
    moves_before: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Queen {
    line: u32,
    /// How many queens are on the board once she is placed.
    depth: u8,
    /// In a log by columns, these two are swapped.
    row: u8,
    col: u8,
    /// Whether no queen on her board attacks another.
    is_sound: bool,
    parent: u32,
    /// The index of the first queen after those under her.
    end: u32,
    /// Up to and including her own board.
    solutions: u32,
}

impl Replay {
    pub(crate) fn new(size: Size, order: Order, placings: &[Placing]) -> Self {
        let mut queens = vec![Queen { is_sound: true, ..Queen::default() }];
        let mut standing = vec![0];
        for &Placing { line, depth, row, col } in placings {
            let index = queens.len();
            while let Some(left) = standing.pop_if(|&mut newest: &mut usize| queens[newest].depth > depth) {
                queens[left].end = index as u32;
            }
            let square = size.square(row, col);
            let attacks_her =
                |&above: &usize| size.square(queens[above].row, queens[above].col).direction_to(square).is_some();
            let parent = standing[standing.len() - 1];
            let is_sound = queens[parent].is_sound && !standing[1..].iter().any(attacks_her);
            let depth = standing.len() as u8;
            let solutions = queens[index - 1].solutions + u32::from(is_sound && depth == size.get());
            queens.push(Queen { line, depth, row, col, is_sound, parent: parent as u32, end: 0, solutions });
            standing.push(index);
        }
        for index in standing {
            queens[index].end = queens.len() as u32;
        }
        Self { n: size.get(), is_by_columns: order == Order::Columns, queens, rejections: Vec::new() }
    }

    /// Adds the tries that were rejected, each with the number of placings before it. Those that cannot be are left out.
    pub(crate) fn with_rejections(mut self, rejections: Vec<(usize, Placing)>) -> Self {
        for (before, Placing { line, depth, row, col }) in rejections {
            let Some(newest) = self.queens.get(before) else { break };
            let Some(removals) = newest.depth.checked_sub(depth) else { continue };
            let moves_before = self.placed_at(before) + u64::from(removals);
            let next_placing = if before < self.placings() { self.placed_at(before + 1) } else { self.moves() + 1 };
            let is_in_turn = self.rejections.last().is_none_or(|last| u64::from(last.moves_before) <= moves_before);
            if is_in_turn && moves_before < next_placing && depth.max(row).max(col) < self.n {
                let parent = self.ancestry(before).nth(removals.into()).unwrap_or(0) as u32;
                self.rejections.push(Rejection { line, row, col, parent, moves_before: moves_before as u32 });
            }
        }
        self
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.n).unwrap_or(Size::MAX)
    }

    pub(crate) fn order(&self) -> Order {
        if self.is_by_columns { Order::Columns } else { Order::Rows }
    }

    /// How many queens it places. They have the indexes from 1 to this.
    pub(crate) fn placings(&self) -> usize {
        self.queens.len() - 1
    }

    pub(super) fn all_placings(&self) -> impl Iterator<Item = Placing> {
        self.queens[1..].iter().map(|&Queen { line, depth, row, col, .. }| Placing { line, depth: depth - 1, row, col })
    }

    pub(super) fn line(&self, index: usize) -> u32 {
        self.queens[index].line
    }

    pub(super) fn square(&self, index: usize) -> Square {
        self.order().square(self.size(), self.queens[index].row, self.queens[index].col)
    }

    pub(super) fn parent(&self, index: usize) -> usize {
        self.queens[index].parent as usize
    }

    pub(super) fn is_sound(&self, index: usize) -> bool {
        self.queens[index].is_sound
    }

    pub(super) fn fills_board_with_clash(&self) -> bool {
        self.queens.iter().any(|queen| queen.depth == self.n && !queen.is_sound)
    }

    pub(super) fn is_solution(&self, index: usize) -> bool {
        self.queens[index].is_sound && self.queens[index].depth == self.n
    }

    /// Those found up to her placing.
    pub(super) fn solutions(&self, index: usize) -> u64 {
        self.queens[index].solutions.into()
    }

    /// She and the queens above her, from the newest.
    fn ancestry(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| Some(self.parent(index))).take_while(|&index| index > 0)
    }

    pub(super) fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let within = move |index: usize| (index < self.queens[parent].end as usize).then_some(index);
        std::iter::successors(within(parent + 1), move |&index| within(self.queens[index].end as usize))
    }

    pub(super) fn board(&self, index: usize) -> Placement {
        Placement::of(self.size(), self.ancestry(index).map(|index| self.square(index)))
    }

    /// The solutions that it reaches and, if `with_clashes`, its other full boards.
    pub(super) fn full_boards(&self, with_clashes: bool) -> Boards {
        let is_wanted = |&index: &usize| self.queens[index].depth == self.n && (with_clashes || self.is_sound(index));
        let full = (1..self.queens.len()).filter(is_wanted);
        Boards::of(self.size(), full.map(|index| (self.line(index), self.board(index))))
    }

    /// The number of the move that places her.
    pub(super) fn placed_at(&self, index: usize) -> u64 {
        2 * index as u64 - u64::from(self.queens[index].depth)
    }

    pub(super) fn taken_back_at(&self, index: usize) -> u64 {
        self.placed_at(index) + 2 * (u64::from(self.queens[index].end) - index as u64) - 1
    }

    /// A log that stops at a solution leaves it on the board.
    fn moves(&self) -> u64 {
        let last = self.placings();
        if self.is_solution(last) { self.placed_at(last) } else { 2 * last as u64 }
    }

    pub(crate) fn last_step(&self) -> u64 {
        self.moves() + self.rejections.len() as u64
    }

    /// The step that makes the move with this number.
    pub(super) fn step_of(&self, number: u64) -> u64 {
        number + self.rejections.partition_point(|rejection| u64::from(rejection.moves_before) < number) as u64
    }

    /// The step and the line that reject a square under this queen, if the log shows that.
    pub(super) fn rejection_of(&self, parent: usize, square: Square) -> Option<(u64, u32)> {
        let is_it = |it: &Rejection| it.parent as usize == parent && self.rejected_square(it) == square;
        let nth = self.rejections.iter().position(is_it)?;
        Some((u64::from(self.rejections[nth].moves_before) + nth as u64 + 1, self.rejections[nth].line))
    }

    fn rejected_square(&self, rejection: &Rejection) -> Square {
        self.order().square(self.size(), rejection.row, rejection.col)
    }

    /// The last queen that is placed by the move with this number, whether or not she still stands.
    pub(super) fn last_placed(&self, number: u64) -> usize {
        // A queen's move is twice her index, less her depth.
        let latest = ((number as usize).saturating_add(self.n.into()) / 2).min(self.placings());
        (0..=latest).rfind(|&index| self.placed_at(index) <= number).unwrap_or(0)
    }

    /// Its steps, to be played.
    pub(crate) fn recording(&self) -> Recording {
        let moves_up_to = |index: usize| {
            let removals = self.queens[index - 1].depth + 1 - self.queens[index].depth;
            let placing = (Recorded::Place(self.square(index)), Some(self.line(index)));
            repeat_n((Recorded::Remove, None), removals.into()).chain([placing])
        };
        let mut moves = (1..self.queens.len()).flat_map(moves_up_to).chain(repeat((Recorded::Remove, None)));
        let (mut events, mut made) = (Vec::new(), 0);
        for rejection in &self.rejections {
            events.extend(moves.by_ref().take(rejection.moves_before as usize - made));
            made = rejection.moves_before as usize;
            events.push((Recorded::Reject(self.rejected_square(rejection)), Some(rejection.line)));
        }
        events.extend(moves.take(self.moves() as usize - made));
        Recording::new(self.size(), self.order(), events)
    }

    /// The safe squares of the next row on which no queen is put. There are none under a clash, or on a full board.
    pub(super) fn untried(&self, index: usize) -> impl Iterator<Item = Square> {
        let (mut lines, mut open_rows) = (Lines::default(), self.size().mask());
        for queen in self.ancestry(index).map(|index| self.queens[index]) {
            lines = lines.toggled(queen.row, queen.col);
            open_rows &= !(1 << queen.row);
        }
        let goes_up = self.queens.get(1).is_some_and(|first| first.row == self.size().last());
        let next_open = if goes_up { bits(open_rows).last() } else { bits(open_rows).next() };
        let row = self.children(index).next().map(|child| self.queens[child].row).or(next_open);
        let mut untried = match row {
            Some(row) if self.is_sound(index) => lines.safe(row) & self.size().mask(),
            _ => 0,
        };
        for child in self.children(index) {
            untried &= !(1 << self.queens[child].col);
        }
        bits(untried).map(move |col| self.order().square(self.size(), row.unwrap_or(0), col))
    }
}
