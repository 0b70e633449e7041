//! Any selection of solutions, by number.

use std::task::Poll;

use super::{Index, Selection, Walk, stream::Stream};
use crate::{board::Placement, search::Effort};

/// A walk through every solution of this many open rows takes about a second.
pub(crate) const MOST_WALKED_ROWS: usize = 14;
/// Walking past this many solutions costs less than a look-up.
const NEAR: u64 = 32;

enum Source {
    Index(Index),
    Stream(Box<Stream>),
}

pub(crate) struct SolutionList {
    selection: Selection,
    source: Source,
    /// Where the last fetch ended, and the index of the solution that comes next there.
    cursor: Option<(Walk, u64)>,
}

impl SolutionList {
    pub(crate) fn new(selection: Selection) -> Self {
        let index = (!selection.unique)
            .then(|| Index::new(&selection.pins))
            .flatten();
        let source = index.map_or_else(
            || Source::Stream(Stream::new(selection).into()),
            Source::Index,
        );
        Self {
            selection,
            source,
            cursor: None,
        }
    }

    pub(crate) fn selection(&self) -> Selection {
        self.selection
    }

    /// How many solutions can be fetched so far.
    pub(crate) fn known(&self) -> u64 {
        match &self.source {
            Source::Index(index) => index.known(),
            Source::Stream(stream) => stream.known(),
        }
    }

    pub(crate) fn total(&self) -> Option<u64> {
        let is_whole = match &self.source {
            Source::Index(index) => index.is_whole(),
            Source::Stream(stream) => stream.is_whole(),
        };
        is_whole.then(|| self.known())
    }

    /// Whether the total is only seconds away. If not, solutions are found as they are wanted.
    pub(crate) fn is_bounded(&self) -> bool {
        matches!(self.source, Source::Index(_)) || self.selection.open_rows() <= MOST_WALKED_ROWS
    }

    /// How much of the way to the total is done, where that can be told.
    pub(crate) fn thousandths(&self) -> Option<u32> {
        match &self.source {
            Source::Index(index) => Some(index.thousandths()),
            Source::Stream(_) => None,
        }
    }

    /// Does one slice of the work towards knowing `enough` solutions.
    pub(crate) fn grow(&mut self, enough: u64) {
        match &mut self.source {
            Source::Index(index) => index.grow(),
            Source::Stream(stream) => stream.grow(enough, &mut Effort::slice()),
        }
    }

    /// Does one slice of the way to the solution at `index`, and returns it on arriving.
    pub(crate) fn seek(&mut self, index: u64) -> Option<Placement> {
        if index >= self.known() {
            self.grow(index + 1);
            return None;
        }
        let behind = self
            .cursor
            .as_ref()
            .and_then(|(_, next)| index.checked_sub(*next));
        let landmark = match &mut self.source {
            Source::Index(_) if behind.is_some_and(|behind| behind < NEAR) => None,
            Source::Index(source) => source.get(index).map(|solution| (index, solution)),
            Source::Stream(stream) => stream
                .landmark(index)
                .filter(|(at, _)| behind.is_none_or(|behind| index - at < behind)),
        };
        if let Some((at, solution)) = landmark {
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
