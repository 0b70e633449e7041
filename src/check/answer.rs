//! The boards of an answer, each judged.

use serde::{Deserialize, Serialize};

use crate::{check::notation::Boards, puzzle::board::Placement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Group {
    Clashing,
    Unfinished,
    Repeated,
    Missing,
    Valid,
}

#[derive(Clone, Debug)]
pub(super) struct Answer {
    pub(super) boards: Boards,
    /// For each board, its group, and the index of the first board just like it.
    judged: Vec<(Group, u32)>,
    /// The indexes of the different boards, sorted by their keys.
    different: Vec<u32>,
    /// How many of those are solutions.
    pub(super) distinct: u64,
}

impl Answer {
    /// `answer_starts` are the lines on which a further answer starts. A solution is a repeat only within one answer.
    pub(super) fn new(boards: Boards, answer_starts: &[u32]) -> Self {
        let mut sorted = Vec::from_iter(0..boards.len() as u32);
        sorted.sort_by_key(|&index| boards.key(index as usize));
        let answer_of = |index: u32| answer_starts.partition_point(|&start| start <= boards.line(index as usize));
        let mut judged = vec![(Group::Valid, 0); boards.len()];
        let mut distinct = 0;
        for alike in sorted.chunk_by(|&a, &b| boards.key(a as usize) == boards.key(b as usize)) {
            let queens = boards.get(alike[0] as usize);
            let group = if queens.has_clash() {
                Group::Clashing
            } else if queens.len() < boards.size().get().into() {
                Group::Unfinished
            } else {
                distinct += 1;
                Group::Valid
            };
            judged[alike[0] as usize] = (group, alike[0]);
            for pair in alike.windows(2) {
                let is_repeat = group == Group::Valid && answer_of(pair[0]) == answer_of(pair[1]);
                judged[pair[1] as usize] = (if is_repeat { Group::Repeated } else { group }, alike[0]);
            }
        }
        sorted.dedup_by_key(|index| boards.key(*index as usize));
        Self { boards, judged, different: sorted, distinct }
    }

    pub(super) fn group(&self, index: usize) -> Group {
        self.judged[index].0
    }

    /// The index of the first board just like this one, if that is another.
    pub(super) fn duplicate_of(&self, index: usize) -> Option<usize> {
        let first = self.judged[index].1 as usize;
        if first == index { None } else { Some(first) }
    }

    /// The indexes of a group's boards.
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = usize> {
        (0..self.judged.len()).filter(move |&index| self.group(index) == group)
    }

    pub(super) fn different(&self) -> impl ExactSizeIterator<Item = Placement> {
        self.different.iter().map(|&index| self.boards.get(index as usize))
    }

    pub(super) fn contains(&self, queens: &Placement) -> bool {
        let wanted = Boards::of(queens.size(), [(0, *queens)]);
        self.different.binary_search_by_key(&wanted.key(0), |&index| self.boards.key(index as usize)).is_ok()
    }
}
