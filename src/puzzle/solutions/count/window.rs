//! Fits a partial solution into the kernel's 16-bit lanes, in pieces of a few milliseconds at most.
//!
//! Queens that already stand become one mask of allowed squares for each empty row. If the free columns
//! span more than 16, the outermost is filled first, in every way: each completion has exactly one queen there.

use super::kernel::{Kernel, LANE_BITS, Row};
use crate::{puzzle::board::bits, puzzle::effort::Effort, puzzle::solutions::PartialSolution};

/// The last rows are cheap whatever their shape, thanks to the kernel's look-ahead.
const UNCOSTED_ROWS: usize = 5;
/// A partial solution with more empty rows is split, so that a caller can stop between pieces.
const MOST_ROWS: usize = 14;
/// Plain code takes about as long as the kernel does with this many rows more.
const PLAIN_HANDICAP: usize = 2;

/// An estimate of a search's size: the product of the choices in its upper rows.
pub(super) fn cost(partial: &PartialSolution) -> u128 {
    let costed = (partial.empty_rows.count_ones() as usize).saturating_sub(UNCOSTED_ROWS);
    let choices = bits(partial.empty_rows).take(costed).map(|row| partial.safe(row).count_ones());
    choices.fold(1, |product, choices| product.saturating_mul(choices.into()))
}

/// Counts one partial solution's completions with the kernel, in slices.
#[derive(Clone, Debug)]
pub(in crate::puzzle::solutions) struct KernelCount {
    pending: Vec<PartialSolution>,
    found: u64,
}

impl KernelCount {
    pub(in crate::puzzle::solutions) fn of(partial: PartialSolution) -> Self {
        Self { pending: vec![partial], found: 0 }
    }

    /// Counts on until the effort is spent, and returns the total once no piece is left.
    pub(in crate::puzzle::solutions) fn work(&mut self, kernel: &mut Kernel, effort: &mut Effort) -> Option<u64> {
        while !effort.is_spent()
            && let Some(partial) = self.pending.pop()
        {
            let counted_rows = self.count_or_split(partial, kernel);
            // Each row more makes a piece about four times the work.
            effort.spend(1 << (2 * counted_rows.saturating_sub(7)).max(5));
        }
        if self.pending.is_empty() { Some(self.found) } else { None }
    }

    pub(in crate::puzzle::solutions) fn finish(mut self, kernel: &mut Kernel) -> u64 {
        loop {
            if let Some(found) = self.work(kernel, &mut Effort::slice()) {
                return found;
            }
        }
    }

    /// Counts a piece or splits it, and returns the work done, as a number of rows for the kernel.
    fn count_or_split(&mut self, partial: PartialSolution, kernel: &mut Kernel) -> usize {
        let Some(mut above) = bits(partial.empty_rows).next() else {
            self.found += 1;
            return 0;
        };
        let left = partial.free_columns.trailing_zeros() as u8;
        if partial.free_columns >> left >> LANE_BITS != 0 {
            let ways = bits(partial.empty_rows).filter_map(|row| partial.with(row, left));
            self.pending.extend(ways);
            return 0;
        }
        let rows: Vec<_> = bits(partial.empty_rows)
            .map(|row| Row {
                allowed: (partial.safe(row) >> left) as u16,
                gap: (row - std::mem::replace(&mut above, row)).into(),
            })
            .collect();
        let work = rows.len() + if kernel.is_trusted() { 0 } else { PLAIN_HANDICAP };
        // A lane cannot be shifted by its whole width, and the kernel needs two rows.
        if rows.len() < 2 || work > MOST_ROWS || rows.iter().any(|row| row.gap >= LANE_BITS) {
            self.pending.extend(partial.children());
            return 0;
        }
        self.found += kernel.count((partial.free_columns >> left) as u16, &rows);
        work
    }
}
