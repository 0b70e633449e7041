//! What the methods that repair have in common: a queen in every row, their conflicts, and seeded chance.

use super::{
    algorithm::Cost,
    setup::{Setup, line_without_one_queen},
};
use crate::puzzle::{
    board::{Order, Placement, Size, Square, Track, bits},
    timeline::{Choice, Event, Moment, Repair},
};

const MOST_ROWS: usize = Size::MAX.get() as usize;

#[derive(Clone, Debug)]
pub(super) struct FullBoard {
    pub(super) size: Size,
    /// The rows whose queens may move. The others are pinned.
    pub(super) open_rows: u32,
    columns: [u8; MOST_ROWS],
    /// The queens on each column, rising diagonal and falling diagonal.
    counts: [[u8; 2 * MOST_ROWS]; 3],
    /// The pairs of queens that attack each other.
    pub(super) conflicts: u32,
    random: fastrand::Rng,
    pub(super) cost: Cost,
    last: Event,
    change: i32,
}

impl FullBoard {
    /// With the setup's start, or else a random one.
    pub(super) fn new(setup: &Setup) -> Self {
        let pins = setup.position();
        let mut board = Self {
            size: pins.size,
            open_rows: pins.empty_rows,
            columns: [0; _],
            counts: [[0; _]; _],
            conflicts: 0,
            random: fastrand::Rng::with_seed(setup.seed),
            cost: Cost::default(),
            last: Event::Start,
            change: 0,
        };
        for pin in pins.queens().queens() {
            board.columns[usize::from(pin.row())] = pin.col();
        }
        if Self::is_given(setup) {
            for queen in setup.start.queens().filter(|queen| pins.empty_rows >> queen.row() & 1 == 1) {
                board.columns[usize::from(queen.row())] = queen.col();
            }
            board.count_afresh();
        } else {
            board.scatter();
            board.last = Event::Start;
        }
        board
    }

    pub(super) fn is_given(setup: &Setup) -> bool {
        line_without_one_queen(&setup.start, Order::Rows).is_none()
    }

    /// It draws a `u32`, since a `usize` would differ between wasm and native code.
    pub(super) fn below(&mut self, count: u32) -> u32 {
        self.random.u32(..count.max(1))
    }

    /// One of the set bits, at random.
    pub(super) fn one_of(&mut self, mask: u32) -> Option<u8> {
        bits(mask).nth(self.below(mask.count_ones()) as usize)
    }

    pub(super) fn scatter(&mut self) {
        for row in bits(self.open_rows) {
            self.columns[usize::from(row)] = self.below(self.size.get().into()) as u8;
        }
        self.count_afresh();
        self.last = Event::Scatter;
    }

    fn count_afresh(&mut self) {
        self.counts = [[0; _]; _];
        self.conflicts = 0;
        for row in 0..self.size.get() {
            self.put(self.queen(row));
        }
        self.cost.placed += u64::from(self.open_rows.count_ones());
        self.cost.solutions = (self.conflicts == 0).into();
    }

    #[inline(always)]
    pub(super) fn queen(&self, row: u8) -> Square {
        self.size.square(row, self.columns[usize::from(row)])
    }

    /// How many queens of other rows attack the square.
    #[inline(always)]
    pub(super) fn attackers(&self, square: Square) -> u32 {
        let [column, rising, falling] = tracks(square);
        let on_tracks = u32::from(self.counts[0][column] + self.counts[1][rising] + self.counts[2][falling]);
        if self.queen(square.row()) == square { on_tracks - 3 } else { on_tracks }
    }

    /// What moving the queen of its row to this square would add to the conflicts.
    #[inline(always)]
    pub(super) fn change_of(&self, to: Square) -> i32 {
        self.attackers(to) as i32 - self.attackers(self.queen(to.row())) as i32
    }

    pub(super) fn shift(&mut self, to: Square) {
        let from = self.queen(to.row());
        self.change = self.change_of(to);
        for (counts, track) in self.counts.iter_mut().zip(tracks(from)) {
            counts[track] -= 1;
            self.conflicts -= u32::from(counts[track]);
        }
        self.put(to);
        self.last = Event::Shift { from, to };
        self.cost.placed += 1;
        self.cost.solutions = (self.conflicts == 0).into();
    }

    pub(super) fn refuse(&mut self, to: Square) {
        self.change = self.change_of(to);
        self.last = Event::Refuse { from: self.queen(to.row()), to };
    }

    fn put(&mut self, queen: Square) {
        self.columns[usize::from(queen.row())] = queen.col();
        for (counts, track) in self.counts.iter_mut().zip(tracks(queen)) {
            self.conflicts += u32::from(counts[track]);
            counts[track] += 1;
        }
    }

    pub(super) fn moment(&self, choice: Choice) -> Moment {
        let pins = Placement::of(self.size, bits(self.size.mask() & !self.open_rows).map(|row| self.queen(row)));
        Moment {
            event: self.last,
            is_solution: self.conflicts == 0,
            placed: bits(self.open_rows).map(|row| self.queen(row)).collect(),
            repair: Some(Repair { conflicts: self.conflicts, change: self.change, choice }),
            ..Moment::start(pins)
        }
    }
}

#[inline(always)]
fn tracks(square: Square) -> [usize; 3] {
    let number = |track: Track| track.number(MOST_ROWS, square.row().into(), square.col().into());
    [number(Track::Column), number(Track::Rising), number(Track::Falling)]
}
