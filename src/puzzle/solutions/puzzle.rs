//! Makes puzzles: partial solutions that have exactly one completion.

use super::Completions;
use crate::{
    puzzle::board::{Placement, Size},
    puzzle::effort::Effort,
};

/// Adds random queens that leave a completion, until only one is left.
#[derive(Clone, Debug)]
pub(crate) struct PuzzleMaker {
    /// Always has two completions or more.
    queens: Placement,
    random: fastrand::Rng,
}

impl PuzzleMaker {
    /// Boards under 4×4 have no puzzle.
    pub(crate) fn new(size: Size, seed: u64) -> Option<Self> {
        if size < Size::FOUR {
            return None;
        }
        Some(Self { queens: Placement::empty(size), random: fastrand::Rng::with_seed(seed) })
    }

    /// Tries one more queen, in one slice of work, and returns the puzzle if she finishes it.
    pub(crate) fn work(&mut self) -> Option<Placement> {
        let size = self.queens.size();
        let mut coordinate = || self.random.u32(..u32::from(size.get())) as u8;
        let candidate = self.queens.with(size.square(coordinate(), coordinate()));
        let mut completions = Completions::of(&candidate);
        completions.count(2, &mut Effort::slice());
        match completions.found() {
            1 if completions.is_finished() => return Some(candidate),
            0 | 1 => {}
            _ => self.queens = candidate,
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Search, testing::size};

    #[test]
    fn every_puzzle_has_exactly_one_completion_and_something_left_to_do() {
        for n in 4..=32 {
            for seed in 0..4 {
                let mut maker = PuzzleMaker::new(size(n), seed).unwrap();
                let puzzle = (0..50_000).find_map(|_| maker.work()).unwrap();
                assert_eq!(Search::with_pins(&puzzle).unwrap().solutions().count(), 1);
                assert!(!puzzle.is_solution());
            }
        }
        assert!(PuzzleMaker::new(size(3), 0).is_none());
    }
}
