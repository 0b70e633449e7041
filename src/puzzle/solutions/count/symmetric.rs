//! Counts the completions that a half or a quarter turn leaves unchanged.
//!
//! Such a board holds, with each queen, all her images under the turn. So the search places them together.

use crate::{puzzle::board::bits, puzzle::solutions::PartialSolution};

/// `order` is 2 for a half turn and 4 for a quarter turn. The partial solution must be unchanged by it.
pub(super) fn count(partial: PartialSolution, order: u8) -> u64 {
    let Some(row) = bits(partial.empty_rows).next() else {
        return 1;
    };
    let last = partial.size.last();
    let turned = |(row, col)| {
        if order == 2 { (last - row, last - col) } else { (col, last - row) }
    };
    let with_images = |col| {
        let others = std::iter::successors(Some(turned((row, col))), |&square| Some(turned(square)));
        let mut others = others.take_while(|&square| square != (row, col));
        others.try_fold(partial.with(row, col)?, |partial, (row, col)| partial.with(row, col))
    };
    bits(partial.safe(row)).filter_map(with_images).map(|next| count(next, order)).sum()
}
