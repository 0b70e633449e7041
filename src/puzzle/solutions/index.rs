//! Finds the k-th solution with none stored.
//!
//! It counts the solutions under each way to fill the first three open rows. A look-up picks the
//! prefix that holds k, and goes down from it a row at a time, counting each subtree on the way.

use std::{collections::BTreeMap, fmt};

use super::{
    PartialSolution, Selection,
    count::{Kernel, KernelCount},
};
use crate::{
    puzzle::board::{Error, MOST_INDEXED_ROWS, Placement},
    puzzle::effort::Effort,
};

const PREFIX_ROWS: usize = 3;
/// The prefixes that a worker counts in one go: about a tenth of a second at n = 17.
const PART: usize = 32;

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
    /// The parts that were counted elsewhere, by their number.
    parts: BTreeMap<usize, Vec<u64>>,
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
        Ok(Self {
            prefixes,
            before: vec![0],
            is_symmetric: pins.is_empty(),
            counting: None,
            parts: BTreeMap::new(),
            kernel: Kernel::default(),
        })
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
        (self.before.len() * 1000 / (self.to_count() + 1)).min(1000) as u32
    }

    /// Does one slice of the counting.
    pub(crate) fn grow(&mut self) {
        let mut effort = Effort::slice();
        while !effort.is_spent() && !self.is_whole() {
            self.count_next_prefix(&mut effort);
        }
    }

    /// How many prefixes have no earlier mirror image.
    fn to_count(&self) -> usize {
        self.prefixes.len().div_ceil(if self.is_symmetric { 2 } else { 1 })
    }

    /// The next prefix's count, if it takes no counting.
    fn ready_count(&self) -> Option<u64> {
        let next = self.before.len() - 1;
        match self.prefixes.len().checked_sub(next + 1)? {
            mirror if next >= self.to_count() => Some(self.before[mirror + 1] - self.before[mirror]),
            _ => self.parts.get(&(next / PART))?.get(next % PART).copied(),
        }
    }

    fn count_next_prefix(&mut self, effort: &mut Effort) {
        let prefix = self.prefixes[self.before.len() - 1];
        let count = self
            .ready_count()
            .or_else(|| self.counting.get_or_insert_with(|| KernelCount::of(prefix)).work(&mut self.kernel, effort));
        if let Some(count) = count {
            self.counting = None;
            self.before.push(self.known() + count);
        }
    }

    /// The numbers of the parts that are still to be counted, in order.
    pub(crate) fn parts_wanted(&self) -> impl Iterator<Item = usize> {
        let first = if self.before.len() > self.to_count() { usize::MAX } else { (self.before.len() - 1) / PART };
        (first..self.to_count().div_ceil(PART)).filter(|part| !self.parts.contains_key(part))
    }

    pub(crate) fn take_part(&mut self, part: usize, counts: Vec<u64>) {
        self.parts.insert(part, counts);
        while self.ready_count().is_some() {
            self.count_next_prefix(&mut Effort::slice());
        }
    }

    /// Each call does one slice of counting a part, and the last returns the count under each of its prefixes.
    pub(crate) fn part_counter(mut self, part: usize) -> impl FnMut() -> Option<Vec<u64>> {
        self.prefixes = self.prefixes.chunks(PART).nth(part).unwrap_or_default().to_vec();
        self.is_symmetric = false;
        move || {
            self.grow();
            let counts = self.before.windows(2).map(|pair| pair[1] - pair[0]);
            if self.is_whole() { Some(counts.collect()) } else { None }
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
            let mut children = partial.children();
            partial = loop {
                let child = children.next()?;
                let count = KernelCount::of(child).finish(&mut self.kernel);
                if rest < count {
                    break child;
                }
                rest -= count;
            };
        }
        Some(partial.queens())
    }

    /// The reverse of `get`, once the index is whole.
    pub(crate) fn find(&mut self, solution: &Placement) -> Option<u64> {
        let leads_there = |partial: &PartialSolution| partial.queens().queens().all(|queen| solution.contains(queen));
        let at = self.prefixes.iter().position(leads_there)?;
        let (mut partial, mut index) = (self.prefixes[at], *self.before.get(at)?);
        while partial.empty_rows != 0 {
            for child in partial.children().take_while(|child| !leads_there(child)) {
                index += KernelCount::of(child).finish(&mut self.kernel);
            }
            partial = partial.children().find(leads_there)?;
        }
        Some(index)
    }
}
