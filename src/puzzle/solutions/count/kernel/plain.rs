//! What the kernel counts, one board at a time, for a machine whose vector instructions give wrong results.

use super::Row;

/// The ways to put a queen on each of the `rows`, using each of the `free` columns.
pub(super) fn count(free: u16, rows: &[Row]) -> u64 {
    count_below(free, 0, 0, rows)
}

/// `left` and `right` are the squares under attack along each diagonal, in the row above `rows`.
fn count_below(free: u16, left: u16, right: u16, rows: &[Row]) -> u64 {
    let Some((row, below)) = rows.split_first() else {
        return 1;
    };
    let (left, right) = (left << row.gap, right >> row.gap);
    let (mut safe, mut found) = (free & row.allowed & !(left | right), 0);
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        found += count_below(free ^ queen, left | queen, right | queen, below);
    }
    found
}
