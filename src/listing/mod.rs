//! The algorithm as code, and where in that code a search is.

use crate::{
    board::{Size, Square},
    keyword::keywords,
    search::{Search, Step},
};

keywords! {
    /// The programming language of a listing.
    enum Language {
        Pseudocode = "pseudocode",
        Python = "python",
        JavaScript = "javascript",
        CSharp = "csharp",
        Rust = "rust",
    }
}

/// A whole program, and for each kind of step, some text from the line that takes it.
pub(crate) struct Listing {
    source: &'static str,
    start: &'static str,
    reject: &'static str,
    place: &'static str,
    solution: &'static str,
    remove: &'static str,
}

/// One unfinished call of `solve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub(crate) row: u8,
    /// Where its loop has come to. The call that reports a solution has no loop.
    pub(crate) square: Option<Square>,
}

impl Listing {
    pub(crate) fn of(language: Language) -> Self {
        let (source, [start, reject, place, solution, remove]) = match language {
            Language::Pseudocode => {
                (include_str!("programs/queens.txt"), ["solve(row)", "skip it", "place a", "report a", "take the"])
            }
            Language::Python => {
                (include_str!("programs/queens.py"), ["def solve", "continue", "append", "print", "pop"])
            }
            Language::JavaScript => {
                (include_str!("programs/queens.js"), ["function solve", "continue", "push", "console", "pop"])
            }
            Language::CSharp => {
                (include_str!("programs/queens.cs"), ["int Solve", "continue", "col, +1", "WriteLine", "col, -1"])
            }
            Language::Rust => (include_str!("programs/queens.rs"), ["fn solve", "continue", "push", "println", "pop"]),
        };
        Self { source, start, reject, place, solution, remove }
    }

    /// The program for a board of this size.
    pub(crate) fn text(&self, size: Size) -> String {
        self.source.replacen("= 8", &format!("= {size}"), 1)
    }

    /// The index of the line that took the search's last step.
    pub(crate) fn current_line(&self, search: &Search) -> Option<usize> {
        let text = match search.last_step() {
            None => self.start,
            Some(Step::Reject { .. }) => self.reject,
            Some(Step::Place { .. }) => self.place,
            Some(Step::Solution { .. }) => self.solution,
            Some(Step::Remove { .. }) => self.remove,
        };
        self.line_with(text)
    }

    /// The index of the recursive function's first line.
    pub(crate) fn first_line(&self) -> Option<usize> {
        self.line_with(self.start)
    }

    fn line_with(&self, text: &str) -> Option<usize> {
        self.source.lines().position(|line| line.contains(text))
    }
}

/// The calls that are under way, outermost first. Pinned rows need none.
pub(crate) fn call_stack(search: &Search) -> Vec<Call> {
    let (queens, pins) = (search.queens(), search.pins());
    let on = |square: Square| Call { row: square.row(), square: Some(square) };
    let innermost = match search.last_step() {
        Some(Step::Reject { square, .. } | Step::Remove { square, .. }) => Some(on(square)),
        Some(Step::Solution { .. }) => Some(Call { row: search.size().get(), square: None }),
        Some(Step::Place { .. }) | None => None,
    };
    let placed = queens.queens().filter(|&queen| !pins.contains(queen));
    placed.map(on).chain(innermost).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{keyword::Keyword, testing::size};

    fn four_queens_at(step: u64) -> Search {
        let mut search = Search::new(size(4));
        search.seek(step);
        search
    }

    #[test]
    fn each_kind_of_step_lights_its_own_line_in_every_language() {
        for &(name, language) in Language::WORDS {
            // The start, a solution, a rejection, a placing, a removal: the order of the lines.
            let line = |step| Listing::of(language).current_line(&four_queens_at(step)).unwrap();
            assert!([0, 31, 2, 1, 9].map(line).is_sorted_by(|a, b| a < b), "{name}");
        }
    }

    #[test]
    fn the_stack_has_each_calls_row_and_column() {
        let stack = |step| -> Vec<_> {
            let calls = call_stack(&four_queens_at(step)).into_iter();
            calls.map(|call| (call.row, call.square.map(Square::col))).collect()
        };
        assert_eq!(stack(0), []);
        assert_eq!(stack(4), [(0, Some(0)), (1, Some(2))]);
        assert_eq!(stack(6), [(0, Some(0)), (1, Some(2)), (2, Some(1))]);
        assert_eq!(stack(9), stack(4));
        assert_eq!(stack(31)[3..], [(3, Some(2)), (4, None)]);
    }
}
