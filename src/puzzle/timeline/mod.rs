//! Ways to name a moment, and to reach it.

pub(crate) use super::search::{Checkpoints, Goal, Path, STEPS_IN_REACH};
