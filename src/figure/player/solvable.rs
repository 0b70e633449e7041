//! Tells which queens on a search's board lead to a solution, however many steps away that is.
//!
//! Unless the timeline has that on record, it asks `Completions`, which fills the tightest row first and is far quicker.

use crate::{
    puzzle::board::Placement,
    puzzle::effort::Effort,
    puzzle::solutions::Completions,
    puzzle::timeline::{Moment, Timeline},
};

/// Neighbouring moments share most of their queens, so it keeps its last answer of each kind.
#[derive(Default)]
pub(super) struct Solvable {
    solution: Option<Placement>,
    /// Queens that no solution contains.
    hopeless: Option<Placement>,
    /// The queens that it was asking about when the effort ran out.
    unfinished: Option<(Placement, Completions)>,
}

impl Solvable {
    /// How many of the queens that the search has placed, from the first, are part of one solution.
    /// `None` if the effort ran out. Asked again, it goes on from there.
    pub(super) fn depth(&mut self, timeline: &dyn Timeline, moment: &Moment, effort: &mut Effort) -> Option<usize> {
        let mut queens = moment.pins;
        let turns = moment.path.turns();
        // A source with no tree has no turns.
        for (depth, &queen) in moment.placed.iter().take(turns.len()).enumerate() {
            queens = queens.with(queen);
            let has_solution = match timeline.solutions_under(&turns[..=depth]) {
                Some(found) => found > 0,
                None => self.has_solution(queens, effort)?,
            };
            if !has_solution {
                return Some(depth);
            }
        }
        Some(turns.len())
    }

    fn has_solution(&mut self, queens: Placement, effort: &mut Effort) -> Option<bool> {
        if self.solution.is_some_and(|solution| queens.queens().all(|queen| solution.contains(queen))) {
            return Some(true);
        }
        if self.hopeless == Some(queens) {
            return Some(false);
        }
        let mut completions = match self.unfinished.take() {
            Some((asked, completions)) if asked == queens => completions,
            _ => Completions::of(&queens),
        };
        completions.count(1, effort);
        if let Some(solution) = completions.first() {
            self.solution = Some(solution);
            Some(true)
        } else if completions.is_finished() {
            self.hopeless = Some(queens);
            Some(false)
        } else {
            self.unfinished = Some((queens, completions));
            None
        }
    }
}
