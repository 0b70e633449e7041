//! What the page calls each method, and says of it.

use crate::{
    puzzle::methods::{Measure, Method, Pick, Runner},
    words::Lang,
};

impl Method {
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::BruteForce => tr!(lang, "Brute force"),
            Self::Backtracking => tr!(lang, "Backtracking"),
            Self::ForwardChecking => tr!(lang, "Forward checking"),
            Self::HillClimbing => tr!(lang, "Hill climbing"),
            Self::Annealing => tr!(lang, "Simulated annealing"),
            Self::MinConflicts => tr!(lang, "Min-conflicts"),
        }
    }
}

impl Measure {
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Placed => tr!(lang, "Queens placed"),
            Self::Checks => tr!(lang, "Checks"),
        }
    }
}

impl Runner {
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        match (self.method, self.pick) {
            (Method::ForwardChecking, Pick::Fewest) => tr!(lang, "Forward checking + MRV"),
            (method, _) => method.title(lang),
        }
    }

    /// What it gains, and what it pays.
    pub(crate) fn description(self, lang: Lang) -> &'static str {
        lang.translated(match (self.method, self.pick) {
            (Method::BruteForce, _) => msg!("Tests whole boards, and learns nothing from one that fails."),
            (Method::Backtracking, _) => {
                msg!("Makes one check a square, but learns of a dead end only when it gets there.")
            }
            (Method::ForwardChecking, Pick::InOrder) => {
                msg!("Turns back as soon as any row has no safe square, but checks every open row for each queen.")
            }
            (Method::ForwardChecking, Pick::Fewest) => msg!(
                "Also fills the row with the fewest safe squares first. That saves little on a small board, and much on a large one."
            ),
            (Method::HillClimbing, _) => {
                msg!("Needs few moves, but checks the whole board for each, and mostly gets stuck.")
            }
            (Method::Annealing, _) => msg!("Gets unstuck by taking some worse moves, but wanders while it is hot."),
            (Method::MinConflicts, _) => {
                msg!("Hardly notices the board’s size, but can never prove that there is no solution.")
            }
        })
    }
}
