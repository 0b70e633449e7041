//! Works out which square each try is about. Names are not needed: the column is the number that differs on every turn.

use std::collections::BTreeSet;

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
        let slots = BTreeSet::from_iter(tries.turns.iter().take(SAMPLE).flat_map(Turn::slots));
        let sources = |codings: &[Coding]| {
            let with_codings = |&slot: &usize| Vec::from_iter(codings.iter().map(|&coding| (slot, coding)));
            Vec::from_iter(slots.iter().take(MOST_SLOTS).flat_map(with_codings))
        };
        let mut readings = Vec::new();
        for column in sources(&[Coding::FromZero, Coding::FromOne, Coding::Bit]) {
            let rows = sources(&[Coding::FromZero, Coding::FromOne]).into_iter().filter(|row| row.0 != column.0);
            let mut best: Option<(Fit, Self)> = None;
            for row in [None].into_iter().chain(rows.map(Some)) {
                let reading = Self { row, column };
                let fit = reading.fit(tries, size);
                if let Some(fit) = fit
                    && best.is_none_or(|(best, best_reading)| {
                        fit > best || fit == best && reading.goes_up(best_reading, tries, size)
                    })
                {
                    best = Some((fit, reading));
                }
            }
            readings.extend(best);
        }
        // Where two fit alike, the one that takes the depth for the row is the plainer.
        readings.sort_by_key(|&(fit, reading)| (std::cmp::Reverse(fit), reading.row.is_some()));
        readings.into_iter().map(|(_, reading)| reading).collect()
    }

    /// Whether it starts on the bottom row, where the other goes by depth. The two are mirror images, and fit alike.
    fn goes_up(self, other: Self, tries: &Tries, size: Size) -> bool {
        let first = tries.turns.first().and_then(|turn| self.square(tries, turn, size));
        other.row.is_none() && size.get() > 1 && first.is_some_and(|square| square.row() == size.last())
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
