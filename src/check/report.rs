//! A verdict as data. It has no words, so a worker can make it and the page can say it in any language.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Cause, Fault, Group, Replay,
    answer::Answer,
    output::{Crash, LogForm, Quote},
    symmetry::Pattern,
};
use crate::{
    check::notation::Account,
    puzzle::board::{Packed, Placement, Size},
};

/// The most boards of one kind that are drawn or listed.
pub(super) const MOST_SHOWN: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) n: u32,
    /// Whether the text must hold every solution.
    pub(crate) needs_all: bool,
    pub(crate) crash: Option<Crash>,
    /// How the answer's boards were read, if it has any.
    pub(crate) account: Option<Account>,
    /// The groups that have any boards, worst first.
    pub(crate) groups: Vec<ShownGroup>,
    /// Of a board too large to draw: the first pairs of queens that attack each other, as the text counts them.
    pub(crate) far_clashes: Vec<[(u32, u32); 2]>,
    pub(crate) counts: Vec<JudgedCount>,
    pub(crate) log: Option<LogReport>,
    /// Of the answer's boards or, with none, of those that the log reaches.
    pub(crate) distinct: u64,
    pub(crate) missing: Option<u64>,
    pub(crate) cause: Option<Cause>,
    pub(crate) pattern: Option<Pattern>,
    /// The other sizes of which the text has boards, all of them right.
    pub(crate) other_sizes: Vec<u8>,
    pub(crate) has_unread_moves: bool,
    pub(crate) left_out: Vec<u32>,
    pub(crate) tail: Option<Quote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct JudgedCount {
    pub(crate) line: u32,
    pub(crate) n: u8,
    pub(crate) claimed: u64,
    pub(crate) right: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LogReport {
    pub(crate) form: LogForm,
    pub(crate) base: u8,
    pub(crate) has_tries: bool,
    pub(crate) replay: Arc<Replay>,
    /// Only one that makes the program wrong.
    pub(crate) fault: Option<Fault>,
    /// A right search to draw beside it, or its start.
    pub(crate) right: Arc<Replay>,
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
    pub(crate) line: u32,
    pub(crate) queens: Packed,
    /// The number and the line of the first board just like it.
    pub(crate) first_alike: (u64, u32),
}

impl JudgedCount {
    pub(super) fn is_right(self) -> bool {
        self.claimed == self.right
    }
}

impl Report {
    /// The board that was judged. For one too large to draw, the largest that can be.
    pub(crate) fn size(&self) -> Size {
        Size::of(self.n).unwrap_or(Size::MAX)
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.log.as_ref()?.fault.as_ref()
    }

    pub(crate) fn wrong_counts(&self) -> impl Iterator<Item = &JudgedCount> {
        self.counts.iter().filter(|count| !count.is_right())
    }

    /// Whether the text has boards or counts, and not only moves.
    pub(super) fn has_answer(&self) -> bool {
        self.account.is_some() || !self.counts.is_empty()
    }

    /// The last count for the size that was judged.
    pub(super) fn own_count(&self) -> Option<JudgedCount> {
        self.counts.iter().copied().rfind(|count| u32::from(count.n) == self.n)
    }

    /// The first wrong count, or else that for the size that was judged, or else the last.
    pub(crate) fn main_count(&self) -> Option<&JudgedCount> {
        let own = self.counts.iter().find(|count| u32::from(count.n) == self.n);
        self.wrong_counts().next().or(own).or(self.counts.last())
    }

    pub(crate) fn count_of(&self, group: Group) -> u64 {
        self.groups.iter().find(|shown| shown.group == group).map_or(0, |shown| shown.count)
    }

    pub(crate) fn has_wrong_boards(&self) -> bool {
        let wrong = [Group::Clashing, Group::Unfinished, Group::Repeated];
        wrong.into_iter().any(|group| self.count_of(group) > 0) || !self.far_clashes.is_empty()
    }

    /// Whether nothing in the text is wrong. Solutions may be missing.
    pub(crate) fn is_fine(&self) -> bool {
        self.crash.is_none()
            && self.fault().is_none()
            && self.wrong_counts().next().is_none()
            && !self.has_wrong_boards()
    }

    pub(crate) fn is_right(&self) -> bool {
        self.is_fine() && (!self.needs_all || self.missing == Some(0))
    }

    /// Whether it is right, and accounts for every solution.
    pub(crate) fn is_complete(&self) -> bool {
        self.is_right() && (self.missing == Some(0) || !self.counts.is_empty())
    }

    /// Whether the program set out to print every solution, so that those that it lacks are worth showing.
    pub(crate) fn lists_missing(&self) -> bool {
        let has_right_count = self.main_count().is_some_and(|count| count.is_right());
        let is_list =
            self.account.is_some_and(|account| account.count > 1) && !has_right_count && !self.has_unread_moves;
        self.account.is_some() && (self.needs_all || is_list || self.fault().is_some())
    }

    /// Whether the program reports that it found nothing, and no log shows why.
    pub(crate) fn is_empty_answer(&self) -> bool {
        let finds_none = self.wrong_counts().next().is_some_and(|count| count.claimed == 0);
        finds_none && self.account.is_none() && self.log.is_none() && self.crash.is_none()
    }
}

impl ShownGroup {
    /// `None` if the answer has no board of this group.
    pub(super) fn of(group: Group, answer: &Answer) -> Option<Self> {
        let shown = |index: usize| {
            let first = answer.duplicate_of(index).unwrap_or(index);
            ShownBoard {
                number: index as u64 + 1,
                line: answer.boards.line(index),
                queens: answer.boards.get(index).into(),
                first_alike: (first as u64 + 1, answer.boards.line(first)),
            }
        };
        let boards = Vec::from_iter(answer.members(group).take(MOST_SHOWN).map(shown));
        if boards.is_empty() {
            return None;
        }
        Some(Self { group, count: answer.members(group).count() as u64, boards })
    }

    pub(super) fn of_missing(count: u64, first: &[Placement]) -> Self {
        let shown = |(number, &solution): (u64, &Placement)| ShownBoard {
            number,
            line: 0,
            queens: solution.into(),
            first_alike: (number, 0),
        };
        Self { group: Group::Missing, count, boards: (1..).zip(first).map(shown).collect() }
    }
}
