mod repairing;
mod searching;

use proptest::prelude::*;

use super::*;
use crate::{
    Order,
    puzzle::effort::Effort,
    puzzle::timeline::{Goal, Moment, Timeline},
    testing::{seeded, size},
};

fn run(setup: Setup, limit: Limit) -> Solver {
    let mut solver = Solver::new(setup);
    while !solver.run(limit, &mut Effort::slice()) {}
    solver
}

fn moments(setup: Setup) -> impl Iterator<Item = Moment> {
    let step = |before: &Solver| {
        let mut solver = before.clone();
        solver.run_to(Goal::Step(before.position() + 1));
        (!before.is_finished()).then_some(solver)
    };
    std::iter::successors(Some(Solver::new(setup)), step).map(|solver| solver.moment())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn leaping_comes_to_the_same_moment_as_stepping(n in 1..=9_u8, steps in 0..1500_u64, checks in 0..6000_u64, placed in 0..3000_u64, seed: u64) {
        for runner in Runner::ALL {
            let (mut stepped, mut leapt) = (runner.solver(size(n), seed), runner.solver(size(n), seed));
            for steps in 0..=steps {
                while !stepped.run(Limit { steps, checks, placed }, &mut Effort::slice()) {}
            }
            while !leapt.run(Limit { steps, checks, placed }, &mut Effort::slice()) {}
            prop_assert_eq!((leapt.cost(), leapt.moment()), (stepped.cost(), stepped.moment()));
        }
    }

    #[test]
    fn column_order_is_the_same_run_on_the_transposed_board(n in 1..=7_u8, seed: u64) {
        for Runner { method, pick } in Runner::ALL {
            let rows = Setup { pick, seed, ..Setup::new(method, size(n)) };
            for (by_rows, by_columns) in moments(rows).zip(moments(Setup { order: Order::Columns, ..rows })).take(60) {
                prop_assert_eq!(Order::Columns.transposed(&by_rows.queens()), by_columns.queens());
                for domain in by_columns.domains.iter().flatten() {
                    let safe = domain.line.squares(size(n)).filter(|&square| by_columns.queens().attackers(square).next().is_none());
                    prop_assert!(domain.line.order == Order::Columns && safe.eq(domain.squares(size(n))));
                }
            }
        }
    }
}
