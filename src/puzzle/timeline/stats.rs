/// What a [`Search`](crate::Search) has done up to its current step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Squares looked at, safe or not.
    pub tried: u64,
    /// Queens placed. Pinned queens do not count.
    pub placed: u64,
    /// Queens taken back.
    pub removed: u64,
    /// Solutions found.
    pub solutions: u64,
}

impl Stats {
    #[inline]
    pub(crate) fn steps(self) -> u64 {
        self.tried + self.removed + self.solutions
    }

    /// The steps that are not rejections.
    #[inline]
    pub(crate) fn moves(self) -> u64 {
        self.placed + self.removed + self.solutions
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            tried: self.tried + other.tried,
            placed: self.placed + other.placed,
            removed: self.removed + other.removed,
            solutions: self.solutions + other.solutions,
        }
    }

    #[inline]
    pub(crate) fn minus(self, other: Self) -> Self {
        Self {
            tried: self.tried - other.tried,
            placed: self.placed - other.placed,
            removed: self.removed - other.removed,
            solutions: self.solutions - other.solutions,
        }
    }
}
