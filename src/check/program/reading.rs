//! Works out which square each try is about. Names are not needed: the column is the number that differs on every turn.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    judgement::Coding,
    tries::{Tries, Turn},
};
use crate::puzzle::board::{Size, Square};

/// Readings are compared on this many turns.
const SAMPLE: usize = 2000;
const MOST_SLOTS: usize = 24;

/// A slot, and how its number is to be taken.
pub(super) type Source = (usize, Coding);

#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// With none, the depth of the call is the row.
    row: Option<Source>,
    pub(super) column: Source,
}

impl Coding {
    fn index(self, value: i64) -> Option<u8> {
        match self {
            Self::FromZero => value.try_into().ok(),
            Self::FromOne => value.checked_sub(1)?.try_into().ok(),
            Self::Bit if value > 0 => Some(value.trailing_zeros() as u8),
            Self::Bit => None,
        }
    }
}

fn sources(slots: &BTreeSet<usize>, codings: &[Coding]) -> impl Iterator<Item = Source> {
    slots.iter().take(MOST_SLOTS).flat_map(|&slot| codings.iter().map(move |&coding| (slot, coding)))
}

fn index_from((slot, coding): Source, turn: &Turn) -> Option<u8> {
    coding.index(turn.value(slot)?)
}

/// How well a reading fits. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// The turns that name a new square of the board.
    on_board: usize,
    /// The calls that are made from a square that no earlier queen attacks.
    sound_calls: usize,
}

impl Reading {
    /// As in a search by rows.
    pub(super) fn square(self, tries: &Tries, turn: &Turn, size: Size) -> Option<Square> {
        let row = match self.row {
            Some(source) => index_from(source, turn)?,
            None => tries.depth_of(turn) as u8,
        };
        Square::new(size, row, index_from(self.column, turn)?)
    }

    /// The best reading with each column that fits at all, best first.
    pub(super) fn all(tries: &Tries, size: Size) -> Vec<Self> {
        let sample = || tries.turns.iter().take(SAMPLE);
        // Where few squares are tried, n itself would fit as the last row or column.
        let is_not_n =
            |&slot: &usize| size.get() == 1 || sample().any(|turn| turn.value(slot) != Some(size.get().into()));
        let varying = |slots: BTreeSet<usize>| BTreeSet::from_iter(slots.into_iter().filter(is_not_n));
        let row_slots = varying(sample().flat_map(Turn::slots).collect());
        let column_slots = varying(sample().flat_map(Turn::own_slots).collect());
        let mut readings = Vec::new();
        for column in sources(&column_slots, &[Coding::FromZero, Coding::FromOne, Coding::Bit]) {
            // 1, 2 and 4 with no 3 are bits.
            let values = || sample().filter_map(|turn| turn.value(column.0));
            if column.1 != Coding::Bit
                && values().all(|value| value.count_ones() == 1)
                && values().any(|value| value == 4)
            {
                continue;
            }
            let rows = sources(&row_slots, &[Coding::FromZero, Coding::FromOne]).filter(|row| row.0 != column.0);
            let with_each_row = [None].into_iter().chain(rows.map(Some)).map(|row| Self { row, column });
            let fitting = with_each_row.filter_map(|reading| Some((reading.fit(tries, size)?, reading)));
            // From the bottom up is the mirror image of by depth, and fits as well. It is what the program means.
            readings.extend(fitting.min_by_key(|&(fit, reading)| (Reverse(fit), !reading.goes_up(tries, size))));
        }
        readings.sort_by_key(|&(fit, _)| Reverse(fit));
        readings.into_iter().map(|(_, reading)| reading).collect()
    }

    fn goes_up(self, tries: &Tries, size: Size) -> bool {
        let first = tries.turns.first().and_then(|turn| self.square(tries, turn, size));
        first.is_some_and(|square| square.row() == size.last())
    }

    /// `None` if many turns are off the board, or on a square that their call has tried already.
    fn fit(self, tries: &Tries, size: Size) -> Option<Fit> {
        let mut fit = Fit { sound_calls: 0, on_board: 0 };
        let (mut above, mut tried, mut off_board) = (Vec::<Square>::new(), BTreeSet::new(), 0);
        for turn in tries.turns.iter().take(SAMPLE).filter(|turn| tries.depth_of(turn) < size.get().into()) {
            above.truncate(tries.depth_of(turn));
            let square = self.square(tries, turn, size);
            match square {
                Some(square) if tried.insert((turn.call, square)) => fit.on_board += 1,
                // A loop that never ends comes to the same squares again.
                Some(_) if tries.calls[turn.call].returned_at == 0 => {}
                _ => off_board += 1,
            }
            if turn.child.is_some()
                && let Some(square) = square
            {
                fit.sound_calls +=
                    usize::from(above.iter().all(|&queen| queen != square && queen.direction_to(square).is_none()));
                above.push(square);
            }
        }
        // A loop that runs one too far is still a search.
        if fit.on_board > 0 && off_board * usize::from(size.get()) <= 2 * fit.on_board { Some(fit) } else { None }
    }
}
