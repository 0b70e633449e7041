//! A verdict cut down to what the page shows.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Cause, Fault, MOST_SHOWN, Replay, Subject, Verdict, bugs::RIGHT};
use crate::board::{Packed, Placement};

/// The right search is drawn beside a log up to this many placings, or as many as the log has. All of n = 10 has 35,538.
const MOST_RIGHT_PLACINGS: usize = 40_000;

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
    /// Whether the user should look at how the text was read.
    pub(crate) is_reading_doubtful: bool,
    pub(crate) causes: Vec<Cause>,
    /// On a crash, on symmetry, and on what to try next.
    pub(crate) remarks: Vec<String>,
    /// An empty board of the size that was judged, unless that is too large to draw.
    pub(crate) board: Option<Packed>,
    pub(crate) log: Option<LogReport>,
    pub(crate) distinct: u64,
    /// The groups that have any boards, worst first. A log and a count have none.
    pub(crate) groups: Vec<ShownGroup>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LogReport {
    pub(crate) replay: Rc<Replay>,
    pub(crate) fault: Option<Fault>,
    pub(crate) right: Rc<Replay>,
    pub(crate) is_right_whole: bool,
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
                        finding: tr!("Missing: {solution}.", solution),
                    })
                    .collect(),
            },
            _ => ShownGroup {
                group,
                count: self.members(group).count() as u64,
                boards: self
                    .members(group)
                    .take(MOST_SHOWN)
                    .map(|index| ShownBoard {
                        number: index as u64 + 1,
                        queens: self.boards.get(index).into(),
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
            is_complete: self.is_complete() && self.left_out.is_empty() && !self.may_need_size,
            summary: self.summary(),
            reading: self.reading.clone(),
            base: self.base,
            is_reading_doubtful: !self.left_out.is_empty() || self.may_need_size,
            causes: self.causes.clone(),
            remarks: self.closing_remarks().collect(),
            board: (!matches!(self.subject, Subject::LongList(_))).then(|| Placement::empty(self.boards.size()).into()),
            log: self.log_report(),
            distinct: self.distinct,
            groups: groups
                .into_iter()
                .map(shown)
                .filter(|shown| !shown.boards.is_empty() && matches!(self.subject, Subject::Boards))
                .collect(),
        }
    }

    fn log_report(&self) -> Option<LogReport> {
        let Subject::Log { replay, fault, .. } = &self.subject else {
            return None;
        };
        let most = MOST_RIGHT_PLACINGS.max(replay.placings() + 1);
        let right = RIGHT.replay(replay.size(), replay.order(), most);
        Some(LogReport {
            replay: replay.clone().into(),
            fault: fault.clone(),
            is_right_whole: right.placings() < most,
            right: right.into(),
        })
    }
}
