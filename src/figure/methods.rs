//! Each method's own marks.

use super::{Role, Scene, Weights};
use crate::{
    board::{Placement, bits},
    methods::{Move, Repair, Solver, Status},
};

impl Scene {
    pub(crate) fn of_solver(solver: &Solver) -> Self {
        let queens = solver.queens();
        let size = queens.size();
        let none = Placement::empty(size);
        match solver {
            _ if solver.status() == Status::Solved => Self::of_position(queens, none),
            Solver::Backtracking(search) => Self::of(search),
            // Only the first clash, since that is where its test ends.
            Solver::BruteForce(method) => Self {
                threats: method
                    .attacked()
                    .into_iter()
                    .flat_map(|queen| {
                        queens
                            .attackers(queen)
                            .filter(move |&above| above < queen)
                            .map(move |above| (above, queen))
                    })
                    .collect(),
                pointed: method.attacked(),
                is_shaded: false,
                ..Self::still(queens, none)
            },
            Solver::ForwardChecking(method) => {
                let mut scene = Self::still(queens, none);
                match (method.last_move(), method.tightest_row()) {
                    (Some(Move::Remove(square)), _) => scene.about(square, Role::Lifted),
                    (Some(Move::Place(queen)), Some((row, safe))) => {
                        // What she alone has just ruled out, in the rows that are still empty.
                        let is_open = |row| queens.queens().all(|other| other.row() != row);
                        scene.crossed = size
                            .squares()
                            .filter(|&square| {
                                is_open(square.row()) && queens.attackers(square).eq([queen])
                            })
                            .collect();
                        scene.dead_row = (safe == 0).then_some(row);
                        scene.pointed = bits(safe).next().map(|col| size.square(row, col));
                        scene.about(queen, Role::Standing)
                    }
                    _ => scene,
                }
            }
            Solver::MinConflicts(method) => {
                let scene = Self {
                    is_shaded: false,
                    ..Self::of_position(queens, none)
                };
                match method.last_repair() {
                    Some(Repair::Move { from, to }) => Self {
                        weights: Some(Weights {
                            values: method.conflicts_in(to.row()).collect(),
                            noun: "attacker",
                        }),
                        pointed: Some(from),
                        ..scene.about(to, Role::Standing)
                    },
                    _ => scene,
                }
            }
        }
    }
}
