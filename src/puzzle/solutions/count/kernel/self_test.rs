//! Tries the vector code on two small problems with known answers, in some microseconds.
//!
//! A browser may compile vector instructions wrongly, as Safari 16.4 is reported to.

use fearless_simd::Level;

use super::{BATCH, Pass, Row, Stack};

/// Eight rows are the fewest that use every form of `pass`.
const ROWS: usize = 8;

struct Problem {
    free: u16,
    allowed: [u16; ROWS],
    gaps: [u32; ROWS],
    answer: u64,
}

/// Neither has more than a batch of boards in any row.
const PROBLEMS: [Problem; 2] = [
    // Eight queens.
    Problem { free: 0xff, allowed: [0xff; ROWS], gaps: [0, 1, 1, 1, 1, 1, 1, 1], answer: 92 },
    // Columns from end to end of a lane, barred squares, and shifts of several lengths.
    Problem {
        free: 0xa593,
        allowed: [0xa500, 0x0593, 0xa093, 0x2592, 0xa503, 0xa591, 0xa583, 0xa593],
        gaps: [0, 1, 2, 1, 3, 1, 9, 2],
        answer: 819,
    },
];

/// The stacks must be empty. If it succeeds, they are left so.
pub(super) fn succeeds(level: Level, stacks: &mut [Stack], pass_for: fn(usize) -> Pass) -> bool {
    PROBLEMS.iter().all(|problem| problem.count(level, stacks, pass_for) == Some(problem.answer))
}

impl Problem {
    fn rows(&self) -> [Row; ROWS] {
        std::array::from_fn(|index| Row { allowed: self.allowed[index], gap: self.gaps[index] })
    }

    /// Unlike `run`, it gives up on passes that would never end, or would overfill a stack.
    fn count(&self, level: Level, stacks: &mut [Stack], pass_for: fn(usize) -> Pass) -> Option<u64> {
        let (rows, mut found) = (self.rows(), 0);
        stacks[0].start(self.free, rows[0]);
        for depth in 1..ROWS {
            let ([parents, children], below) = (stacks[depth - 1..].first_chunk_mut()?, &rows[depth..]);
            // A pass tries one square of each board, and a board has no more squares than there are rows.
            for _ in 0..ROWS {
                found += pass_for(below.len())(level, parents, children, below);
                if parents.len > BATCH || children.len > BATCH {
                    return None;
                }
            }
            if parents.len > 0 {
                return None;
            }
        }
        Some(found)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{Kernel, pass_for, plain},
        *,
    };
    use crate::{
        puzzle::solutions::{CountJob, Counter},
        testing::{known, size},
    };

    fn miscounts(level: Level, parents: &mut Stack, children: &mut Stack, below: &[Row]) -> u64 {
        pass_for(below.len())(level, parents, children, below) + 1
    }

    fn loses_the_top_bit(level: Level, parents: &mut Stack, children: &mut Stack, below: &[Row]) -> u64 {
        parents.fields[3].iter_mut().for_each(|untried| *untried &= 0x7fff);
        pass_for(below.len())(level, parents, children, below)
    }

    fn never_ends(_: Level, _: &mut Stack, _: &mut Stack, _: &[Row]) -> u64 {
        0
    }

    fn overfills(level: Level, parents: &mut Stack, children: &mut Stack, below: &[Row]) -> u64 {
        children.len += BATCH;
        pass_for(below.len())(level, parents, children, below)
    }

    #[test]
    fn the_answers_are_those_of_plain_code_and_this_machine_gives_them() {
        for problem in PROBLEMS {
            assert_eq!(plain::count(problem.free, &problem.rows()), problem.answer);
        }
        assert!(Kernel::default().is_trusted());
    }

    #[test]
    fn a_broken_kernel_is_not_trusted() {
        let broken: [fn(usize) -> Pass; 5] = [
            |_| miscounts,
            |_| loses_the_top_bit,
            |_| never_ends,
            |_| overfills,
            |rows| if rows > 6 { miscounts } else { pass_for(rows) },
        ];
        for (index, pass_for) in broken.into_iter().enumerate() {
            assert!(!Kernel::tested(pass_for).is_trusted(), "{index}");
        }
    }

    #[test]
    fn plain_code_then_gives_the_published_counts() {
        for n in 1..=14_usize {
            let jobs = CountJob::shard(size(n as u8), 0, 1);
            let count = Counter { kernel: Kernel::tested(|_| miscounts), ..Counter::new(jobs) }.finish();
            assert_eq!(known("total")[n - 1], count.total, "n = {n}");
            assert_eq!(known("unique")[n - 1], count.unique, "n = {n}");
        }
    }
}
