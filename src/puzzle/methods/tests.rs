use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::{
    Placement, Search,
    puzzle::effort::Effort,
    testing::{known, pins, queens, seeded},
};

const COMPLETE: [Method; 3] = [Method::BruteForce, Method::Backtracking, Method::ForwardChecking];

fn run(method: Method, n: u8, seed: u64, limit: Limit) -> Solver {
    let mut solver = Solver::new(method, &queens(n, ""), seed);
    while !solver.run(limit, &mut Effort::slice()) {}
    solver
}

fn agree(pins: &Placement) {
    let expected: HashSet<_> = Search::with_pins(pins).unwrap().solutions().collect();
    for method in COMPLETE {
        let found: Vec<_> = method.solutions(pins, 1).unwrap().collect();
        assert_eq!((found.len(), &HashSet::from_iter(found)), (expected.len(), &expected), "{method:?} around {pins}");
    }
}

#[test]
fn the_complete_methods_find_the_same_solutions() {
    (1..=11).for_each(|n| agree(&queens(n, "")));
    agree(&queens(4, "b4 d3 a2 c1"));
}

#[test]
fn backtracking_places_as_many_queens_as_is_known() {
    let known = known("placedBeforeFirstSolution");
    for n in [20, 22, 28, 30] {
        assert_eq!(known[n.to_string()], run(Method::Backtracking, n, 1, Limit::BUDGET).cost().placed);
    }
}

#[test]
fn brute_force_counts_every_board_that_it_skips() {
    // Its first solution, 0 4 7 5 2 6 1 3, is this number in base 8.
    assert_eq!(run(Method::BruteForce, 8, 1, Limit::BUDGET).cost().steps, 0o04752613 + 1);
    let statuses = [3, 10, 11, 32].map(|n| run(Method::BruteForce, n, 1, Limit::BUDGET).status());
    assert_eq!(statuses, [Status::Exhausted, Status::Solved, Status::Searching, Status::Searching]);
}

#[test]
fn min_conflicts_solves_what_can_be_solved_and_only_gives_up_on_the_rest() {
    for n in 1..=32 {
        for seed in 0..30 {
            let solver = run(Method::MinConflicts, n, seed, Limit::NONE);
            let can_be = !matches!(n, 2 | 3);
            assert_eq!(solver.status(), if can_be { Status::Solved } else { Status::GaveUp }, "n = {n}, seed {seed}");
            assert_eq!(solver.moment().queens().is_solution(), can_be);
        }
    }
}

#[test]
fn the_fast_form_solves_every_size_that_can_be() {
    for n in (1..200).chain([1_000_000]) {
        let solved = repair(n, n.into()).map(|columns| columns.len() == n as usize && is_solution(&columns));
        assert_eq!(solved, (!matches!(n, 2 | 3)).then_some(true), "n = {n}");
    }
    for wrong in [[1, 3, 0, 0], [1, 3, 2, 0], [2, 0, 1, 3], [1, 3, 0, 4]] {
        assert!(!is_solution(&wrong));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn they_agree_around_any_pins(pins in pins()) {
        agree(&pins);
    }

    #[test]
    fn leaping_comes_to_the_same_moment_as_stepping(n in 1..=9_u8, steps in 0..3000_u64, checks in 0..6000_u64, seed: u64) {
        for method in COMPLETE.into_iter().chain([Method::MinConflicts]) {
            let mut stepped = Solver::new(method, &queens(n, ""), seed);
            for steps in 0..=steps {
                while !stepped.run(Limit { steps, checks }, &mut Effort::slice()) {}
            }
            let leapt = run(method, n, seed, Limit { steps, checks });
            prop_assert_eq!((leapt.cost(), leapt.moment().queens(), leapt.status()), (stepped.cost(), stepped.moment().queens(), stepped.status()));
        }
    }
}
