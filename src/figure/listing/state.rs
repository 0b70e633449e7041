//! What a listing's variables hold at a moment of the search.

use super::{Listing, Test};
use crate::{
    figure::drawing::numbers::{Difference, Offset, Subtraction, signed},
    puzzle::board::{Attacks, Order, Placement, Square},
    puzzle::timeline::{Domain, Event, Moment},
};

/// One of the three tests of the `sets` listing, in the order in which it makes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    /// The column or, in column order, the row.
    Straight,
    Sum,
    Difference,
}

impl Clause {
    pub(crate) const ALL: [Self; 3] = [Self::Straight, Self::Sum, Self::Difference];

    /// What a queen on the square puts in this clause's set.
    pub(crate) fn entry(self, square: Square, order: Order, difference: Difference) -> i32 {
        match self {
            Self::Straight => order.locate(square).1.into(),
            Self::Sum => (square.row() + square.col()).into(),
            Self::Difference => difference.of(square),
        }
    }

    /// Whether two queens would put the same entry in its set.
    fn joins(self, a: Square, b: Square, order: Order) -> bool {
        let difference = Difference { subtraction: Subtraction::RowMinusCol, offset: Offset::Zero };
        self.entry(a, order, difference) == self.entry(b, order, difference)
    }
}

/// Why the `sets` listing has just rejected a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hit {
    pub(crate) square: Square,
    /// The first that is true.
    pub(crate) clause: Clause,
    /// The queen who put the entry there.
    pub(crate) queen: Square,
}

impl Hit {
    pub(crate) fn of(moment: &Moment) -> Option<Self> {
        let Event::Reject(square) = moment.event else {
            return None;
        };
        Clause::ALL.into_iter().find_map(|clause| {
            let queen = moment.queens().attackers(square).find(|&queen| clause.joins(queen, square, moment.order))?;
            Some(Self { square, clause, queen })
        })
    }
}

/// A variable, as a row of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Strip {
    pub(crate) name: String,
    pub(crate) cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) text: String,
    /// It is in the set, its bit is 1, or its count is above 0.
    pub(crate) is_on: bool,
    /// The last step has changed it.
    pub(crate) is_changed: bool,
    /// It has just caused a rejection.
    pub(crate) is_hit: bool,
}

pub(crate) fn strips(listing: Listing, moment: &Moment) -> Vec<Strip> {
    let (Listing { size, order, difference, .. }, queens) = (listing, moment.queens());
    let (moved, rejected) = match moment.event {
        Event::Place(square) | Event::Remove(square, _) => (Some(square), None),
        Event::Reject(square) => (None, Some(square)),
        _ => (None, None),
    };
    let by_order = |rows, columns| if order == Order::Rows { rows } else { columns };
    let bit = |is_on: bool| Cell { text: u8::from(is_on).to_string(), is_on, is_changed: false, is_hit: false };
    match listing.test {
        _ if let Some(domains) = &moment.domains => {
            let cell = |domain: &Domain, nth: u8| Cell {
                text: nth.to_string(),
                is_on: domain.safe >> nth & 1 == 1,
                is_changed: moment.ruled_out.contains(&order.square(size, domain.line.index, nth)),
                is_hit: false,
            };
            let strip = |domain: &Domain| Strip {
                name: format!("safe[{}]", domain.line.index),
                cells: (0..size.get()).map(|nth| cell(domain, nth)).collect(),
            };
            domains.iter().map(strip).collect()
        }
        Test::Scan => {
            let in_order = Vec::from_iter(
                order.transposed(&queens).queens().map(|queen| order.square(size, queen.row(), queen.col())),
            );
            let hit = rejected.and_then(|square| in_order.iter().find(|queen| queen.direction_to(square).is_some()));
            let cell = |queen| Cell {
                text: order.locate(queen).1.to_string(),
                is_on: true,
                is_changed: moved == Some(queen),
                is_hit: hit == Some(&queen),
            };
            vec![Strip { name: "queens".to_owned(), cells: in_order.iter().copied().map(cell).collect() }]
        }
        Test::Sets => {
            let hit = Hit::of(moment);
            let strip = |(clause, name): (Clause, &str)| {
                let entry = |square| clause.entry(square, order, difference);
                let corners = [(0, 0), (0, size.last()), (size.last(), 0), (size.last(), size.last())]
                    .map(|(row, col)| entry(size.square(row, col)));
                let values = corners.into_iter().min().unwrap_or(0)..=corners.into_iter().max().unwrap_or(0);
                let cell = |value| Cell {
                    text: signed(value),
                    is_on: queens.queens().any(|queen| entry(queen) == value),
                    is_changed: moved.map(entry) == Some(value),
                    is_hit: hit.is_some_and(|hit| hit.clause == clause && entry(hit.square) == value),
                };
                Strip { name: name.to_owned(), cells: values.map(cell).collect() }
            };
            Clause::ALL.into_iter().zip([by_order("cols", "rows"), "sums", "diffs"]).map(strip).collect()
        }
        Test::Bits => {
            // A placing is made by the call for her own line, whose masks do not have her.
            let (line, tried) = match moved.or(rejected).map(|square| order.locate(square)) {
                Some((line, nth)) => (Some(line), nth + 1),
                None => (moment.current_line, 0),
            };
            let queens = Placement::of(size, queens.queens().filter(|&queen| Some(queen) != moved));
            let squares = Vec::from_iter(line.into_iter().flat_map(|line| line.squares(size)));
            let mask = |(name, clause): (&str, Clause)| {
                let is_set = |&square: &Square| queens.queens().any(|queen| clause.joins(queen, square, order));
                Strip { name: name.to_owned(), cells: squares.iter().map(is_set).map(bit).collect() }
            };
            let masks = [
                (by_order("cols", "rows"), Clause::Straight),
                (by_order("right", "down"), Clause::Difference),
                (by_order("left", "up"), Clause::Sum),
            ];
            let is_free = |(nth, &square): (u8, &Square)| nth >= tried && queens.attackers(square).next().is_none();
            masks
                .into_iter()
                .map(mask)
                .chain([Strip { name: "free".to_owned(), cells: (0..).zip(&squares).map(is_free).map(bit).collect() }])
                .collect()
        }
        Test::Counts => {
            let attacks = Attacks::of(&queens);
            let cell = |square| Cell {
                text: attacks.on(square).to_string(),
                is_on: attacks.on(square) > 0,
                is_changed: moved.is_some_and(|queen| queen.direction_to(square).is_some()),
                is_hit: rejected == Some(square),
            };
            let row = |row| Strip {
                name: if row == 0 { "attacks" } else { "" }.to_owned(),
                cells: (0..size.get()).map(|col| cell(size.square(row, col))).collect(),
            };
            (0..size.get()).map(row).collect()
        }
    }
}

/// One call of `solve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    /// Its argument: the row or column that it fills.
    pub(crate) line: u8,
    pub(crate) doing: Doing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doing {
    /// The last step has placed a queen, and made this call.
    Begins,
    /// Its loop has come to this square.
    Tries(u8),
    Reports,
    /// It is over, which is why the last step took a queen back.
    HasReturned,
}

/// The calls that are under way, outermost first. Pinned lines need none.
pub(crate) fn call_stack(moment: &Moment) -> Vec<Call> {
    let on = |square| {
        let (line, nth) = moment.order.locate(square);
        Call { line: line.index, doing: Doing::Tries(nth) }
    };
    let under = |square, doing| Call { line: on(square).line + 1, doing };
    let mut calls = Vec::from_iter(moment.placed.iter().copied().map(on));
    match moment.event {
        // Looking ahead, a call chooses its line for itself, and there is none at a dead end.
        Event::Place(_) if moment.domains.is_some() => {}
        Event::Remove(square, _) if moment.domains.is_some() => calls.push(on(square)),
        Event::Place(square) => calls.push(under(square, Doing::Begins)),
        Event::Reject(square) => calls.push(on(square)),
        Event::Remove(square, _) => calls.extend([on(square), under(square, Doing::HasReturned)]),
        Event::Solution => calls.push(Call { line: moment.size().get(), doing: Doing::Reports }),
        _ => {}
    }
    calls
}
