//! One sentence for every moment of a search.

use super::{Sentence, Tone};
use crate::{
    board::{Line, Placement, Size, Square},
    search::{Goal, Search, Step},
    settings::Labels,
    words::{counted, grouped, listed, spelled},
};

/// Beyond this many, pinned queens are counted and not named.
const MOST_NAMED_PINS: usize = 4;

/// Speaks of a board in the terms of its coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Narrator {
    pub(crate) size: Size,
    pub(crate) labels: Labels,
}

impl Narrator {
    /// Tells the step that led to this moment, and after the last one, the outcome.
    pub(crate) fn moment(self, search: &Search) -> Sentence {
        let Some(step) = search.last_step() else {
            return self.opening(&search.pins());
        };
        let (tone, heading, event) = self.event(search, &step);
        if !search.is_finished() || matches!(step, Step::Solution { .. }) {
            return Sentence::new(tone, heading, event + ".");
        }
        let event = match step {
            Step::Remove { square, .. } => {
                format!("The queen on {} is taken back", self.square(square))
            }
            Step::Reject { square, .. } => format!("{} is attacked", self.square(square)),
            _ => event,
        };
        let (tone, heading, outcome) = self.outcome(search);
        let text = format!("{event}, and nothing is left to try: {outcome}.");
        Sentence::new(tone, heading, text)
    }

    /// Tells the last step, and asks the reader for the next move.
    pub(crate) fn prompt(self, search: &Search) -> Sentence {
        let (tone, told) = match search.last_step() {
            _ if search.is_finished() => return self.moment(search),
            None => {
                let text = "Pick the square where the search puts its next queen. \
                            When it is stuck, pick the queen that it takes back.";
                return Sentence::new(Tone::Good, "Your move", text.to_owned());
            }
            Some(step) => {
                let (tone, _, told) = self.event(search, &step);
                (tone, told)
            }
        };
        let heading = if tone == Tone::Solved {
            "Solved"
        } else {
            "Your move"
        };
        Sentence::new(tone, heading, told + ". Pick the search’s next move.")
    }

    /// Stands in for steps that pass too quickly to be read.
    pub(crate) fn racing(self, search: &Search) -> Sentence {
        let found = match search.stats().solutions {
            0 => "no solution".to_owned(),
            count => counted(count, "solution"),
        };
        let text = format!("The search has found {found} so far; pause to read any step.");
        Sentence::new(Tone::Plain, "Running", text)
    }

    pub(crate) fn seeking(self, search: &Search, goal: Goal) -> Sentence {
        let done = counted(search.position(), "step");
        let text = match goal {
            Goal::Solution(number) => format!("Looking for solution {}", grouped(number)),
            Goal::Step(number) => format!("Going to step {}", grouped(number)),
            Goal::Move(_) | Goal::At(_) => "Going to that move".to_owned(),
        };
        Sentence::new(Tone::Plain, "Searching", format!("{text}: {done} so far."))
    }

    pub(crate) fn stopped(self, search: &Search, goal: Goal) -> Sentence {
        let missed = match goal {
            Goal::Solution(number) => format!("finding solution {}", grouped(number)),
            Goal::Step(number) => format!("reaching step {}", grouped(number)),
            Goal::Move(_) | Goal::At(_) => "reaching that move".to_owned(),
        };
        let at = grouped(search.position());
        let text =
            format!("Stopped at step {at}, before {missed}; the search can go on from here.");
        Sentence::new(Tone::Plain, "Stopped", text)
    }

    pub(crate) fn refused_pin(self, pins: &Placement, square: Square) -> Sentence {
        let attack = self.attack(square, pins);
        let text = format!("{attack}, so no queen can be pinned there.");
        Sentence::new(Tone::Bad, "Not pinned", text)
    }

    fn opening(self, pins: &Placement) -> Sentence {
        let row = self.row_word();
        let text = if pins.is_empty() {
            format!(
                "The goal is one queen on each {row} with no two attacking each other, \
                 and the search starts at the top left."
            )
        } else if pins.is_solution() {
            format!("Every {row} has a pinned queen, so the search has only one step to take.")
        } else {
            let pins = self.pins(pins);
            format!("With {pins} pinned, the search fills each other {row}, from the top down.")
        };
        Sentence::new(Tone::Plain, "Start", text)
    }

    fn event(self, search: &Search, step: &Step) -> (Tone, &'static str, String) {
        match *step {
            Step::Place { square } => {
                let text = format!("{} is safe, so a queen goes there", self.square(square));
                (Tone::Good, "Place", text)
            }
            Step::Reject { square, .. } if search.is_at_dead_end() => {
                let (attack, row) = (
                    self.attack(square, &search.queens()),
                    self.row(square.row()),
                );
                let text = format!("{attack}, so {row} has no safe square");
                (Tone::Bad, "Dead end", text)
            }
            Step::Reject { square, .. } => {
                (Tone::Bad, "Attacked", self.attack(square, &search.queens()))
            }
            Step::Remove { square, dead_end } => {
                let cause = match search.row_below().map(|row| self.row(row)) {
                    Some(row) if dead_end => format!("There is no safe square on {row}, so"),
                    Some(row) => format!("Every square on {row} has been tried, so"),
                    None => "To look for more solutions,".to_owned(),
                };
                let text = format!("{cause} the queen on {} is taken back", self.square(square));
                (Tone::Plain, "Backtrack", text)
            }
            Step::Solution { .. } => {
                let number = grouped(search.stats().solutions);
                let text = format!("Solution {number}: {} safe", self.all_queens_are());
                (Tone::Solved, "Solved", text)
            }
        }
    }

    fn outcome(self, search: &Search) -> (Tone, &'static str, String) {
        let (pins, n) = (search.pins(), self.size);
        let found = match search.stats().solutions {
            0 => {
                let text = match pins.is_empty() {
                    true => format!("no solution exists on a {n}×{n} board"),
                    false => format!("no solution contains {}", self.pins(&pins)),
                };
                return (Tone::Bad, "No solution", text);
            }
            1 => "there is exactly 1 solution".to_owned(),
            count => format!("there are exactly {} solutions", grouped(count)),
        };
        let text = match pins.is_empty() {
            true => found,
            false => format!("{found} with {}", self.pins(&pins)),
        };
        (Tone::Solved, "Finished", text)
    }

    /// "b2 is attacked by b4 along its file and by c3 along a diagonal"
    pub(super) fn attack(self, square: Square, queens: &Placement) -> String {
        let mut causes = Vec::new();
        for line in [Line::Row, Line::Column, Line::Diagonal] {
            let on_line = queens
                .queens()
                .filter(|queen| queen.line_to(square) == Some(line));
            let names: Vec<_> = on_line.map(|queen| self.square(queen)).collect();
            let along = match (line, names.len()) {
                (_, 0) => continue,
                (Line::Row, _) => self.pick("its rank", "its row"),
                (Line::Column, _) => self.pick("its file", "its column"),
                (Line::Diagonal, 1) => "a diagonal",
                (Line::Diagonal, _) => "its diagonals",
            };
            causes.push(format!("by {} along {along}", listed(&names)));
        }
        format!("{} is attacked {}", self.square(square), listed(&causes))
    }

    pub(super) fn all_queens_are(self) -> String {
        match self.size.get() {
            1 => "the one queen is".to_owned(),
            n => format!("all {} queens are", spelled(n)),
        }
    }

    pub(super) fn pins(self, pins: &Placement) -> String {
        match pins.len() {
            count if count > MOST_NAMED_PINS => format!("these {count} queens"),
            _ => listed(
                &pins
                    .queens()
                    .map(|pin| self.square(pin))
                    .collect::<Vec<_>>(),
            ),
        }
    }

    pub(super) fn square(self, square: Square) -> String {
        format!("*{}*", self.labels.square(square))
    }

    pub(super) fn row(self, row: u8) -> String {
        format!("{} {}", self.row_word(), self.labels.row(self.size, row))
    }

    pub(super) fn column_word(self) -> &'static str {
        self.pick("file", "column")
    }

    pub(super) fn row_word(self) -> &'static str {
        self.pick("rank", "row")
    }

    pub(super) fn pick(self, chess: &'static str, index: &'static str) -> &'static str {
        match self.labels {
            Labels::Chess => chess,
            Labels::Index => index,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{queens, size};

    fn told(n: u8, pins: &str, step: u64, labels: Labels) -> String {
        let mut search = Search::with_pins(&queens(n, pins)).unwrap();
        search.seek(step);
        let size = size(n);
        Narrator { size, labels }.moment(&search).text()
    }

    #[test]
    fn each_kind_of_step_names_its_squares_and_cause() {
        let cases = [
            (1, "a4 is safe, so a queen goes there."),
            (2, "a3 is attacked by a4 along its file."),
            (
                7,
                "c2 is attacked by c3 along its file and by a4 along a diagonal.",
            ),
            (
                8,
                "d2 is attacked by c3 along a diagonal, so rank 2 has no safe square.",
            ),
            (
                9,
                "There is no safe square on rank 2, so the queen on c3 is taken back.",
            ),
            (
                20,
                "Every square on rank 2 has been tried, so the queen on d3 is taken back.",
            ),
            (31, "Solution 1: all four queens are safe."),
            (
                32,
                "To look for more solutions, the queen on c1 is taken back.",
            ),
        ];
        for (step, sentence) in cases {
            assert_eq!(told(4, "", step, Labels::Chess), sentence);
        }
    }

    #[test]
    fn index_labels_speak_as_code_does() {
        assert_eq!(
            told(4, "", 8, Labels::Index),
            "(2,\u{a0}3) is attacked by (1,\u{a0}2) along a diagonal, so row 2 has no safe square."
        );
    }

    #[test]
    fn the_last_step_gives_the_outcome() {
        let cases = [
            (1, "", "there is exactly 1 solution."),
            (3, "", "no solution exists on a 3×3 board."),
            (4, "a4", "no solution contains a4."),
            (8, "", "there are exactly 92 solutions."),
            (8, "b4 d5", "there are exactly 2 solutions with d5 and b4."),
            (4, "b4 d3 a2 c1", "Solution 1: all four queens are safe."),
        ];
        for (n, pins, ending) in cases {
            let sentence = told(n, pins, u64::MAX, Labels::Chess);
            assert!(sentence.ends_with(ending), "{sentence}");
        }
    }
}
