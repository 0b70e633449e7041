//! Fetches the solutions of any selection by index, in slices.

use std::task::Poll;

use super::{Index, Selection, Walk, checkpoint_index::CheckpointIndex};
use crate::{puzzle::board::Placement, puzzle::effort::Effort};

/// A walk through every solution of this many open rows takes about a second.
pub(crate) const MOST_WALKED_ROWS: usize = 14;
/// Walking past this many solutions costs less than a look-up.
const NEAR: u64 = 32;

enum Source {
    Index(Index),
    Checkpoints(Box<CheckpointIndex>),
}

/// Who counts the total.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CountedBy {
    /// The list, until a worker answers.
    Either,
    Workers,
    /// The list, since a worker has failed.
    Itself,
    /// The reader has stopped it.
    Nobody,
}

pub(crate) struct SolutionList {
    selection: Selection,
    source: Source,
    /// Where the last fetch ended, and the index of the solution that comes next there.
    cursor: Option<(Walk, u64)>,
    counted_by: CountedBy,
}

impl SolutionList {
    pub(crate) fn new(selection: Selection) -> Self {
        let source = if !selection.unique
            && let Ok(index) = Index::new(&selection.pins)
        {
            Source::Index(index)
        } else {
            Source::Checkpoints(CheckpointIndex::new(selection).into())
        };
        Self { selection, source, cursor: None, counted_by: CountedBy::Either }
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
        if is_whole { Some(self.known()) } else { None }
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

    /// Whether its total is in reach, and not yet counted.
    pub(crate) fn lacks_total(&self) -> bool {
        self.is_bounded() && self.total().is_none()
    }

    /// Whether it lacks an index that takes seconds to build.
    pub(crate) fn lacks_long_index(&self) -> bool {
        self.lacks_total() && self.selection.open_rows() > MOST_WALKED_ROWS
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.counted_by == CountedBy::Nobody
    }

    pub(crate) fn stop(&mut self) {
        if self.lacks_long_index() {
            self.counted_by = CountedBy::Nobody;
        }
    }

    pub(crate) fn go_on(&mut self) {
        if self.is_stopped() {
            self.counted_by = CountedBy::Either;
        }
    }

    fn wants_workers(&self) -> bool {
        self.lacks_long_index() && matches!(self.counted_by, CountedBy::Either | CountedBy::Workers)
    }

    /// The parts of its index that are worth a worker.
    pub(crate) fn parts_wanted(&self) -> Vec<usize> {
        match &self.source {
            Source::Index(index) if self.wants_workers() => index.parts_wanted().collect(),
            _ => Vec::new(),
        }
    }

    /// With no counts, the worker has failed.
    pub(crate) fn take_part(&mut self, part: usize, counts: Option<Vec<u64>>) {
        if !self.wants_workers() {
            return;
        }
        if let (Source::Index(index), Some(counts)) = (&mut self.source, counts) {
            self.counted_by = CountedBy::Workers;
            index.take_part(part, counts);
        } else {
            self.counted_by = CountedBy::Itself;
        }
    }

    /// Whether it has a total to count for itself.
    pub(crate) fn is_counting(&self) -> bool {
        self.lacks_total() && matches!(self.counted_by, CountedBy::Either | CountedBy::Itself)
    }

    /// Does one slice of the work towards knowing `enough` solutions.
    pub(crate) fn grow(&mut self, enough: u64) {
        match &mut self.source {
            Source::Index(_) if self.counted_by == CountedBy::Workers => {}
            Source::Index(index) => index.grow(),
            Source::Checkpoints(checkpoints) => checkpoints.grow(enough, &mut Effort::slice()),
        }
    }

    /// Does one slice of work, and returns the solution at `index` once it is found.
    pub(crate) fn seek(&mut self, index: u64) -> Option<Placement> {
        if index >= self.known() {
            self.go_on();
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
        let (walk, next) = self.cursor.as_mut()?;
        let mut effort = Effort::slice();
        while let Poll::Ready(Some(solution)) = walk.next(&mut effort) {
            *next += 1;
            if *next > index {
                return Some(solution);
            }
        }
        None
    }
}
