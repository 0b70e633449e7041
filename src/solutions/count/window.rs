//! Fits a position into the kernel's 16-bit lanes.
//!
//! Queens that already stand become one mask of allowed squares for each empty row. If the free columns
//! span more than 16, the outermost is filled first, in every way: each completion has exactly one queen there.

use super::kernel::{Kernel, LANE_BITS, Row};
use crate::board::{Lines, Size, bits};

/// The last rows are cheap whatever their shape, thanks to the kernel's look-ahead.
const UNCOSTED_ROWS: usize = 5;

/// Queens that are safe from each other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub(super) size: Size,
    lines: Lines,
    pub(super) empty_rows: u32,
    free_columns: u32,
}

impl Position {
    pub(super) fn empty(size: Size) -> Self {
        Self {
            size,
            lines: Lines::default(),
            empty_rows: size.mask(),
            free_columns: size.mask(),
        }
    }

    /// With one more queen, if her square is safe.
    pub(super) fn with(self, row: u8, col: u8) -> Option<Self> {
        (self.empty_rows >> row & self.safe(row) >> col & 1 == 1).then(|| Self {
            lines: self.lines.toggled(row, col),
            empty_rows: self.empty_rows ^ (1 << row),
            free_columns: self.free_columns ^ (1 << col),
            ..self
        })
    }

    pub(super) fn safe(self, row: u8) -> u32 {
        self.lines.safe(row) & self.size.mask()
    }

    /// An estimate of the search's size: the product of the choices in its upper rows.
    pub(super) fn cost(&self) -> u128 {
        let costed = (self.empty_rows.count_ones() as usize).saturating_sub(UNCOSTED_ROWS);
        let choices = bits(self.empty_rows)
            .take(costed)
            .map(|row| self.safe(row).count_ones());
        choices.fold(1, |product, choices| product.saturating_mul(choices.into()))
    }

    pub(super) fn completions(self, kernel: &mut Kernel) -> u64 {
        if self.empty_rows == 0 {
            return 1;
        }
        let (top, left) = (
            self.empty_rows.trailing_zeros() as u8,
            self.free_columns.trailing_zeros() as u8,
        );
        let mut after = |row, col| {
            self.with(row, col)
                .map_or(0, |position| position.completions(kernel))
        };
        if self.free_columns >> left >> LANE_BITS != 0 {
            return bits(self.empty_rows).map(|row| after(row, left)).sum();
        }
        let above = std::iter::once(top).chain(bits(self.empty_rows));
        let rows: Vec<_> = bits(self.empty_rows)
            .zip(above)
            .map(|(row, above)| Row {
                allowed: (self.safe(row) >> left) as u16,
                gap: (row - above).into(),
            })
            .collect();
        // A lane cannot be shifted by its whole width, and the kernel needs two rows.
        if rows.len() == 1 || rows.iter().any(|row| row.gap >= LANE_BITS) {
            return bits(self.safe(top)).map(|col| after(top, col)).sum();
        }
        kernel.count((self.free_columns >> left) as u16, &rows)
    }
}
