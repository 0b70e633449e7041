use super::Square;

/// The columns and diagonals that hold a queen, one bit each.
///
/// This is the fast form of the rule in `rule.rs`, for queens that do not attack each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lines {
    columns: u32,
    /// Bit `col + row`.
    rising: u64,
    /// Bit `col + 31 - row`.
    falling: u64,
}

// `inline(always)`: the app is built for size, and these two are its inner loop.
impl Lines {
    /// The lines after a queen arrives on the square, or leaves it.
    #[inline(always)]
    pub(crate) fn toggled(self, row: u8, col: u8) -> Self {
        Self {
            columns: self.columns ^ (1 << col),
            rising: self.rising ^ (1 << (col + row)),
            falling: self.falling ^ (1 << (col + 31 - row)),
        }
    }

    /// The columns of an empty row that no queen attacks. Bits past the board's edge mean nothing.
    #[inline(always)]
    pub(crate) fn safe(self, row: u8) -> u32 {
        !(self.columns | (self.rising >> row) as u32 | (self.falling >> (31 - row)) as u32)
    }

    pub(crate) fn of(queens: impl Iterator<Item = Square>) -> Self {
        queens.fold(Self::default(), |lines, queen| lines.toggled(queen.row(), queen.col()))
    }
}

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = mask.trailing_zeros() as u8;
        mask &= mask.checked_sub(1)?;
        Some(lowest)
    })
}
