//! Finds the k-th solution with none stored.
//!
//! It counts the solutions under each way to fill the first three open rows. A look-up picks the
//! prefix that holds k, and goes down from it a row at a time, counting each subtree on the way.

use std::fmt;

use super::{
    PartialSolution, Selection,
    count::{Kernel, KernelCount},
};
use crate::{
    board::{Error, MOST_INDEXED_ROWS, Placement},
    search::Effort,
};

const PREFIX_ROWS: usize = 3;

/// Looks up the k-th solution, in the order of [`Search`](crate::Search), without listing those before it.
///
/// It counts only as far as a look-up needs, on the calling thread, and keeps the counts for the next one.
/// Counting to the end takes a few seconds with 17 open rows.
///
/// ```
/// use nqueens::{Index, Placement, Size};
///
/// let mut index = Index::new(&Placement::empty(Size::new(4)?))?;
/// assert_eq!(index.get(1).map(|queens| queens.to_string()).as_deref(), Some("c4 a3 d2 b1"));
/// assert_eq!(index.get(2), None);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Index {
    /// In the order of the search.
    prefixes: Vec<PartialSolution>,
    /// The solutions before each prefix, and then after the last one, as far as they are counted.
    before: Vec<u64>,
    /// With no pins, the second half of the prefixes mirrors the first.
    is_symmetric: bool,
    counting: Option<KernelCount>,
    kernel: Kernel,
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").finish_non_exhaustive()
    }
}

impl Index {
    /// An index of the solutions that contain `pins`. There are none if two pins attack each other.
    /// It fails if the pins leave more than 17 rows open.
    pub fn new(pins: &Placement) -> Result<Self, Error> {
        let open_rows = Selection::containing(*pins).open_rows();
        if open_rows > MOST_INDEXED_ROWS {
            return Err(Error::TooManyOpenRows(open_rows));
        }
        let mut prefixes = Vec::from_iter(PartialSolution::of(pins));
        for _ in 0..PREFIX_ROWS.min(open_rows) {
            prefixes = prefixes.iter().flat_map(|prefix| prefix.children()).collect();
        }
        Ok(Self { prefixes, before: vec![0], is_symmetric: pins.is_empty(), counting: None, kernel: Kernel::default() })
    }

    /// How many solutions are counted so far.
    pub(crate) fn known(&self) -> u64 {
        self.before[self.before.len() - 1]
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.before.len() > self.prefixes.len()
    }

    /// How much of the work is done.
    pub(crate) fn thousandths(&self) -> u32 {
        let to_count = self.prefixes.len() / if self.is_symmetric { 2 } else { 1 };
        (self.before.len() * 1000 / (to_count + 1)).min(1000) as u32
    }

    /// Does one slice of the counting.
    pub(crate) fn grow(&mut self) {
        let mut effort = Effort::slice();
        while !effort.is_spent() && !self.is_whole() {
            self.count_next_prefix(&mut effort);
        }
    }

    fn count_next_prefix(&mut self, effort: &mut Effort) {
        let next = self.before.len() - 1;
        let prefix = self.prefixes[next];
        let mirror = self.prefixes.len() - 1 - next;
        let count = match self.is_symmetric && mirror < next {
            true => Some(self.before[mirror + 1] - self.before[mirror]),
            false => self.counting.get_or_insert_with(|| KernelCount::of(prefix)).work(&mut self.kernel, effort),
        };
        if let Some(count) = count {
            self.counting = None;
            self.before.push(self.known() + count);
        }
    }

    /// The solution at `index`, from 0, or `None` past the last.
    pub fn get(&mut self, index: u64) -> Option<Placement> {
        while index >= self.known() && !self.is_whole() {
            self.grow();
        }
        let at = self.before.partition_point(|&before| before <= index) - 1;
        let (mut partial, mut rest) = (*self.prefixes.get(at)?, index - self.before[at]);
        while partial.empty_rows != 0 {
            partial = partial.children().find(|&child| {
                let count = KernelCount::of(child).finish(&mut self.kernel);
                rest.checked_sub(count).map(|after| rest = after).is_none()
            })?;
        }
        Some(partial.queens())
    }

    /// The reverse of `get`, once the index is whole.
    pub(crate) fn find(&mut self, solution: &Placement) -> Option<u64> {
        let leads_there = |partial: &PartialSolution| partial.queens().queens().all(|queen| solution.contains(queen));
        let at = self.prefixes.iter().position(leads_there)?;
        let (mut partial, mut index) = (self.prefixes[at], *self.before.get(at)?);
        while partial.empty_rows != 0 {
            partial = partial.children().find(|child| {
                let is_on_the_way = leads_there(child);
                if !is_on_the_way {
                    index += KernelCount::of(*child).finish(&mut self.kernel);
                }
                is_on_the_way
            })?;
        }
        Some(index)
    }
}
