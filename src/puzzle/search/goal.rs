use super::{Path, Search};

/// Where in a search to move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Step(u64),
    /// Counts only the steps that are not rejections.
    Move(u64),
    Solution(u64),
    At(Path),
}

impl Goal {
    pub(crate) const END: Self = Self::Step(u64::MAX);

    /// Whether the search is at the goal or beyond it.
    #[inline]
    pub(crate) fn is_met(&self, search: &Search) -> bool {
        match *self {
            Self::Step(number) => search.stats.steps() >= number,
            Self::Move(number) => search.stats.moves() >= number,
            Self::Solution(number) => search.stats.solutions >= number,
            Self::At(ref path) => search.path().as_slice() >= path.as_slice(),
        }
    }
}
