//! Min-conflicts for huge boards, after Sosic and Gu.
//!
//! The columns are a permutation and only swap, so only diagonals can clash. A greedy start leaves a few
//! dozen queens under attack however large the board is, and random swaps then mend those.

/// Random tries for the greedy start, for each row.
const TRIES_A_ROW: usize = 3;
const MOST_SWAPS_A_QUEEN: usize = 7000;
const MOST_STARTS: usize = 200;

/// Each row's column in a solution for `n` rows, or `None` if it gave up, as it must at 2 and 3.
pub fn repair(n: u32, seed: u64) -> Option<Vec<u32>> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..MOST_STARTS).find_map(|_| {
        let (mut columns, mut board): (Vec<u32>, _) = ((0..n).collect(), Diagonals::new(n));
        let mut tries = TRIES_A_ROW * n as usize + n as usize / 12;
        let unsafe_rows: Vec<_> = (0..n)
            .filter(|&row| !board.place(row, &mut columns, &mut tries, &mut random))
            .collect();
        for row in unsafe_rows {
            (0..MOST_SWAPS_A_QUEEN.min(20 * n as usize)).find(|_| {
                board.is_alone(row, &columns) || board.try_swap(row, random.u32(..n), &mut columns)
            })?;
        }
        Some(columns)
    })
}

/// How many queens stand on each diagonal.
struct Diagonals {
    n: usize,
    rising: Vec<i16>,
    falling: Vec<i16>,
}

impl Diagonals {
    fn new(n: u32) -> Self {
        let n = n as usize;
        Self {
            n,
            rising: vec![0; 2 * n],
            falling: vec![0; 2 * n],
        }
    }

    fn queens_on(&self, row: u32, col: u32) -> i16 {
        self.rising[(row + col) as usize] + self.falling[self.n + col as usize - row as usize]
    }

    fn add(&mut self, row: u32, col: u32, queens: i16) {
        self.rising[(row + col) as usize] += queens;
        self.falling[self.n + col as usize - row as usize] += queens;
    }

    /// Gives a row one of the columns that are left: a safe one, while tries remain. Says whether it is safe.
    /// It is a function of its own, since V8 swaps in optimised code only between calls.
    #[inline(never)]
    fn place(
        &mut self,
        row: u32,
        columns: &mut [u32],
        tries: &mut usize,
        random: &mut fastrand::Rng,
    ) -> bool {
        loop {
            let pick = random.u32(row..self.n as u32) as usize;
            let is_safe = self.queens_on(row, columns[pick]) == 0;
            *tries = tries.saturating_sub(1);
            if is_safe || *tries == 0 {
                columns.swap(row as usize, pick);
                self.add(row, columns[row as usize], 1);
                return is_safe;
            }
        }
    }

    fn is_alone(&self, row: u32, columns: &[u32]) -> bool {
        self.queens_on(row, columns[row as usize]) == 2
    }

    /// Swaps two rows' columns, if that leaves both queens safe.
    fn try_swap(&mut self, a: u32, b: u32, columns: &mut [u32]) -> bool {
        self.swap(a, b, columns);
        let are_safe = self.is_alone(a, columns) && self.is_alone(b, columns);
        if !are_safe {
            self.swap(a, b, columns);
        }
        are_safe
    }

    fn swap(&mut self, a: u32, b: u32, columns: &mut [u32]) {
        for row in [a, b] {
            self.add(row, columns[row as usize], -1);
        }
        columns.swap(a as usize, b as usize);
        for row in [a, b] {
            self.add(row, columns[row as usize], 1);
        }
    }
}

/// Tests a list of columns, sharing nothing with the code that made it.
pub fn is_solution(columns: &[u32]) -> bool {
    let n = columns.len();
    let are_distinct = |line_of: &dyn Fn(usize, usize) -> usize| {
        let mut is_taken = vec![false; 2 * n];
        columns
            .iter()
            .enumerate()
            .all(|(row, &col)| !std::mem::replace(&mut is_taken[line_of(row, col as usize)], true))
    };
    columns.iter().all(|&col| (col as usize) < n)
        && are_distinct(&|_, col| col)
        && are_distinct(&|row, col| row + col)
        && are_distinct(&|row, col| n + row - col)
}
