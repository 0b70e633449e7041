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
    /// Those that have any boards, worst first. There is at least one.
    pub(crate) exhibits: Vec<Exhibit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Exhibit {
    pub(crate) group: Group,
    pub(crate) count: u64,
    /// The first of them, each with its number and a sentence on it.
    pub(crate) boards: Vec<(u64, Packed, String)>,
}

impl Verdict {
    pub(crate) fn report(&self) -> Report {
        let exhibit = |group| match group {
            Group::Missing => Exhibit {
                group,
                count: self.missing.unwrap_or(0),
                boards: (1..)
                    .zip(&self.first_missing)
                    .map(|(number, &solution)| {
                        (number, solution.into(), format!("Missing: {solution}."))
                    })
                    .collect(),
            },
            _ => Exhibit {
                group,
                count: self.members(group).count() as u64,
                boards: self
                    .members(group)
                    .take(MOST_SHOWN)
                    .map(|(index, board)| {
                        (index as u64 + 1, board.queens.into(), self.finding(index))
                    })
                    .collect(),
            },
        };
        // Someone who pastes one good board wants to see it, and not the 91 others.
        let [fourth, fifth] = if self.boards.len() == 1 {
            [Group::Valid, Group::Missing]
        } else {
            [Group::Missing, Group::Valid]
        };
        let groups = [
            Group::Clashing,
            Group::Unfinished,
            Group::Repeated,
            fourth,
            fifth,
        ];
        Report {
            is_fine: self.is_fine(false),
            is_complete: self.is_fine(true) && self.left_out.is_empty(),
            summary: self.summary(),
            reading: self.reading.clone(),
            base: self.base,
            has_left_out: !self.left_out.is_empty(),
            patterns: self
                .patterns
                .iter()
                .map(|pattern| pattern.told().to_owned())
                .collect(),
            distinct: self.distinct,
            exhibits: groups
                .into_iter()
                .map(exhibit)
                .filter(|exhibit| exhibit.count > 0)
                .collect(),
        }
    }
}
