//! The first place where a log parts from every right search.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::{
    board::{Order, Packed, Placement, Square},
    notation::Move,
    words::listed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FaultKind {
    /// A queen is put on an attacked square.
    Attacked,
    /// A row is left with a safe square untried.
    Skipped,
    /// The same, in a log that shows the square being tried and rejected.
    PassedOver,
    /// The log ends with no solution, and with a safe square untried.
    EndsEarly,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub(crate) kind: FaultKind,
    /// Of the text.
    pub(crate) line: u32,
    /// The step of the replay that shows it.
    pub(crate) step: u64,
    /// The queens in the rows before the square's.
    above: Packed,
    square: (u8, u8),
}

impl Replay {
    /// `mentions` has the lines that name a square, so that a removal's own line can be given.
    pub(super) fn first_fault(&self, mentions: &[Move], has_tries: bool) -> Option<Fault> {
        let fault = |kind, line, step, above: usize, square: Square| Fault {
            kind,
            line,
            step,
            above: self.board(above).into(),
            square: (square.row(), square.col()),
        };
        let last = self.placings();
        let attacked = self.first_attacked().map(|index| {
            fault(FaultKind::Attacked, self.line(index), self.placed_at(index), self.parent(index), self.square(index))
        });
        let is_left = |index: usize| self.taken_back_at(index) < self.placed_at(last);
        // A program may stop once it has found a solution.
        let untried = (0..=last).filter(|&index| is_left(index) || self.solutions(last) == 0);
        let untried = untried.filter_map(|index| Some((index, self.first_untried(index)?)));
        let skipped = untried.min_by_key(|&(index, _)| self.taken_back_at(index)).map(|(index, square)| {
            let step = self.taken_back_at(index) - 1;
            let (before, next) = (self.last_placed(step), (self.last_placed(step) + 1).min(last));
            let is_meanwhile = |mention: &&Move| {
                mention.line > self.line(before) && (mention.line < self.line(next) || before == last)
            };
            let names_her = |mention: &&Move| {
                index > 0 && self.order().square(self.size(), mention.depth, mention.nth) == self.square(index)
            };
            let on_board = mentions.iter().filter(|mention| mention.depth.max(mention.nth) < self.size().get());
            let removal = on_board.filter(is_meanwhile).find(names_her);
            let kind = match () {
                () if !is_left(index) && removal.is_none() => FaultKind::EndsEarly,
                () if has_tries => FaultKind::PassedOver,
                () => FaultKind::Skipped,
            };
            fault(kind, removal.map_or(self.line(next), |removal| removal.line), step, index, square)
        });
        attacked.into_iter().chain(skipped).min_by_key(|fault| fault.step)
    }
}

impl Fault {
    pub(crate) fn above(&self) -> Placement {
        self.above.unpacked()
    }

    pub(crate) fn square(&self) -> Square {
        self.above().size().square(self.square.0, self.square.1)
    }

    fn attackers(&self, base: u8) -> Vec<String> {
        self.above().attackers(self.square()).map(|queen| queen.numbered(base)).collect()
    }

    /// Squares are counted from `base`, as the log counts them.
    pub(crate) fn sentence(&self, base: u8, order: Order) -> String {
        let (line, square, attackers) = (self.line, self.square().numbered(base), self.attackers(base));
        let (others, index) = (listed(&attackers), order.locate(self.square()).0.index + base);
        match (self.kind, order) {
            (FaultKind::Attacked, _) if attackers.len() == 1 => {
                tr!("Line {line}: your program puts a queen on {square}, which {others} attacks.", line, square, others)
            }
            (FaultKind::Attacked, _) => {
                tr!("Line {line}: your program puts a queen on {square}, which {others} attack.", line, square, others)
            }
            (FaultKind::Skipped, Order::Rows) => {
                tr!(
                    "Line {line}: your program leaves row {index}, but it never tries {square}, which is safe.",
                    line,
                    index,
                    square
                )
            }
            (FaultKind::Skipped, _) => {
                tr!(
                    "Line {line}: your program leaves column {index}, but it never tries {square}, which is safe.",
                    line,
                    index,
                    square
                )
            }
            (FaultKind::PassedOver, _) => {
                tr!(
                    "Line {line}: your program turns back without putting a queen on {square}, which is safe.",
                    line,
                    square
                )
            }
            (FaultKind::EndsEarly, _) => tr!(
                "Line {line}: the log ends with no solution and no queen on {square}, which is safe. Your program gives up, or the log is cut short.",
                line,
                square
            ),
        }
    }

    /// The same fault as an example of a known bug.
    pub(super) fn as_example(&self) -> String {
        let (n, square, others) = (self.above().size(), self.square().numbered(0), listed(&self.attackers(0)));
        let queens = listed(&Vec::from_iter(self.above().queens().map(|queen| queen.numbered(0))));
        match self.kind {
            FaultKind::Attacked => {
                tr!("At n = {n}, it puts a queen on {square}, in line with {others}.", n, square, others)
            }
            _ if queens.is_empty() => tr!("At n = {n}, it never starts from {square}.", n, square),
            _ => tr!("At n = {n}, after {queens}, it puts no queen on {square}, which is safe.", n, queens, square),
        }
    }
}
