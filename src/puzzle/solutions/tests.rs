use proptest::prelude::*;

use super::*;
use crate::{
    Placement, Search,
    testing::{known, pins, queens, seeded},
};

/// The step-wise search is itself held to the naive one.
fn searched(pins: &Placement) -> Vec<Placement> {
    Search::with_pins(pins).unwrap().solutions().collect()
}

fn fetched(list: &mut SolutionList, index: u64) -> Placement {
    (0..100_000).find_map(|_| list.seek(index)).unwrap()
}

fn statistics(n: u8, unique: bool) -> SolutionStatistics {
    let mut statistics = SolutionStatistics::new(Selection { pins: queens(n, ""), unique });
    while !statistics.is_whole() {
        statistics.work();
    }
    statistics
}

#[test]
fn families_are_as_many_as_published_and_hold_every_solution() {
    for n in 1..=12 {
        let statistics = statistics(n, true);
        assert_eq!(known("unique")[usize::from(n) - 1], statistics.seen());
        let members: u64 = statistics.families().map(|(size, count)| size * count).sum();
        assert_eq!(known("total")[usize::from(n) - 1], members);
    }
    assert_eq!(Vec::from_iter(statistics(8, true).families()), [(8, 11), (4, 1)]);
    assert_eq!(Vec::from_iter(statistics(5, true).families()), [(8, 1), (2, 1)]);
}

#[test]
fn a_square_is_used_as_often_as_a_pin_there_has_solutions() {
    for (square, uses) in statistics(8, false).uses() {
        assert_eq!(searched(&queens(8, &square.to_string())).len() as u64, uses);
    }
}

#[test]
fn the_last_solution_of_the_largest_indexed_board_mirrors_the_first() {
    let mut index = Index::new(&queens(17, "")).unwrap();
    let total = known("total")[16].as_u64().unwrap();
    let mirrored = index.get(0).unwrap().image(crate::puzzle::board::Symmetry::Mirror);
    assert_eq!(index.get(total - 1), Some(mirrored));
    assert_eq!(index.find(&mirrored), Some(total - 1));
    assert_eq!(index.get(total), None);
}

#[test]
fn an_index_takes_any_pins_or_refuses_them() {
    let refusal = Index::new(&queens(19, "a1")).unwrap_err();
    assert_eq!(refusal, crate::Error::TooManyOpenRows(18));
    for pins in [queens(2, ""), queens(3, ""), queens(8, "a1 b1"), queens(2, "a1 a2 b1 b2")] {
        assert_eq!(Index::new(&pins).unwrap().get(0), None);
    }
    let mut index = Index::new(&queens(1, "")).unwrap();
    assert_eq!([0, u64::MAX].map(|at| index.get(at)), [Some(queens(1, "a1")), None]);
}

#[test]
fn a_board_too_large_to_index_streams_in_order_and_can_be_revisited() {
    let pins = queens(18, "");
    let expected: Vec<_> = Search::new(pins.size()).solutions().take(3000).collect();
    let mut list = SolutionList::new(Selection::containing(pins));
    for index in [0, 1, 2999, 7, 1501, 1502, 0] {
        assert_eq!(fetched(&mut list, index), expected[index as usize]);
    }
    assert_eq!((list.known(), list.total()), (3000, None));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_index_numbers_solutions_as_the_search_finds_them(pins in pins()) {
        let (solutions, mut index) = (searched(&pins), Index::new(&pins).unwrap());
        prop_assert_eq!(index.get(solutions.len() as u64), None);
        for (number, solution) in (0..).zip(solutions) {
            prop_assert_eq!(index.get(number), Some(solution));
            prop_assert_eq!(index.find(&solution), Some(number));
        }
    }

    #[test]
    fn a_list_can_be_read_in_any_order(pins in pins(), unique: bool, picks: [u8; 12]) {
        let mut expected: Vec<Placement> = Vec::new();
        for solution in searched(&pins) {
            if !unique || solution.family().iter().all(|(_, member)| !expected.contains(member)) {
                expected.push(solution);
            }
        }
        let selection = Selection { pins, unique };
        prop_assert_eq!(&Vec::from_iter(selection.solutions()), &expected);

        let mut list = SolutionList::new(selection);
        for index in picks.iter().filter_map(|&pick| usize::from(pick).checked_rem(expected.len())) {
            prop_assert_eq!(fetched(&mut list, index as u64), expected[index]);
        }
    }
}

#[test]
fn an_index_counted_in_parts_and_in_any_order_is_the_same() {
    for pins in [queens(9, ""), queens(10, ""), queens(11, "c4")] {
        let mut index = Index::new(&pins).unwrap();
        for part in Vec::from_iter(index.parts_wanted()).into_iter().rev() {
            assert!(!index.is_whole());
            let counter = Index::new(&pins).unwrap().part_counter(part);
            index.take_part(part, std::iter::repeat_with(counter).flatten().next().unwrap());
        }
        assert!(index.is_whole() && index.parts_wanted().next().is_none());
        assert!((0..index.known()).map(|at| index.get(at).unwrap()).eq(Selection::containing(pins).solutions()));
    }
}
