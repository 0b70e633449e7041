//! Counts completions and finds hints, in slices, so that the page stays responsive.

use super::sentences::Advice;
use crate::{
    puzzle::board::{Placement, Square},
    puzzle::effort::Effort,
    puzzle::solutions::Completions,
};

/// Once a completion is known, a count stops by itself after this many positions: a second or two.
const MOST_VISITS: u64 = 20_000_000;

#[derive(Clone, Debug)]
pub(super) struct CompletionQuery {
    queens: Placement,
    completions: Completions,
    /// `None` when the question is how many completions there are.
    hint: Option<HintSearch>,
}

/// If the position has no completion, it is tried without each queen in turn, and then without them all.
#[derive(Clone, Debug)]
struct HintSearch {
    /// The reader's own queens, newest first.
    liftable: Vec<Square>,
    /// How many of those tries have begun.
    tried: usize,
}

impl CompletionQuery {
    pub(super) fn count(queens: Placement) -> Self {
        Self { queens, completions: Completions::of(&queens), hint: None }
    }

    pub(super) fn hint(queens: Placement, liftable: Vec<Square>) -> Self {
        Self { hint: Some(HintSearch { liftable, tried: 0 }), ..Self::count(queens) }
    }

    pub(super) fn progress(&self) -> Advice {
        Advice::Counting { found: self.completions.found(), visited: self.completions.visited() }
    }

    /// All that can be said if the work ends here.
    pub(super) fn stopped(&self) -> Advice {
        match &self.hint {
            Some(hint) if hint.tried > 0 => Advice::Ways(0),
            _ => Advice::StoppedAt(self.completions.found()),
        }
    }

    /// Does one slice of work, and returns the answer once there is one.
    pub(super) fn work(&mut self) -> Option<Advice> {
        let enough = if self.hint.is_some() { 1 } else { u64::MAX };
        self.completions.count(enough, &mut Effort::slice());
        let found = self.completions.found();
        match self.hint {
            Some(_) => self.next_hint(),
            None if self.completions.is_finished() => Some(Advice::Ways(found)),
            None if found > 0 && self.completions.visited() > MOST_VISITS => Some(self.stopped()),
            None => None,
        }
    }

    fn next_hint(&mut self) -> Option<Advice> {
        let (queens, hint) = (self.queens, self.hint.as_mut()?);
        if !queens.size().has_solution() {
            return Some(Advice::Ways(0));
        }
        let attackers = |&&queen: &&Square| queens.attackers(queen).count();
        // Of equals, `max_by_key` takes the last, so this is the newest of the most attacked.
        let worst = hint.liftable.iter().rev().max_by_key(attackers);
        if let Some(&queen) = worst.filter(|queen| attackers(queen) > 0) {
            return Some(Advice::LiftClashing(queen));
        }
        if let Some(solution) = self.completions.first() {
            return match hint.tried.checked_sub(1) {
                Some(index) if index < hint.liftable.len() => Some(Advice::Lift(hint.liftable[index])),
                Some(_) => hint.liftable.first().copied().map(Advice::LiftSeveral),
                None => {
                    let missing = solution.queens().find(|&queen| !queens.contains(queen));
                    Some(missing.map_or(Advice::Ways(1), Advice::Add))
                }
            };
        }
        if !self.completions.is_finished() {
            return None;
        }
        let rest = match hint.liftable.get(hint.tried) {
            Some(&next) => queens.toggled(next),
            // Lifting several is no use if the puzzle's own queens have no completion.
            None if hint.tried == hint.liftable.len() && hint.tried > 1 => {
                hint.liftable.iter().fold(queens, |rest, &queen| rest.toggled(queen))
            }
            None => return Some(Advice::Ways(0)),
        };
        hint.tried += 1;
        self.completions = Completions::of(&rest);
        None
    }
}
