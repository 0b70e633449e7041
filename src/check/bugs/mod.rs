//! The known bugs: what each does, and the words for it. `diagnosis` tries them against a text.

mod catalogue;
mod variant;

use serde::{Deserialize, Serialize};

pub(super) use self::{
    catalogue::{BUGS, Behaviour, Bug},
    variant::{RIGHT, Run, Variant},
};
use super::{
    Replay,
    fault::{Fault, FaultKind},
};
use crate::{
    puzzle::board::{Order, Size},
    words::{Lang, capitalised},
};

/// On a smaller board, some bugs give the right answer.
pub(super) const SMALLEST_TELLING: u8 = 6;

/// The one known bug that gives exactly the output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cause {
    bug: usize,
    variant: usize,
    evidence: Evidence,
    /// Its first wrong move on the smallest board, if it makes one.
    pub(crate) example: Option<Fault>,
}

/// The part of the output that a bug matches, with how many boards, solutions or placings that has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Evidence {
    Boards(u64),
    Count(u64),
    Log(u64),
}

impl Bug {
    fn example(&self, variant: usize) -> Option<Fault> {
        let Behaviour::Searches(variants) = self.behaviour else { return None };
        let fault_at = |n| variants[variant].replay(Size::new(n).ok()?, Order::Rows, usize::MAX).first_fault();
        (Size::FOUR.get()..=SMALLEST_TELLING).find_map(fault_at)
    }
}

impl Cause {
    /// `bug` is an index of [`BUGS`], and `variant` one of that bug's variants.
    pub(super) fn new(bug: usize, variant: usize, evidence: Evidence) -> Self {
        Self { bug, variant, evidence, example: BUGS[bug].example(variant) }
    }

    pub(crate) fn id(&self) -> &'static str {
        BUGS[self.bug].id
    }

    /// The faulty lines and the right ones, in Python.
    pub(crate) fn code(&self) -> [&'static str; 2] {
        let Bug { faulty_code, right_code, .. } = BUGS[self.bug];
        [faulty_code[self.variant.min(faulty_code.len() - 1)], right_code]
    }

    pub(crate) fn sentence(&self, lang: Lang) -> String {
        let solver = lang.translated(BUGS[self.bug].solver);
        capitalised(match self.evidence {
            Evidence::Count(count) => plural!(
                lang,
                count,
                "{solver} finds exactly {count} solution.",
                "{solver} finds exactly {count} solutions.",
                solver
            ),
            Evidence::Log(count) => plural!(
                lang,
                count,
                "{solver} makes exactly this placing.",
                "{solver} makes exactly these {count} placings.",
                solver
            ),
            Evidence::Boards(count) => plural!(
                lang,
                count,
                "{solver} prints exactly this board.",
                "{solver} prints exactly these {count} boards.",
                solver
            ),
        })
    }

    pub(crate) fn example_sentence(&self, lang: Lang) -> Option<String> {
        let fault = self.example.as_ref()?;
        let (above, n, square) = (fault.above(), fault.above().size(), fault.square().numbered(0));
        let others = lang.listed(&Vec::from_iter(above.attackers(fault.square()).map(|queen| queen.numbered(0))));
        let queens = lang.listed(&Vec::from_iter(above.queens().map(|queen| queen.numbered(0))));
        Some(match fault.kind {
            FaultKind::Attacked => {
                tr!(lang, "At n = {n}, it puts a queen on {square}, in line with {others}.", n, square, others)
            }
            _ if above.is_empty() => tr!(lang, "At n = {n}, it never starts from {square}.", n, square),
            _ => {
                tr!(lang, "At n = {n}, after {queens}, it puts no queen on {square}, which is safe.", n, queens, square)
            }
        })
    }
}

/// A right search to draw beside someone's own, and whether it is whole.
pub(super) fn right_replay(theirs: &Replay) -> (Replay, bool) {
    // All of n = 10 has 35,538 placings.
    let most = (theirs.placings() + 1).max(40_000);
    let right = RIGHT.replay(theirs.size(), theirs.order(), most);
    let is_whole = right.placings() < most;
    (right, is_whole)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    #[test]
    fn some_bugs_pass_on_a_small_board_and_none_on_the_one_that_is_suggested() {
        let passing = |n| {
            let boards = |variant: &Variant| {
                let replay = variant.replay(size(n), Order::Rows, usize::MAX);
                Vec::from_iter(replay.full_boards(true).iter().map(|(_, board)| board))
            };
            let passes = |bug: &&Bug| match bug.behaviour {
                Behaviour::Searches(variants) => variants.iter().any(|variant| boards(variant) == boards(&RIGHT)),
                _ => false,
            };
            Vec::from_iter(BUGS.iter().filter(passes).map(|bug| bug.id))
        };
        assert_eq!(passing(4), ["neighbours-only", "undoes-too-much"]);
        assert_eq!(passing(SMALLEST_TELLING), [""; 0]);
    }

    #[test]
    fn every_wrong_search_has_an_example() {
        for bug in &BUGS {
            if let Behaviour::Searches(variants) = bug.behaviour {
                assert!((0..variants.len()).all(|variant| bug.example(variant).is_some()), "{}", bug.id);
            }
        }
    }
}
