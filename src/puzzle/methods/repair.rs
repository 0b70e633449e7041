//! Min-conflicts for huge boards, in the swapping form of Sosic and Gu.
//!
//! The columns are a shuffled list and only ever swap, so only diagonals can clash. Each row takes the
//! next column that is safe. The few that find none are repaired by a swap with a random row above.

use crate::puzzle::board::Track;

/// Of the columns that are left, a row looks at this many.
const MOST_LOOKS: usize = 64;
const MOST_SWAPS: u32 = 7000;
const MOST_STARTS: usize = 200;

/// Each row's column in a solution for `n` rows, or `None` if it gave up, as it must at 2 and 3.
pub fn repair(n: u32, seed: u64) -> Option<Vec<u32>> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..MOST_STARTS).find_map(|_| attempt(n, &mut random))
}

fn attempt(n: u32, random: &mut fastrand::Rng) -> Option<Vec<u32>> {
    let mut columns = Vec::from_iter(0..n);
    // The library's own shuffle draws a `usize`, which differs between wasm and native code.
    for row in 1..n {
        columns.swap(row as usize, random.u32(..=row) as usize);
    }
    let mut diagonals = Diagonals::new(n);
    for row in 0..n {
        let is_placed = diagonals.place(row, &mut columns)
            || (0..MOST_SWAPS.min(20 * row)).any(|_| diagonals.swap(random.u32(..row), row, &mut columns));
        if !is_placed {
            return None;
        }
    }
    Some(columns)
}

/// A bit for each diagonal that holds a queen. At a million rows they fit the processor's cache, as counts would not.
struct Diagonals {
    n: u32,
    bits: Vec<u64>,
}

impl Diagonals {
    fn new(n: u32) -> Self {
        Self { n, bits: vec![0; n as usize / 16 + 1] }
    }

    /// The word and the bit of the rising diagonal through a square, and of the falling one.
    fn through(&self, row: u32, col: u32) -> [(usize, u64); 2] {
        [row + col, 3 * self.n + col - row].map(|line| (line as usize / 64, 1 << (line % 64)))
    }

    fn is_safe(&self, row: u32, col: u32) -> bool {
        let [(a, rising), (b, falling)] = self.through(row, col);
        self.bits[a] & rising | self.bits[b] & falling == 0
    }

    fn toggle(&mut self, row: u32, col: u32) {
        for (word, bit) in self.through(row, col) {
            self.bits[word] ^= bit;
        }
    }

    /// Gives a row a safe column, if one is near. V8 swaps in optimised code only between calls, so this stays a function.
    #[inline(never)]
    fn place(&mut self, row: u32, columns: &mut [u32]) -> bool {
        let left = &mut columns[row as usize..];
        let Some(safe) = left.iter().take(MOST_LOOKS).position(|&col| self.is_safe(row, col)) else { return false };
        left.swap(0, safe);
        self.toggle(row, left[0]);
        true
    }

    /// Swaps the columns of a placed row and the next one to place, if that leaves both queens safe.
    fn swap(&mut self, above: u32, row: u32, columns: &mut [u32]) -> bool {
        let (old, new) = (columns[above as usize], columns[row as usize]);
        self.toggle(above, old);
        let works = self.is_safe(above, new) && self.is_safe(row, old) && old.abs_diff(new) != row - above;
        if works {
            columns.swap(above as usize, row as usize);
            self.toggle(row, old);
        }
        self.toggle(above, columns[above as usize]);
        works
    }
}

/// Tests a list of columns, sharing nothing with the code that made it.
pub fn is_solution(columns: &[u32]) -> bool {
    let n = columns.len();
    let are_distinct = |track: Track| {
        let mut is_taken = vec![false; 2 * n];
        for (row, &col) in columns.iter().enumerate() {
            let number = track.number(n, row, col as usize);
            if is_taken[number] {
                return false;
            }
            is_taken[number] = true;
        }
        true
    };
    columns.iter().all(|&col| (col as usize) < n) && Track::ACROSS_ROWS.into_iter().all(are_distinct)
}
