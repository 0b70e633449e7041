//! Names the bug in a solver by experiment: runs each known bug, and compares its output with the user's.

mod catalogue;
mod fit;
mod variant;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(super) use self::variant::RIGHT;
use self::{
    catalogue::{BUGS, Behaviour, Bug},
    fit::{Fit, TooLong},
};
use super::{Fault, FaultKind, Subject, Verdict, judge::Seen};
use crate::{
    board::{Order, Size},
    solutions::count,
    words::{capitalised, translated},
};

/// On a smaller board, some bugs give the right answer.
const SMALLEST_TELLING: u8 = 6;
const MOST_GUESSES: usize = 3;

/// A known bug that fits the output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cause {
    pub(crate) id: String,
    pub(crate) text: String,
    /// In Python.
    pub(crate) faulty_code: String,
    pub(crate) right_code: String,
    /// A sentence on the smallest board on which it goes wrong, and the position if a move is at fault.
    pub(crate) example: (String, Option<Fault>),
}

/// The trial of the known bugs, one a slice.
pub(super) struct Diagnosis {
    needs_all: bool,
    tried: usize,
    /// Each bug that fits, with the index of the variant that fits best.
    fits: Vec<(Fit, &'static Bug, usize)>,
    was_too_long: bool,
}

impl Diagnosis {
    pub(super) fn new(needs_all: bool) -> Self {
        Self { needs_all, tried: 0, fits: Vec::new(), was_too_long: false }
    }

    /// Says whether all is done.
    pub(super) fn work(&mut self, verdict: &Verdict, seen: &Seen) -> bool {
        let Some(bug) = BUGS.get(self.tried).filter(|_| self.is_needed(verdict)) else {
            return true;
        };
        match fit::of(bug, verdict, seen) {
            Ok(best) => self.fits.extend(best.map(|(fit, variant)| (fit, bug, variant))),
            Err(TooLong) => self.was_too_long = true,
        }
        self.tried += 1;
        false
    }

    fn is_needed(&self, verdict: &Verdict) -> bool {
        // Many a right program prints one solution and stops.
        let is_wanted = self.needs_all || verdict.boards.len() > 1 && matches!(verdict.subject, Subject::Boards);
        let has_own_fault = matches!(verdict.subject, Subject::Log { fault: Some(_), .. })
            || verdict.distinct < verdict.boards.len() as u64;
        (verdict.crash.is_none() || has_own_fault)
            && !may_be_pruning(verdict)
            && !matches!(verdict.subject, Subject::LongList(_))
            && (!verdict.is_fine() || is_wanted && verdict.missing > Some(0))
    }

    /// The causes that fit best, and what to try next.
    pub(super) fn conclusion(mut self, verdict: &Verdict) -> (Vec<Cause>, Option<String>) {
        let best = self.fits.iter().map(|&(fit, ..)| fit).max();
        self.fits.retain(|&(fit, ..)| Some(fit) == best);
        if best != Some(Fit::Exact) {
            self.fits.truncate(MOST_GUESSES);
        }
        let (n, is_log) = (verdict.boards.size().get(), matches!(verdict.subject, Subject::Log { .. }));
        let advice = match self.fits.len() {
            _ if may_be_pruning(verdict) => Some(tr!("It still finds every solution. That is fine if it looks ahead on purpose, as forward checking does.").to_owned()),
            _ if self.was_too_long && best != Some(Fit::Exact) => Some(
                tr!("This board is too large to try every known bug. Run your program with n = 8 or less.").to_owned(),
            ),
            2.. => Some(match (self.telling_size(n), is_log) {
                (Some(other), false) => {
                    tr!("To tell these apart, give a log of its moves, or run it with n = {other}.", other)
                }
                (Some(other), true) => tr!("To tell these apart, run it with n = {other}.", other),
                (None, false) => tr!("To tell these apart, give a log of its moves.").to_owned(),
                (None, true) => tr!("To tell these apart, run it on a larger board.").to_owned(),
            }),
            0 if verdict.is_complete() && n < SMALLEST_TELLING => Some(tr!(
                "Some bugs give the right answer on so small a board. Try n = {smallest_telling} too.",
                smallest_telling = SMALLEST_TELLING
            )),
            0 if !verdict.is_fine() && !is_log && self.tried > 0 && verdict.boards.len() != 1 => Some(
                tr!("No known bug gives this output. A log of its moves would show where it goes wrong.").to_owned(),
            ),
            _ => None,
        };
        (self.fits.into_iter().map(|(fit, bug, variant)| bug.cause(fit, variant, verdict)).collect(), advice)
    }

    /// Another small board, on which each bug that fits finds a different number of solutions.
    fn telling_size(&self, n: u8) -> Option<u8> {
        (4..=7).filter(|&other| other != n).find(|&other| {
            let counts =
                self.fits.iter().filter_map(|&(_, bug, variant)| Some(bug.count(variant, Size::new(other).ok()?)));
            BTreeSet::from_iter(counts).len() == self.fits.len()
        })
    }
}

/// Whether a log skips safe squares and misses nothing by it, on a board where no known bug would.
fn may_be_pruning(verdict: &Verdict) -> bool {
    let skips =
        matches!(&verdict.subject, Subject::Log { fault: Some(fault), .. } if fault.kind != FaultKind::Attacked);
    let finds_all = verdict.missing == Some(0) && verdict.distinct == verdict.boards.len() as u64;
    skips && finds_all && verdict.boards.size().get() >= SMALLEST_TELLING
}

impl Bug {
    /// How many boards it prints. Only for small boards.
    fn count(&self, variant: usize, size: Size) -> u64 {
        let right = || count(size).map_or(0, |count| count.total);
        match self.behaviour {
            Behaviour::Searches(variants) => {
                variants[variant].run(size).filter(|placing| placing.is_board).count() as u64
            }
            Behaviour::Prints(boards) => boards(right(), size.get()),
            Behaviour::PrintsOneBoard => right(),
        }
    }

    fn cause(&self, fit: Fit, variant: usize, verdict: &Verdict) -> Cause {
        let (solver, count) = (translated(self.solver), verdict.boards.len() as u64);
        let text = match (&verdict.subject, fit) {
            (&Subject::Count { claimed: count, .. }, _) => {
                plural!(
                    count,
                    "{solver} finds exactly {count} solution.",
                    "{solver} finds exactly {count} solutions.",
                    solver
                )
            }
            (Subject::Log { replay, .. }, Fit::Exact) => {
                let count = replay.placings() as u64;
                plural!(
                    count,
                    "{solver} makes exactly this placing.",
                    "{solver} makes exactly these {count} placings.",
                    solver
                )
            }
            (Subject::Log { .. }, Fit::Begins(count)) => plural!(
                count,
                "A guess: {solver} begins with the same placing.",
                "A guess: {solver} begins with the same {count} placings, and has the same fault.",
                solver
            ),
            (_, Fit::Exact) => plural!(
                count,
                "{solver} prints exactly this board.",
                "{solver} prints exactly these {count} boards.",
                solver
            ),
            (_, Fit::Begins(_)) => plural!(
                count,
                "A guess: {solver} prints this board first.",
                "A guess: {solver} prints these {count} boards first.",
                solver
            ),
            (_, Fit::Allows) => tr!("A guess: {solver} can make all of these mistakes.", solver),
        };
        let (faulty_code, right_code) =
            (self.faulty_code[variant.min(self.faulty_code.len() - 1)].to_owned(), self.right_code.to_owned());
        Cause {
            id: self.id.to_owned(),
            text: capitalised(text),
            faulty_code,
            right_code,
            example: self.example(variant),
        }
    }

    fn example(&self, variant: usize) -> (String, Option<Fault>) {
        let (found, right) = (self.count(variant, Size::FOUR), count(Size::FOUR).map_or(0, |count| count.total));
        match self.behaviour {
            Behaviour::Searches(variants) => {
                let fault_at =
                    |n| variants[variant].replay(Size::new(n).ok()?, Order::Rows, usize::MAX).first_fault(&[], false);
                let fault = (Size::FOUR.get()..=SMALLEST_TELLING).find_map(fault_at);
                (fault.as_ref().map(Fault::as_example).unwrap_or_default(), fault)
            }
            Behaviour::Prints(_) => (
                plural!(
                    found,
                    "At n = 4, it prints {found} board, and there are {right} solutions.",
                    "At n = 4, it prints {found} boards, and there are {right} solutions.",
                    right
                ),
                None,
            ),
            Behaviour::PrintsOneBoard => (
                tr!(
                    "At n = 4, it prints one board {found} times: its working board, as the search has left it.",
                    found
                ),
                None,
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    #[test]
    fn some_bugs_pass_on_a_small_board_and_none_on_the_one_that_is_suggested() {
        let passing = |n| {
            let boards = |variant: &variant::Variant| {
                Vec::from_iter(
                    variant.replay(size(n), Order::Rows, usize::MAX).full_boards().iter().map(|(_, board)| board),
                )
            };
            let passes = |bug: &&Bug| matches!(bug.behaviour, Behaviour::Searches(variants) if variants.iter().any(|variant| boards(variant) == boards(&RIGHT)));
            Vec::from_iter(BUGS.iter().filter(passes).map(|bug| bug.id))
        };
        assert_eq!(passing(4), ["neighbours-only", "undoes-too-much"]);
        assert_eq!(passing(SMALLEST_TELLING), [""; 0]);
    }

    #[test]
    fn every_bug_has_an_example() {
        for bug in &BUGS {
            let variants = if let Behaviour::Searches(variants) = bug.behaviour { variants.len() } else { 1 };
            assert!((0..variants).all(|variant| bug.example(variant).0.starts_with("At n = ")), "{}", bug.id);
        }
    }
}
