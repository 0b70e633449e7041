//! Notices where solutions are missing because they are turns or mirror images of others.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use crate::{
    puzzle::board::{Placement, Symmetry},
    puzzle::solutions::Count,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pattern {
    MirrorsMissing,
    OneOfEachFamily,
}

pub(super) fn of_count(claimed: u64, right: Count) -> Option<Pattern> {
    if claimed < 2 || claimed == right.total {
        None
    } else if claimed == right.unique {
        Some(Pattern::OneOfEachFamily)
    } else if claimed == right.total / 2 {
        Some(Pattern::MirrorsMissing)
    } else {
        None
    }
}

pub(super) fn of_boards(answer: &Answer, right: Count) -> Option<Pattern> {
    let missing = right.total - answer.distinct;
    if answer.distinct < 2 || missing == 0 {
        return None;
    }
    let solutions = || answer.different().filter(Placement::is_solution);
    let has_mirror = |solution: &Placement| answer.contains(&solution.image(Symmetry::Mirror));
    // On an odd board, a solver that halves the first row tries its middle square in full.
    let starts_in_middle =
        |solution: &Placement| solution.queens().next().is_some_and(|queen| 2 * queen.col() == solution.size().last());
    let is_alone = |solution: Placement| solution.family()[1..].iter().all(|(_, member)| !answer.contains(member));
    if missing <= answer.distinct
        && solutions().all(|solution| !has_mirror(&solution) || starts_in_middle(&solution))
        && solutions().filter(|solution| !has_mirror(solution)).count() as u64 == missing
    {
        Some(Pattern::MirrorsMissing)
    } else if right.unique == answer.distinct && solutions().all(is_alone) {
        Some(Pattern::OneOfEachFamily)
    } else {
        None
    }
}
