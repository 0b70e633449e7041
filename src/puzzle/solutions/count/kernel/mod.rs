//! Backtracking on as many boards at once as the processor's widest vector has 16-bit lanes.
//!
//! Each depth has a stack of boards, each with the squares of its row that are still untried.
//! A pass takes a batch from one stack, and gives each board a queen on its first untried square.
//! Boards with squares left go back, and children that can still succeed go on the next stack.
//! So every pair of a board and a square is visited once, as in plain backtracking, but with no branch.
//!
//! AVX2 cannot pack 16-bit lanes across its two halves, so it makes as many stores for each board as 8 lanes do.
//! Wasm has 8 lanes. These changes are not worth their cost:
//!
//! | Change | Effect |
//! | --- | --- |
//! | no bounds checks | gains under a tenth in wasm, and needs `unsafe` |
//! | relaxed SIMD for the shuffles | gains under a tenth in wasm, and needs newer browsers |
//! | fewer `i16x8.bitmask` | none: V8 already computes it once for four stores, in three instructions |
//! | shifts by constants | gains about a twentieth in wasm, and needs more copies of the loop |
//! | two fields in each 32-bit lane, to halve the stores | gains about a tenth with AVX2, and loses a fifth in wasm |

mod plain;
mod self_test;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16, u16x16};

pub(super) const LANE_BITS: u32 = 16;
const MOST_LANES: usize = 32;
const BATCH: usize = 1024;
/// A stack with less than a batch gains at most one batch in a pass, a store writes a whole vector, and a pass reads one ahead.
const CAPACITY: usize = 2 * BATCH + 2 * MOST_LANES;

/// An empty row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    /// The squares that no queen from outside the search attacks.
    pub(super) allowed: u16,
    /// Its distance below the empty row before it, less than `LANE_BITS`.
    pub(super) gap: u32,
}

/// One array for each field, so that one load gets that field of a vector of boards.
#[derive(Clone)]
struct Stack {
    /// Free columns, squares under attack along each diagonal, and untried squares.
    fields: [[u16; CAPACITY]; 4],
    len: usize,
}

pub(in crate::puzzle::solutions) struct Kernel {
    level: Level,
    stacks: Vec<Stack>,
    /// Whether the vector code has passed the self-test. If not, plain code counts in its place.
    is_trusted: bool,
}

/// One of the forms of `pass`.
type Pass = fn(Level, &mut Stack, &mut Stack, &[Row]) -> u64;

impl Default for Kernel {
    fn default() -> Self {
        Self::tested(pass_for)
    }
}

impl Kernel {
    /// Each kernel is tested anew, since a browser compiles the code again once it is hot.
    fn tested(pass_for: fn(usize) -> Pass) -> Self {
        let empty = Stack { fields: [[0; _]; _], len: 0 };
        let (level, mut stacks) = (Level::new(), vec![empty; LANE_BITS as usize]);
        let is_trusted = self_test::succeeds(level, &mut stacks, pass_for);
        Self { level, stacks, is_trusted }
    }

    pub(super) fn is_trusted(&self) -> bool {
        self.is_trusted
    }

    /// The ways to put a queen on each of two or more `rows`, using each of the `free` columns.
    pub(super) fn count(&mut self, free: u16, rows: &[Row]) -> u64 {
        if !self.is_trusted {
            return plain::count(free, rows);
        }
        self.stacks[0].start(free, rows[0]);
        // Full batches keep the lanes busy, so a stack is emptied only once all above it are.
        (0..rows.len() - 1).map(|depth| run(self.level, &mut self.stacks[depth..], &rows[depth + 1..], 1)).sum()
    }
}

/// Makes passes over the first stack while it has `least` boards. `below` are the rows under its own.
fn run(level: Level, stacks: &mut [Stack], below: &[Row], least: usize) -> u64 {
    let mut found = 0;
    while let [parents, children, ..] = stacks
        && parents.len >= least
    {
        found += pass_for(below.len())(level, parents, children, below);
        if children.len >= BATCH {
            found += run(level, &mut stacks[1..], &below[1..], BATCH);
        }
    }
    found
}

#[inline(always)]
fn pass_for(rows_below: usize) -> Pass {
    match rows_below {
        1 => pass::<1>,
        2 => pass::<2>,
        3 => pass::<3>,
        4 => pass::<4>,
        5 => pass::<5>,
        6 => pass::<6>,
        _ => pass::<0>,
    }
}

/// `LAST` is the number of rows below when it is small enough to look at them all, and otherwise 0.
/// It is a short function that is called often, since V8 swaps in optimised code only between calls.
#[inline(never)]
fn pass<const LAST: usize>(level: Level, parents: &mut Stack, children: &mut Stack, below: &[Row]) -> u64 {
    dispatch!(level, simd => pass_with::<_, LAST>(simd, parents, children, below))
}

#[inline(always)]
fn pass_with<S: Simd, const LAST: usize>(simd: S, parents: &mut Stack, children: &mut Stack, below: &[Row]) -> u64 {
    let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
    let zero = S::u16s::splat(simd, 0);
    // The lanes past the end must have nothing to try.
    store(zero, &mut parents.fields[3], end);
    let lanes_of = |row: &Row| (S::u16s::splat(simd, row.allowed), row.gap);
    let (allowed, gap) = lanes_of(&below[0]);
    let ahead: [_; LAST] = std::array::from_fn(|index| lanes_of(&below[index]));
    let (mut kept, mut added, mut found) = (start, children.len, 0);
    // Parents are loaded a turn early and children stored a turn late, so that neither waits for the work between.
    let (mut next_parents, mut last_children) = (parents.load(simd, start), [zero; 4]);
    for at in (start..end).step_by(S::u16s::LEN) {
        let [free, left, right, untried] = next_parents;
        next_parents = parents.load(simd, at + S::u16s::LEN);
        let others = untried & (untried - 1);
        let queen = untried ^ others;
        kept += parents.store(simd, kept, [free, left, right, others]);

        let (free, left, right) = (free ^ queen, (left | queen) << gap, (right | queen) >> gap);
        let safe = free & allowed & !(left | right);
        // With few rows left, a child fails if one of them has no safe square, or if no row can take some column.
        let (mut fewest, mut covered) = (safe.min(queen), safe);
        let (mut far_left, mut far_right) = (left, right);
        for &(allowed, gap) in &ahead[LAST.min(1)..] {
            (far_left, far_right) = (far_left << gap, far_right >> gap);
            let safe = free & allowed & !(far_left | far_right);
            (fewest, covered) = (fewest.min(safe), covered | safe);
        }
        let fails = match LAST {
            0 | 1 => fewest.simd_eq(zero),
            _ => fewest.simd_eq(zero) | !covered.simd_eq(free),
        };
        match LAST {
            1 => found += u64::from((!fails).to_bitmask().count_ones()),
            _ => {
                added += children.store(simd, added, last_children);
                last_children = [free, left, right, fails.select(zero, safe)];
            }
        }
    }
    added += children.store(simd, added, last_children);
    (parents.len, children.len) = (kept, added);
    found
}

// These spell out each field and split where they could index, since a build for size inlines no iterator or range.
impl Stack {
    /// Makes an empty board its only one.
    fn start(&mut self, free: u16, row: Row) {
        let [a, b, c, d] = &mut self.fields;
        (a[0], b[0], c[0], d[0]) = (free, 0, 0, row.allowed);
        self.len = 1;
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> [S::u16s; 4] {
        let [a, b, c, d] = &self.fields;
        [load(simd, a, at), load(simd, b, at), load(simd, c, at), load(simd, d, at)]
    }

    /// Writes the boards that have untried squares side by side, and returns how many there are.
    #[inline(always)]
    fn store<S: Simd>(&mut self, simd: S, at: usize, fields: [S::u16s; 4]) -> usize {
        let ([a, b, c, d], kept) = (&mut self.fields, !fields[3].simd_eq(S::u16s::splat(simd, 0)));
        pack(simd, fields[0], kept, a, at);
        pack(simd, fields[1], kept, b, at);
        pack(simd, fields[2], kept, c, at);
        pack(simd, fields[3], kept, d, at);
        kept.to_bitmask().count_ones() as usize
    }
}

/// For each set of eight lanes, the bytes that a shuffle must pick to bring those lanes to the front.
static SHUFFLES: [[u8; 16]; 256] = {
    let (mut shuffles, mut set) = ([[0; 16]; 256], 0);
    while set < 256 {
        let (mut lanes, mut at) = (set, 0);
        while lanes != 0 {
            let lane = usize::trailing_zeros(lanes) as u8;
            (shuffles[set][at], shuffles[set][at + 1]) = (2 * lane, 2 * lane + 1);
            (lanes, at) = (lanes & (lanes - 1), at + 2);
        }
        set += 1;
    }
    shuffles
};

#[inline(always)]
fn pack<S: Simd>(simd: S, lanes: S::u16s, kept: S::mask16s, field: &mut [u16], at: usize) {
    if S::u16s::LEN != 16 {
        return store(lanes.compress(kept), field, at);
    }
    // AVX2 shuffles only within each half of a vector, so the halves are packed together and stored apart.
    let [low, high] = (kept.to_bitmask() as u16).to_le_bytes();
    let shuffle = |set: u8| u8x16::from_slice(simd, &SHUFFLES[usize::from(set)]);
    let (first, second) = u16x16::from_slice(simd, lanes.as_slice())
        .swizzle_dyn_within_blocks(shuffle(low).combine(shuffle(high)))
        .split();
    store(first, field, at);
    store(second, field, at + low.count_ones() as usize);
}

#[inline(always)]
fn load<S: Simd>(simd: S, field: &[u16], at: usize) -> S::u16s {
    match field.split_at_checked(at).and_then(|(_, rest)| rest.split_at_checked(S::u16s::LEN)) {
        Some((chunk, _)) => S::u16s::from_slice(simd, chunk),
        None => unreachable!("`CAPACITY` leaves room for a vector"),
    }
}

#[inline(always)]
fn store<S: Simd, V: SimdBase<S, Element = u16>>(lanes: V, field: &mut [u16], at: usize) {
    match field.split_at_mut_checked(at).and_then(|(_, rest)| rest.split_at_mut_checked(V::LEN)) {
        Some((chunk, _)) => lanes.store_slice(chunk),
        None => unreachable!("`CAPACITY` leaves room for a vector"),
    }
}
