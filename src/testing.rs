//! Shorthand for the unit tests.

use proptest::test_runner::{Config, RngSeed};

use crate::{Placement, Size, Square};

pub(crate) fn size(n: u8) -> Size {
    Size::new(n).unwrap()
}

pub(crate) fn square(n: u8, name: &str) -> Square {
    Square::parse(size(n), name).unwrap()
}

pub(crate) fn queens(n: u8, names: &str) -> Placement {
    Placement::parse(size(n), names).unwrap()
}

/// An entry of the file of published and independently computed values.
pub(crate) fn known(name: &str) -> serde_json::Value {
    let text = include_str!("../tests/data/known-values.json");
    serde_json::from_str::<serde_json::Value>(text).unwrap()[name].take()
}

/// Property tests draw the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1850),
        failure_persistence: None,
        ..Config::default()
    }
}
