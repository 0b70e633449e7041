//! Fetches the solutions of any selection by index, in slices.

use std::task::Poll;

use super::{Index, Selection, Walk, checkpoint_index::CheckpointIndex};
use crate::{board::Placement, search::Effort};

/// A walk through every solution of this many open rows takes about a second.
pub(crate) const MOST_WALKED_ROWS: usize = 14;
/// Walking past this many solutions costs less than a look-up.
const NEAR: u64 = 32;

enum Source {
    Index(Index),
    Checkpoints(Box<CheckpointIndex>),
}

pub(crate) struct SolutionList {
    selection: Selection,
    source: Source,
    /// Where the last fetch ended, and the index of the solution that comes next there.
    cursor: Option<(Walk, u64)>,
    /// Whether workers have taken over the counting.
    is_helped: bool,
}

impl SolutionList {
    pub(crate) fn new(selection: Selection) -> Self {
        let index = (!selection.unique).then(|| Index::new(&selection.pins).ok()).flatten();
        let source = index.map_or_else(|| Source::Checkpoints(CheckpointIndex::new(selection).into()), Source::Index);
        Self { selection, source, cursor: None, is_helped: false }
    }

    pub(crate) fn selection(&self) -> Selection {
        self.selection
    }

    /// How many solutions can be fetched so far.
    pub(crate) fn known(&self) -> u64 {
        match &self.source {
            Source::Index(index) => index.known(),
            Source::Checkpoints(checkpoints) => checkpoints.known(),
        }
    }

    pub(crate) fn total(&self) -> Option<u64> {
        let is_whole = match &self.source {
            Source::Index(index) => index.is_whole(),
            Source::Checkpoints(checkpoints) => checkpoints.is_whole(),
        };
        is_whole.then(|| self.known())
    }

    /// Whether the total can be counted in seconds. If not, solutions are found on demand.
    pub(crate) fn is_bounded(&self) -> bool {
        matches!(self.source, Source::Index(_)) || self.selection.open_rows() <= MOST_WALKED_ROWS
    }

    /// The progress of counting the total, if it is known.
    pub(crate) fn thousandths(&self) -> Option<u32> {
        match &self.source {
            Source::Index(index) => Some(index.thousandths()),
            Source::Checkpoints(_) => None,
        }
    }

    /// The parts of its index that are worth a worker.
    pub(crate) fn parts_wanted(&self) -> Vec<usize> {
        match &self.source {
            Source::Index(index) if self.selection.open_rows() > MOST_WALKED_ROWS => index.parts_wanted().collect(),
            _ => Vec::new(),
        }
    }

    /// With no counts, the worker has failed, and the list goes back to counting for itself.
    pub(crate) fn take_part(&mut self, part: usize, counts: Option<Vec<u64>>) {
        self.is_helped = counts.is_some();
        if let (Source::Index(index), Some(counts)) = (&mut self.source, counts) {
            index.take_part(part, counts);
        }
    }

    /// Whether it has a total to count, and no worker is doing that.
    pub(crate) fn is_counting(&self) -> bool {
        self.is_bounded() && self.total().is_none() && !self.is_helped
    }

    /// Does one slice of the work towards knowing `enough` solutions.
    pub(crate) fn grow(&mut self, enough: u64) {
        match &mut self.source {
            Source::Index(_) if self.is_helped => {}
            Source::Index(index) => index.grow(),
            Source::Checkpoints(checkpoints) => checkpoints.grow(enough, &mut Effort::slice()),
        }
    }

    /// Does one slice of work, and returns the solution at `index` once it is found.
    pub(crate) fn seek(&mut self, index: u64) -> Option<Placement> {
        if index >= self.known() {
            self.grow(index + 1);
            return None;
        }
        let behind = self.cursor.as_ref().and_then(|(_, next)| index.checked_sub(*next));
        let checkpoint = match &mut self.source {
            Source::Index(_) if behind.is_some_and(|behind| behind < NEAR) => None,
            Source::Index(source) => source.get(index).map(|solution| (index, solution)),
            Source::Checkpoints(checkpoints) => {
                checkpoints.checkpoint(index).filter(|(at, _)| behind.is_none_or(|behind| index - at < behind))
            }
        };
        if let Some((at, solution)) = checkpoint {
            self.cursor = Some((Walk::starting_at(self.selection, &solution), at));
        }
        let ((walk, next), mut effort) = (self.cursor.as_mut()?, Effort::slice());
        while let Poll::Ready(Some(solution)) = walk.next(&mut effort) {
            *next += 1;
            if *next > index {
                return Some(solution);
            }
        }
        None
    }
}
