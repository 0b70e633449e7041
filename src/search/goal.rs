use super::Stats;

/// A moment to move to: the first at which some count reaches a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Step(u64),
    /// Counts only the steps that are not rejections.
    Move(u64),
    Solution(u64),
}

impl Goal {
    pub(crate) const END: Self = Self::Step(u64::MAX);

    /// Whether a search with these statistics is at the goal or beyond it.
    #[inline]
    pub(crate) fn is_met(self, stats: Stats) -> bool {
        match self {
            Self::Step(number) => stats.steps() >= number,
            Self::Move(number) => stats.moves() >= number,
            Self::Solution(number) => stats.solutions >= number,
        }
    }
}
