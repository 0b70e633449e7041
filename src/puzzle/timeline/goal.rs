use super::{Path, Stats};

/// Where in a timeline to move to.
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
}

/// Several goals, of which the first to be met ends a walk.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub(crate) step: u64,
    pub(crate) moves: u64,
    pub(crate) solutions: u64,
    pub(crate) path: Option<Path>,
}

impl Stop {
    pub(crate) fn or(mut self, goal: Goal) -> Self {
        match goal {
            Goal::Step(step) => self.step = self.step.min(step),
            Goal::Move(moves) => self.moves = self.moves.min(moves),
            Goal::Solution(solutions) => self.solutions = self.solutions.min(solutions),
            Goal::At(path) => self.path = Some(self.path.map_or(path, |other| other.min(path))),
        }
        self
    }

    /// It leaves the path out.
    #[inline(always)]
    pub(super) fn is_met_by(&self, step: u64, stats: Stats) -> bool {
        step >= self.step || stats.solutions >= self.solutions || stats.moves() >= self.moves
    }
}

impl From<Goal> for Stop {
    fn from(goal: Goal) -> Self {
        Self { step: u64::MAX, moves: u64::MAX, solutions: u64::MAX, path: None }.or(goal)
    }
}
