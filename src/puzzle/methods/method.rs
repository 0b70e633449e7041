use serde::{Deserialize, Serialize};

use crate::words::keyword::Keyword;

/// A way to look for solutions.
// Each comment is its line in `--help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Method {
    /// Goes through every board that has one queen a row; those that fail alike are passed over in one go
    BruteForce,
    /// Fills the rows from the top, and takes a queen back at each dead end
    Backtracking,
    /// Backtracking that turns back as soon as any row has no safe square
    ForwardChecking,
    /// Makes the move that leaves the fewest conflicts, until none helps
    HillClimbing,
    /// Makes random moves, and worse ones less often as it cools
    Annealing,
    /// Moves an attacked queen to the least attacked square of her row
    MinConflicts,
}

impl Keyword for Method {
    const WORDS: &[(&str, Self)] = &[
        ("brute-force", Self::BruteForce),
        ("backtracking", Self::Backtracking),
        ("forward-checking", Self::ForwardChecking),
        ("hill-climbing", Self::HillClimbing),
        ("annealing", Self::Annealing),
        ("min-conflicts", Self::MinConflicts),
    ];
}

impl Method {
    /// Whether it finds every solution. Otherwise it repairs a board: it finds one at most, and follows the seed.
    pub fn is_exhaustive(self) -> bool {
        self == Self::BruteForce || self.has_tree()
    }

    /// Whether it adds queens and takes them back, and so has a tree, a map and a listing.
    pub(crate) fn has_tree(self) -> bool {
        matches!(self, Self::Backtracking | Self::ForwardChecking)
    }
}
