//! Counts all the solutions of a board, fast.
//!
//! The work is split into jobs by the queens on the board's edge (`border`). Each job turns the
//! board to its cheapest side, is cut down to 16 columns (`window`), and is searched a vector of partial solutions
//! at a time (`kernel`), or by `plain` code if the kernel fails its self-test.
//! `symmetric` finds the few solutions that a turn leaves unchanged.

mod border;
mod kernel;
mod symmetric;
#[cfg(test)]
mod tests;
mod window;

use std::{iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

use self::border::Border;
pub(super) use self::{kernel::Kernel, window::KernelCount};
use crate::{
    puzzle::board::{Error, Size},
    puzzle::effort::Effort,
};

/// How many solutions there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Count {
    /// All of them.
    pub total: u64,
    /// With turns and mirror images counted as one.
    pub unique: u64,
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { total: self.total.saturating_add(other.total), unique: self.unique.saturating_add(other.unique) }
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Self::add)
    }
}

/// Counts the solutions of a board, on the calling thread. It fails above 25×25.
///
/// Each size takes about eight times as long as the one before.
///
/// ```
/// let count = nqueens::count(nqueens::Size::new(8)?)?;
/// assert_eq!((count.total, count.unique), (92, 12));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn count(size: Size) -> Result<Count, Error> {
    if size > Size::LARGEST_COUNTABLE {
        return Err(Error::Uncountable(size.to_string()));
    }
    Ok(Counter::of_board(size).finish())
}

/// Reads a board size that can be counted.
pub fn countable_size(text: &str) -> Result<Size, Error> {
    let size = text.parse().ok().filter(|&size| size <= Size::LARGEST_COUNTABLE);
    size.ok_or_else(|| Error::Uncountable(text.trim().to_owned()))
}

/// A part of a count that needs nothing from the others: the solutions whose border is this one,
/// or a turn or mirror image of it. The jobs' counts add up.
#[derive(Clone, Copy, Debug)]
pub struct CountJob(Border);

impl CountJob {
    /// Part `index`, from 0, of a board's jobs in `parts` parts. It is the same on every run.
    pub fn shard(size: Size, index: usize, parts: usize) -> Vec<Self> {
        // Neighbouring jobs cost about the same, so dealing them out in turn evens the shards.
        Border::one_of_each_family(size).skip(index).step_by(parts.max(1)).map(Self).collect()
    }

    fn kernel_count(self) -> KernelCount {
        let partials = self.0.images().map(Border::partial);
        KernelCount::of(partials.into_iter().min_by_key(window::cost).unwrap_or(partials[0]))
    }

    fn count(self, completions: u64) -> Count {
        let Self(border) = self;
        let symmetries = border.images().iter().filter(|&&image| image == border).count() as u64;
        // Burnside's lemma: the families are the average, over the border's symmetries, of the completions
        // that each leaves unchanged. Only turns can be symmetries, except of the lone square.
        let unchanged_by = |order| symmetric::count(border.partial(), order);
        let unchanged = match symmetries {
            1 => 0,
            2 => unchanged_by(2),
            4 => unchanged_by(2) + 2 * unchanged_by(4),
            _ => symmetries - 1,
        };
        Count { total: completions * 8 / symmetries, unique: (completions + unchanged) / symmetries }
    }
}

/// A count of some jobs, on one thread.
pub struct Counter {
    kernel: Kernel,
    waiting: Vec<CountJob>,
    running: Option<(CountJob, KernelCount)>,
    count: Count,
}

impl Counter {
    /// Starts on the jobs.
    pub fn new(jobs: Vec<CountJob>) -> Self {
        Self { kernel: Kernel::default(), waiting: jobs, running: None, count: Count::default() }
    }

    /// Starts on a whole board.
    pub(crate) fn of_board(size: Size) -> Self {
        Self::new(CountJob::shard(size, 0, 1))
    }

    /// Does a few milliseconds of work at most, and returns the count once it is whole.
    pub(crate) fn work(&mut self) -> Option<Count> {
        let next = || self.waiting.pop().map(|job| (job, job.kernel_count()));
        let Some((job, mut kernel_count)) = self.running.take().or_else(next) else {
            return Some(self.count);
        };
        match kernel_count.work(&mut self.kernel, &mut Effort::slice()) {
            Some(completions) => self.count = self.count + job.count(completions),
            None => self.running = Some((job, kernel_count)),
        }
        None
    }

    /// Does all the work.
    pub fn finish(mut self) -> Count {
        loop {
            if let Some(count) = self.work() {
                return count;
            }
        }
    }
}
