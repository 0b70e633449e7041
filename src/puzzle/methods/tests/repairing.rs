use super::*;
use crate::{
    Placement, Square,
    puzzle::timeline::{Choice, Event},
    testing::queens,
};

fn conflicts(queens: &Placement) -> i32 {
    queens.clashes().count() as i32
}

fn after_move(queens: &Placement, to: Square) -> Placement {
    Placement::of(queens.size(), queens.queens().filter(|queen| queen.row() != to.row())).with(to)
}

fn tally(method: Method, n: u8, sideways: u64) -> Tally {
    let mut starts = Starts::new(Setup { sideways, ..Setup::new(method, size(n)) });
    while !starts.work() {}
    starts.tally
}

/// Russell and Norvig publish 14%, in 4 steps and stuck after 3, and 94% with 100 sideways moves.
#[test]
fn hill_climbing_solves_eight_queens_as_often_as_is_published() {
    let plain = tally(Method::HillClimbing, 8, 0);
    assert!((110..=180).contains(&plain.solved), "{plain:?}");
    let mean = |steps: u64, runs: u32| (steps as f64 / f64::from(runs)).round();
    assert_eq!(
        [mean(plain.steps_when_solved, plain.solved), mean(plain.steps_when_unsolved, plain.unsolved)],
        [4.0, 3.0]
    );
    assert!((920..=975).contains(&tally(Method::HillClimbing, 8, 100).solved));
}

#[test]
fn annealing_solves_at_least_four_starts_in_five() {
    for n in [4, 8, 16] {
        let tally = tally(Method::Annealing, n, 0);
        assert!(tally.solved >= 800, "n = {n}: {tally:?}");
    }
    assert_eq!(tally(Method::Annealing, 3, 0).solved, 0);
}

#[test]
fn annealing_keeps_its_schedule_and_takes_worse_moves_as_often_as_it_says() {
    let (mut taken, mut expected) = (0.0, 0.0);
    for seed in 0..100 {
        for moment in moments(Setup { seed, ..Setup::new(Method::Annealing, size(8)) }).skip(1) {
            let repair = moment.repair.unwrap();
            let Choice::ByChance { temperature, chance } = repair.choice else { panic!() };
            let naive_temperature = 0.99_f64.powi((moment.step as i32 - 1) / 8);
            let naive_chance = (-f64::from(repair.change) / naive_temperature).exp().min(1.0);
            assert!((f64::from(temperature) / 1e6 - naive_temperature).abs() < 2e-6);
            assert!((f64::from(chance) / 1e6 - naive_chance).abs() < 2e-6);
            if repair.change > 0 {
                expected += naive_chance;
                taken += f64::from(u8::from(!moment.is_rejection()));
            } else {
                assert!(!moment.is_rejection());
            }
        }
    }
    assert!(expected > 1000.0 && (taken / expected - 1.0).abs() < 0.05, "{taken} of {expected}");
}

#[test]
fn min_conflicts_solves_what_can_be_solved_and_only_gives_up_on_the_rest() {
    for n in 1..=32 {
        for seed in 0..30 {
            let solver = run(Setup { seed, ..Setup::new(Method::MinConflicts, size(n)) }, Limit::NONE);
            let can_be = !matches!(n, 2 | 3);
            assert_eq!(solver.outcome(), if can_be { Status::Solved } else { Status::GaveUp }, "n = {n}, seed {seed}");
            assert_eq!(solver.moment().queens().is_solution(), can_be);
        }
    }
}

/// The board of Russell and Norvig's figure, whose queens go one to a column.
#[test]
fn a_given_start_is_step_0_and_has_its_published_table() {
    let start = queens(8, "a4 b3 c2 d5 e4 f3 g2 h3");
    for method in [Method::HillClimbing, Method::Annealing, Method::MinConflicts] {
        let first = Solver::new(Setup { start, order: Order::Columns, ..Setup::new(method, size(8)) }).moment();
        assert_eq!((first.queens(), first.repair.unwrap().conflicts), (start, 17));
        if let Choice::Steepest { best, lowest, .. } = first.repair.unwrap().choice {
            assert_eq!((best.len(), lowest), (8, 12));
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
    #![proptest_config(seeded(60))]

    #[test]
    fn each_step_moves_one_queen_and_counts_the_conflicts_rightly(n in 1..=10_u8, seed: u64) {
        for method in [Method::HillClimbing, Method::Annealing, Method::MinConflicts] {
            let run = Vec::from_iter(moments(Setup { seed, sideways: 5, ..Setup::new(method, size(n)) }).take(200));
            for [before, now] in run.array_windows() {
                let (old, new, repair) = (before.queens(), now.queens(), now.repair.unwrap());
                prop_assert_eq!((repair.conflicts as i32, now.is_solution), (conflicts(&new), new.is_solution()));
                let (Event::Shift { from, to } | Event::Refuse { from, to }) = now.event else { continue };
                prop_assert!(old.contains(from) && from.row() == to.row() && from != to);
                prop_assert_eq!(repair.change, conflicts(&after_move(&old, to)) - conflicts(&old));
                prop_assert_eq!(new, if now.is_rejection() { old } else { after_move(&old, to) });
            }
        }
    }

    #[test]
    fn hill_climbing_makes_a_best_move_while_a_naive_one_would(n in 2..=9_u8, sideways in 0..4_u64, seed: u64) {
        let (mut level_moves, mut last_best) = (0, Vec::new());
        for moment in moments(Setup { seed, sideways, ..Setup::new(Method::HillClimbing, size(n)) }) {
            let (board, repair) = (moment.queens(), moment.repair.unwrap());
            if let Event::Shift { to, .. } = moment.event {
                prop_assert!(last_best.contains(&to));
                level_moves = if repair.change == 0 { level_moves + 1 } else { 0 };
            }
            let moves = || size(n).squares().filter(|&square| !board.contains(square));
            let lowest = moves().map(|to| conflicts(&after_move(&board, to))).min().unwrap();
            last_best = Vec::from_iter(moves().filter(|&to| conflicts(&after_move(&board, to)) == lowest));
            let best = Placement::of(size(n), last_best.clone());
            prop_assert_eq!(repair.choice, Choice::Steepest { best, lowest: lowest as u32, sideways: level_moves });
            let goes_on = lowest < conflicts(&board) || lowest == conflicts(&board) && level_moves < sideways;
            prop_assert_eq!(moment.status == Status::Stuck, !goes_on && !board.is_solution());
        }
    }
}
