//! Shorthand for the unit tests.

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{Placement, Search, Size, Square};

pub(crate) fn size(n: u8) -> Size {
    Size::new(n).unwrap()
}

pub(crate) fn square(n: u8, name: &str) -> Square {
    Square::parse(size(n), name).unwrap()
}

pub(crate) fn queens(n: u8, names: &str) -> Placement {
    Placement::parse(size(n), names).unwrap()
}

pub(crate) fn search_at(n: u8, pins: &str, step: u64) -> Search {
    let mut search = Search::with_pins(&queens(n, pins)).unwrap();
    search.seek(step);
    search
}

/// An entry of the file of published and independently computed values.
pub(crate) fn known(name: &str) -> serde_json::Value {
    let text = include_str!("../tests/data/known-values.json");
    serde_json::from_str::<serde_json::Value>(text).unwrap()[name].take()
}

/// Property tests draw the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1850), failure_persistence: None, ..Config::default() }
}

/// Pins that leave a short search: any number on a small board, nearly a full set on a large one.
pub(crate) fn pins() -> impl Strategy<Value = Placement> {
    let small = (1..=8_u8, vec(any::<(u8, u8)>(), 0..6));
    let large = (9..=32_u8, vec(any::<(u8, u8)>(), 400));
    prop_oneof![3 => small, 1 => large].prop_map(|(n, wishes)| {
        let mut pins = Placement::empty(size(n));
        for (row, col) in wishes {
            let square = size(n).square(row % n, col % n);
            let is_enough = n > 8 && pins.len() + 8 >= usize::from(n);
            if !is_enough && pins.attackers(square).next().is_none() {
                pins = pins.with(square);
            }
        }
        pins
    })
}
