//! A text with its prose taken out: sequences of numbers and marks, and where each stood.

use std::{cell::Cell, collections::BTreeMap, ops::Range};

use super::{ReadError, marks::Mark};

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

/// How a sequence was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Items separated by spaces or commas.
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

/// How many separators of each kind came before a sequence. Only differences matter, so the counts may wrap.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Separators {
    pub(super) brackets: u8,
    /// Stretches of blank lines and titles.
    pub(super) breaks: u8,
    /// Ends of lines, except those within a wrapped list.
    pub(super) lines: u16,
}

/// Items that belong together, such as a row, a list or a pair.
#[derive(Clone, Debug)]
pub(super) struct Sequence {
    pub(super) shape: Shape,
    pub(super) start: u32,
    pub(super) len: u32,
    /// From 1.
    pub(super) line: u32,
    pub(super) separators: Separators,
    /// Whether prose shares its line.
    pub(super) has_prose: bool,
    /// Whether a parser has had it.
    pub(super) is_taken: Cell<bool>,
}

impl Sequence {
    pub(super) fn lines(&self) -> Range<u32> {
        self.line..self.line + if self.shape == Shape::Stacked { self.len } else { 1 }
    }
}

#[derive(Default)]
pub(super) struct Scanned {
    pub(super) sequences: Vec<Sequence>,
    pub(super) items: Vec<Item>,
    /// Labels showed that pairs began with their column. They are stored row first.
    pub(super) had_columns_first: bool,
    /// Each queen was her own number. They are stored as 1.
    pub(super) had_numbered_queens: bool,
    /// The first sign that the text would be misread, such as a board that is cut short.
    pub(super) error: Option<ReadError>,
}

impl Scanned {
    pub(super) fn items(&self, sequence: &Sequence) -> &[Item] {
        &self.items[sequence.start as usize..][..sequence.len as usize]
    }

    /// The sequences that a parser wants, of those that no other has had.
    pub(super) fn select(&self, is_wanted: impl Fn(&Sequence, &[Item]) -> bool) -> Vec<&Sequence> {
        let left = self.sequences.iter().filter(|sequence| !sequence.is_taken.get());
        left.filter(|sequence| is_wanted(sequence, self.items(sequence))).collect()
    }
}

/// Groups sequences, starting a new group wherever there are more separators than usual in this text.
pub(super) fn groups<'a, 'b>(sequences: &'a [&'b Sequence]) -> impl Iterator<Item = &'a [&'b Sequence]> {
    let gap = |a: &Sequence, b: &Sequence| {
        let (a, b) = (a.separators, b.separators);
        [b.brackets.wrapping_sub(a.brackets), (b.lines != a.lines).into(), (b.breaks != a.breaks).into()]
    };
    let least = |of: usize| sequences.windows(2).map(|pair| gap(pair[0], pair[1])[of]).min().unwrap_or(0);
    let usual = [least(0), least(1), least(2)];
    sequences.chunk_by(move |a, b| gap(a, b) == usual)
}

/// The value that occurs most often. Of equals, the greatest.
pub(super) fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0_usize) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}

/// Keeps the values that have the commonest key.
pub(super) fn keep_commonest<T, K: Ord>(values: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let usual = commonest(values.iter().map(&key));
    values.retain(|value| Some(key(value)) == usual);
}
