//! What every source of steps has in common: our search, another method, a race of methods, and a recording.

mod checkpoints;
mod goal;
mod moment;
mod path;
mod recording;
mod stats;
#[cfg(test)]
mod tests;
mod ticks;
mod transposed;
mod tree;

use dyn_clone::DynClone;

pub use self::stats::Stats;
pub(crate) use self::{
    checkpoints::{Checkpoints, STEPS_IN_REACH},
    goal::{Goal, Stop},
    moment::{Choice, Domain, Event, Moment, Repair, Status},
    path::Path,
    recording::{Recorded, Recording},
    ticks::Ticks,
    tree::{Branch, Node, NodeKind, Try, nodes},
};
use super::effort::Effort;

/// A source of steps, standing at one of them. It need only go forwards: [`Checkpoints`] go back to copies of it.
pub(crate) trait Timeline: DynClone {
    /// The number of steps taken.
    fn position(&self) -> u64;

    fn stats(&self) -> Stats;

    fn is_finished(&self) -> bool;

    fn moment(&self) -> Moment;

    /// Takes one step or more, and none beyond the first that meets `stop`. It is never called at the end.
    /// Returns the work done, in queens visited, which should take about a millisecond at most.
    fn leap(&mut self, stop: &Stop) -> u64;

    /// Undoes a step, if it can do that without a checkpoint. It is never called at step 0.
    fn undo(&mut self) -> bool {
        false
    }

    /// Whether its end is near enough to be found in the background.
    fn is_short(&self) -> bool {
        false
    }

    /// Where it is in its tree, if it has one.
    fn path(&self) -> Path {
        Path::START
    }

    /// What it tries, at any time, under the queens of these turns. `None` if it never places them, or has no tree.
    fn branch(&self, _turns: &[u8]) -> Option<Branch> {
        None
    }

    /// How many solutions it finds under the queens of these turns. `None` if it finds all that there are.
    fn solutions_under(&self, _turns: &[u8]) -> Option<u64> {
        None
    }

    /// Whether its k-th solution is that of our search, which a list can look up without walking to it.
    fn has_usual_order(&self) -> bool {
        true
    }

    /// Whether it is at the stop, or beyond it.
    fn meets(&self, stop: &Stop) -> bool {
        stop.is_met_by(self.position(), self.stats()) || stop.path.as_ref().is_some_and(|path| self.path() >= *path)
    }

    /// Goes forwards. Returns true at the stop or the end, and false when the effort ran out first.
    fn walk(&mut self, stop: &Stop, effort: &mut Effort) -> bool {
        while !self.is_finished() && !self.meets(stop) {
            if effort.is_spent() {
                return false;
            }
            effort.spend(self.leap(stop));
        }
        true
    }

    /// The same in one go, for a stop that is near.
    fn run_to(&mut self, goal: Goal) {
        while !self.walk(&goal.into(), &mut Effort::slice()) {}
    }
}

dyn_clone::clone_trait_object!(Timeline);
