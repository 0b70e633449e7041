//! What each exercise starts with, how it is called, and the help that it offers.

use super::positions;
use crate::{figure::settings::Input, words::keyword::keywords};

keywords! {
    /// In the order in which they are done.
    enum Exercise {
        Safe = "safe",
        One = "one",
        All = "all",
        Fast = "fast",
    }
}

macro_rules! source {
    ($language:expr, $file:literal) => {
        match $language {
            Input::JavaScript => include_str!(concat!("javascript/", $file, ".txt")),
            _ => include_str!(concat!("python/", $file, ".txt")),
        }
    };
}

impl Exercise {
    pub(super) fn previous(self) -> Option<Self> {
        match self {
            Self::Safe => None,
            Self::One => Some(Self::Safe),
            Self::All => Some(Self::One),
            Self::Fast => Some(Self::All),
        }
    }

    /// The function that the reader writes.
    pub(crate) fn function(self, language: Input) -> &'static str {
        match (self, language) {
            (Self::Safe, Input::JavaScript) => "isSafe",
            (Self::Safe, _) => "is_safe",
            (Self::One, Input::JavaScript) => "findOne",
            (Self::One, _) => "find_one",
            (Self::All | Self::Fast, _) => "solveNQueens",
        }
    }

    /// What is put under the code of the exercise before.
    pub(super) fn stub(self, language: Input) -> &'static str {
        match self {
            Self::Safe => source!(language, "safe.start"),
            Self::One => source!(language, "one.start"),
            Self::All => source!(language, "all.start"),
            Self::Fast => "",
        }
    }

    /// One right way to write its function.
    pub(crate) fn answer(self, language: Input) -> &'static str {
        match self {
            Self::Safe => source!(language, "safe"),
            Self::One => source!(language, "one"),
            Self::All => source!(language, "all"),
            Self::Fast => source!(language, "fast"),
        }
    }

    /// The expression that tests the reader's code, with `{}` in the place of n.
    pub(super) fn call(self, language: Input) -> String {
        let function = self.function(language);
        match (self, language) {
            (Self::Safe, _) => positions::call(function, language),
            // A reader may already write it as LeetCode's class.
            (Self::All | Self::Fast, Input::Python) => {
                format!("(Solution().{function} if 'Solution' in globals() else {function})({{}})")
            }
            _ => format!("{function}({{}})"),
        }
    }

    /// Each gives away more than the one before.
    pub(crate) fn hints(self) -> [&'static str; 3] {
        match self {
            Self::Safe => [
                msg!("Go through the rows above, from r = 0 to row − 1. The queen of row r is in column queens[r]."),
                msg!("A queen attacks the square if she has the same col, the same row + col, or the same row − col."),
                msg!("Return false as soon as one queen attacks. Return true only after the loop, when none has."),
            ],
            Self::One => [
                msg!(
                    "Inside it, write a function solve(row) that says whether the rows from row on can be filled. When row is n, they are."
                ),
                msg!("For each safe col: add it to queens, call solve(row + 1), and if that fails, take it off again."),
                msg!(
                    "If the call succeeds, return true at once, and leave the queens standing. After the loop, return false."
                ),
            ],
            Self::All => [
                msg!(
                    "Copy your search from the last exercise. Where it stopped at a solution, add a board to the list and go on."
                ),
                msg!("Take the queen back after every call, whatever it found. So solve need not return a value."),
                msg!("The text of a row whose queen is in column c has c dots, a Q, and n − c − 1 more dots."),
            ],
            Self::Fast => [
                msg!("Make three empty sets in solveNQueens: cols, sums and diffs."),
                msg!(
                    "In place of your safety test, ask whether col is in cols, row + col in sums, or row − col in diffs."
                ),
                msg!("Add those three numbers where you place a queen, and remove all three where you take her back."),
            ],
        }
    }
}
