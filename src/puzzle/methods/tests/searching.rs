use std::collections::HashSet;

use super::*;
use crate::{
    Placement, Search, Square,
    puzzle::board::Line,
    puzzle::timeline::Event,
    testing::{known, pins, queens},
};

fn setup(Runner { method, pick }: Runner, pins: Placement) -> Setup {
    Setup { pick, pins, ..Setup::new(method, pins.size()) }
}

fn agree(pins: Placement) {
    let expected = Vec::from_iter(Search::with_pins(&pins).unwrap().solutions());
    for runner in Runner::ALL.into_iter().filter(|runner| runner.method.is_exhaustive()) {
        let found = Vec::from_iter(setup(runner, pins).solutions());
        if Solver::new(setup(runner, pins)).has_usual_order() {
            assert_eq!(found, expected, "{runner:?} around {pins}");
        } else {
            assert_eq!(found.len(), expected.len());
            assert_eq!(HashSet::<_>::from_iter(&found), HashSet::from_iter(&expected), "around {pins}");
        }
    }
}

/// Forward checking as a course writes it: each step, with the checks so far.
fn naive_forward_checking(board: Placement, pick: Pick, steps: &mut Vec<(String, u64)>) {
    let checks = |steps: &[(String, u64)]| steps.last().map_or(0, |step| step.1);
    let open = (0..board.size().get()).filter(|&row| board.queens().all(|queen| queen.row() != row));
    let is_safe = |square: &Square| board.attackers(*square).next().is_none();
    let sets = Vec::from_iter(open.map(|row| Vec::from_iter(Line::row(row).squares(board.size()).filter(is_safe))));
    let chosen = match pick {
        _ if sets.iter().any(Vec::is_empty) => return,
        Pick::InOrder => sets.first(),
        Pick::Fewest => sets.iter().min_by_key(|set| set.len()),
    };
    let Some(chosen) = chosen else { return steps.push(("solution".to_owned(), checks(steps))) };
    for &square in chosen {
        steps.push((format!("place {square}"), checks(steps) + 1 + (sets.concat().len() - chosen.len()) as u64));
        naive_forward_checking(board.with(square), pick, steps);
        steps.push((format!("remove {square}"), checks(steps)));
    }
}

#[test]
fn they_find_the_same_solutions() {
    (1..=10).for_each(|n| agree(queens(n, "")));
    agree(queens(4, "b4 d3 a2 c1"));
}

#[test]
fn each_way_places_as_many_queens_as_is_known() {
    let ways = |n: &str| Vec::from_iter(Runner::ALL[..3].iter().map(|&way| setup(way, queens(n.parse().unwrap(), ""))));
    for (n, placed) in known("placedToFirstSolutionByEachWay").as_object().unwrap() {
        let found = ways(n).into_iter().map(|way| run(way, Limit::BUDGET).cost().placed);
        assert_eq!(*placed, serde_json::Value::from_iter(found), "n = {n}");
    }
    for (n, placed) in known("placedInAllByEachWay").as_object().unwrap() {
        let found = ways(n).into_iter().map(|way| {
            let mut timeline = way.timeline();
            timeline.run_to(Goal::END);
            timeline.stats().placed
        });
        assert_eq!(*placed, serde_json::Value::from_iter(found), "n = {n}");
    }
    for n in [22, 28, 30] {
        let placed = run(Setup::new(Method::Backtracking, size(n)), Limit::BUDGET).cost().placed;
        assert_eq!(known("placedBeforeFirstSolution")[n.to_string()], placed);
    }
}

#[test]
fn brute_force_counts_every_board_that_it_skips() {
    let run = |n| run(Setup::new(Method::BruteForce, size(n)), Limit::BUDGET);
    // Its first solution, 0 4 7 5 2 6 1 3, is this number in base 8.
    assert_eq!(run(8).cost().steps, 0o04752613 + 1);
    let outcomes = [3, 10, 11, 32].map(|n| run(n).outcome());
    assert_eq!(outcomes, [Status::Exhausted, Status::Solved, Status::Searching, Status::Searching]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn they_agree_around_any_pins(pins in pins()) {
        agree(pins);
    }

    #[test]
    fn forward_checking_takes_the_steps_of_a_naive_one(pins in pins(), is_in_order: bool) {
        let pick = if is_in_order { Pick::InOrder } else { Pick::Fewest };
        let mut expected = Vec::new();
        naive_forward_checking(pins, pick, &mut expected);
        let step = |moment: Moment| {
            let told = match moment.event {
                Event::Place(square) => format!("place {square}"),
                Event::Remove(square, _) => format!("remove {square}"),
                _ => "solution".to_owned(),
            };
            (told, moment.stats.tried)
        };
        let steps = moments(setup(Runner::of(Method::ForwardChecking, pick), pins)).skip(1).map(step);
        prop_assert_eq!(Vec::from_iter(steps), expected);
    }
}
