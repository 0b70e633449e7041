//! What the page calls each method, and says of it.

use crate::{puzzle::methods::Method, words::Lang};

impl Method {
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::BruteForce => tr!(lang, "Brute force"),
            Self::Backtracking => tr!(lang, "Backtracking"),
            Self::ForwardChecking => tr!(lang, "Forward checking"),
            Self::MinConflicts => tr!(lang, "Min-conflicts"),
        }
    }

    /// Its idea and its weakness.
    pub(crate) fn description(self, lang: Lang) -> &'static str {
        lang.translated(match self {
            Self::BruteForce => msg!("Try every board with one queen a row until one is safe. A clash at the top does not stop it from trying all that lies below."),
            Self::Backtracking => msg!("Add one queen at a time, and take her back at a dead end. An early mistake can take millions of steps to show."),
            Self::ForwardChecking => msg!("Cross off what each queen attacks, and fill the tightest row first. It sees dead ends sooner, but pays to look ahead at every step."),
            Self::MinConflicts => msg!("Start at random, and move an attacked queen to the least attacked square of her row. It can never prove that there is no solution."),
        })
    }
}
