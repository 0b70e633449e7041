//! Notices where solutions are missing because they are turns or mirror images of others.

use super::{Group, Subject, Verdict, judge::Seen};
use crate::{
    board::{Placement, Symmetry},
    solutions::Count,
    words::translated,
};

pub(super) const MIRRORS_MISSING: &str = msg!(
    "Exactly the mirror images are missing. The solver may try half of the first row, and not mirror what it finds."
);
pub(super) const ONE_OF_EACH_FAMILY: &str = msg!(
    "There is one solution of each symmetry class. That is right if turns and mirror images are meant to count as one."
);

pub(super) fn remarks(verdict: &Verdict, seen: &Seen, count: Option<Count>) -> Vec<&'static str> {
    let Some(count) = count.filter(|_| verdict.missing > Some(0)) else {
        return Vec::new();
    };
    let solutions = || verdict.members(Group::Valid).map(|index| verdict.boards.get(index));
    let has_mirror = |solution: &Placement| seen.contains_key(&solution.image(Symmetry::Mirror).into());
    // On an odd board, a solver that halves the first row tries its middle square in full.
    let starts_in_middle =
        |solution: &Placement| solution.queens().next().is_some_and(|queen| 2 * queen.col() == solution.size().last());
    let (lacks_only_mirrors, has_one_of_each) = match verdict.subject {
        Subject::Count { claimed: claimed @ 2.., .. } => (2 * claimed == count.total, claimed == count.unique),
        _ if verdict.distinct < 2 => (false, false),
        _ => (
            verdict.missing == Some(solutions().filter(|solution| !has_mirror(solution)).count() as u64)
                && solutions().all(|solution| !has_mirror(&solution) || starts_in_middle(&solution)),
            count.unique == verdict.distinct
                && solutions().all(|solution| {
                    solution.family()[1..].iter().all(|&(_, member)| !seen.contains_key(&member.into()))
                }),
        ),
    };
    [lacks_only_mirrors.then_some(MIRRORS_MISSING), has_one_of_each.then_some(ONE_OF_EACH_FAMILY)]
        .into_iter()
        .flatten()
        .map(translated)
        .collect()
}
