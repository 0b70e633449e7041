//! A verdict cut down to what the page shows.

use serde::{Deserialize, Serialize};

use super::{MOST_SHOWN, Verdict};
use crate::board::Packed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Group {
    Clashing,
    Unfinished,
    Repeated,
    Missing,
    Valid,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) is_fine: bool,
    pub(crate) is_complete: bool,
    pub(crate) summary: String,
    pub(crate) reading: String,
    pub(crate) base: Option<u8>,
    pub(crate) has_left_out: bool,
    pub(crate) patterns: Vec<String>,
    pub(crate) distinct: u64,
    /// The groups that have any boards, worst first. There is at least one.
    pub(crate) groups: Vec<ShownGroup>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShownGroup {
    pub(crate) group: Group,
    pub(crate) count: u64,
    /// The first of them.
    pub(crate) boards: Vec<ShownBoard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShownBoard {
    /// From 1, among the boards of the text or among the missing solutions.
    pub(crate) number: u64,
    pub(crate) queens: Packed,
    /// A sentence on what is wrong with it, or that nothing is.
    pub(crate) finding: String,
}

impl Verdict {
    pub(crate) fn report(&self) -> Report {
        let shown = |group| match group {
            Group::Missing => ShownGroup {
                group,
                count: self.missing.unwrap_or(0),
                boards: (1..)
                    .zip(&self.first_missing)
                    .map(|(number, &solution)| ShownBoard {
                        number,
                        queens: solution.into(),
                        finding: format!("Missing: {solution}."),
                    })
                    .collect(),
            },
            _ => ShownGroup {
                group,
                count: self.members(group).count() as u64,
                boards: self
                    .members(group)
                    .take(MOST_SHOWN)
                    .map(|(index, board)| ShownBoard {
                        number: index as u64 + 1,
                        queens: board.queens.into(),
                        finding: self.finding(index),
                    })
                    .collect(),
            },
        };
        use Group::{Clashing, Missing, Repeated, Unfinished, Valid};
        let groups = match self.boards.len() {
            // Someone who pastes one good board wants to see it, and not the 91 others.
            1 => [Clashing, Unfinished, Repeated, Valid, Missing],
            _ => [Clashing, Unfinished, Repeated, Missing, Valid],
        };
        Report {
            is_fine: self.is_fine(),
            is_complete: self.is_fine() && self.missing == Some(0) && self.left_out.is_empty(),
            summary: self.summary(),
            reading: self.reading.clone(),
            base: self.base,
            has_left_out: !self.left_out.is_empty(),
            patterns: self.patterns().collect(),
            distinct: self.distinct,
            groups: groups.into_iter().map(shown).filter(|shown| shown.count > 0).collect(),
        }
    }
}
