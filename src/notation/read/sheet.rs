//! A text with its prose taken out: runs of numbers and marks, and where each stood.

use std::{cell::Cell, collections::BTreeMap};

use super::marks::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Item {
    Number(u8),
    Mark(Mark),
    /// `-1`, `None` and the like: no queen here.
    Absent,
}

impl Item {
    pub(super) fn mark(self) -> Option<Mark> {
        match self {
            Self::Mark(mark) => Some(mark),
            _ => None,
        }
    }

    pub(super) fn number(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Items apart by spaces or commas.
    Spaced,
    /// Items in one word.
    Joined,
    /// Digits in one word.
    Digits,
    /// A number on each line.
    Stacked,
    Square,
    Fen,
}

/// What has gone by since the text began. Only differences matter, so the counts may wrap.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Passed {
    pub(super) brackets: u16,
    /// Ends of lines, but for those within a list that goes on.
    pub(super) lines: u16,
    /// Blank lines and titles.
    pub(super) pauses: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) shape: Shape,
    pub(super) start: u32,
    pub(super) len: u32,
    /// From 1.
    pub(super) line: u32,
    pub(super) passed: Passed,
    /// Whether prose shares its line.
    pub(super) is_wordy: bool,
    pub(super) is_used: Cell<bool>,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub(super) runs: Vec<Run>,
    pub(super) items: Vec<Item>,
    /// Labels showed that pairs began with their column. They are stored row first.
    pub(super) had_columns_first: bool,
    /// The first sign that the text would be misread, such as a board that is cut short.
    pub(super) flaw: Option<String>,
}

impl Sheet {
    pub(super) fn items(&self, run: &Run) -> &[Item] {
        &self.items[run.start as usize..][..run.len as usize]
    }

    /// The runs that a reader wants, in order.
    pub(super) fn select(&self, is_wanted: impl Fn(&Run, &[Item]) -> bool) -> Vec<&Run> {
        self.runs
            .iter()
            .filter(|run| is_wanted(run, self.items(run)))
            .collect()
    }
}

/// Splits runs where more stands between two of them than is usual in this text.
pub(super) fn groups<'a, 'b>(runs: &'a [&'b Run]) -> impl Iterator<Item = &'a [&'b Run]> {
    let gap = |a: &Run, b: &Run| {
        let (a, b) = (a.passed, b.passed);
        [
            b.brackets.wrapping_sub(a.brackets),
            (b.lines != a.lines).into(),
            (b.pauses != a.pauses).into(),
        ]
    };
    let least = |of: usize| {
        runs.windows(2)
            .map(|pair| gap(pair[0], pair[1])[of])
            .min()
            .unwrap_or(0)
    };
    let usual = [least(0), least(1), least(2)];
    runs.chunk_by(move |a, b| gap(a, b) == usual)
}

/// The value that occurs most often. Of equals, the greatest.
pub(super) fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0_usize) += 1);
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(value, _)| value)
}
