use proptest::prelude::*;

use super::*;
use crate::{
    Placement, Search,
    puzzle::solutions::PartialSolution,
    testing::{known, pins, seeded, size},
};

fn completions(pins: &Placement) -> u64 {
    KernelCount::of(PartialSolution::of(pins).unwrap()).finish(&mut Kernel::default())
}

/// The step-wise search is itself held to the naive one.
fn searched(pins: &Placement) -> u64 {
    let mut search = Search::with_pins(pins).unwrap();
    search.seek(u64::MAX);
    search.stats().solutions
}

#[test]
fn the_counts_are_the_published_ones() {
    for n in 1..=15_usize {
        let count = Counter::of_board(size(n as u8)).finish();
        assert_eq!(known("total")[n - 1], count.total, "n = {n}");
        assert_eq!(known("unique")[n - 1], count.unique, "n = {n}");
    }
}

#[test]
fn sizes_past_the_limit_are_refused() {
    assert_eq!(count(Size::MAX), Err(Error::Uncountable("32".to_owned())));
    for n in ["0", "26", "four"] {
        assert!(countable_size(n).unwrap_err().to_string().contains("from 1 to 25"));
    }
}

#[test]
fn rows_too_far_apart_for_one_shift_are_counted() {
    let solution = Search::new(size(23)).solutions().next().unwrap();
    let middle = solution.queens().filter(|queen| (2..20).contains(&queen.row()));
    let pins = middle.fold(Placement::empty(size(23)), Placement::with);
    assert_eq!(completions(&pins), searched(&pins));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_position_has_as_many_completions_as_the_search_finds(pins in pins()) {
        prop_assert_eq!(completions(&pins), searched(&pins));
    }

    /// Queens are lifted from a solution, so that there is something to count. The columns that they
    /// free lie anywhere, as on boards over 18, where the outer ones must be filled first.
    #[test]
    fn so_has_a_wide_one(n in prop::sample::select(vec![17, 19, 21, 23, 25_u8]), rows in prop::collection::vec(any::<u8>(), 18)) {
        let solution = Search::new(size(n)).solutions().next().unwrap();
        let kept = solution.queens().filter(|queen| rows.iter().all(|row| row % n != queen.row()));
        let pins = kept.fold(Placement::empty(size(n)), Placement::with);
        prop_assert_eq!(completions(&pins), searched(&pins));
    }
}
