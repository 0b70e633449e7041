//! What Play mode says of a position.

use super::{Narrator, Sentence, Tone};
use crate::{
    board::{Placement, Square},
    words::{counted, grouped, spelled},
};

/// An answer to something that the player did or asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The exact number of completions.
    Ways(u64),
    /// Counting was cut short, with this many found.
    StoppedAt(u64),
    Counting {
        found: u64,
        visited: u64,
    },
    MakingPuzzle,
    Add(Square),
    /// Without her, the rest can be completed.
    Lift(Square),
    LiftClashing(Square),
    /// No one queen is to blame.
    LiftSeveral(Square),
    Given(Square),
    Crowded(usize),
    /// A fresh puzzle, which has one completion.
    Puzzle,
    Nauck,
}

impl Narrator {
    pub(crate) fn advice(self, advice: Advice, queens: &Placement) -> Sentence {
        let name = |square| self.square(square);
        let (tone, heading, text) = match advice {
            Advice::Ways(0) => (Tone::Bad, "No way", self.hopeless(queens)),
            Advice::Ways(ways) => {
                let text = format!(
                    "This position can be completed in exactly {}.",
                    counted(ways, "way")
                );
                (Tone::Good, "Still possible", text)
            }
            Advice::StoppedAt(0) => {
                let text =
                    "The check stopped before it found a completion. There may still be one.";
                (Tone::Plain, "Stopped", text.to_owned())
            }
            Advice::StoppedAt(ways) => {
                let ways = counted(ways, "way");
                let text = format!(
                    "This position can be completed in at least {ways}. The count stopped there."
                );
                (Tone::Good, "Still possible", text)
            }
            Advice::Counting { found, visited } => {
                let (found, visited) = (counted(found, "completion"), counted(visited, "position"));
                (
                    Tone::Plain,
                    "Checking",
                    format!("{found} so far, in {visited}."),
                )
            }
            Advice::MakingPuzzle => (Tone::Plain, "New puzzle", "Choosing the queens.".to_owned()),
            Advice::Add(square) => (
                Tone::Good,
                "Hint",
                format!("Put a queen on {}.", name(square)),
            ),
            Advice::Lift(square) => {
                let text = format!(
                    "This position cannot be completed. Lift {}, and the rest can.",
                    name(square)
                );
                (Tone::Bad, "Hint", text)
            }
            Advice::LiftClashing(square) => (
                Tone::Bad,
                "Hint",
                format!("Lift {}, which is under attack.", name(square)),
            ),
            Advice::LiftSeveral(square) => {
                let text = format!(
                    "More than one queen has to go. Start by lifting {}.",
                    name(square)
                );
                (Tone::Bad, "Hint", text)
            }
            Advice::Given(square) => {
                let text = format!(
                    "{} is part of the puzzle, so she stays. Clear lifts your queens, and then the puzzle’s.",
                    name(square)
                );
                (Tone::Plain, "Given", text)
            }
            Advice::Crowded(most) => (
                Tone::Bad,
                "Too many",
                format!("The board takes at most {most} queens."),
            ),
            Advice::Puzzle => {
                let text = "There is exactly one way to complete this board. Can you find it?";
                (Tone::Plain, "New puzzle", text.to_owned())
            }
            Advice::Nauck => {
                let given = self.pins(queens);
                let text = format!(
                    "Franz Nauck set this puzzle in 1850. With {given} given, add the other six queens."
                );
                (Tone::Plain, "Nauck’s puzzle", text)
            }
        };
        Sentence::new(tone, heading, text)
    }

    /// Describes a position. `rank` is a solution's number and the total, where they are known.
    pub(crate) fn position(self, queens: &Placement, rank: Option<(u64, u64)>) -> Sentence {
        let (n, placed) = (self.size.get(), queens.len());
        let mut clashes = queens.clashes();
        if let Some((first, second)) = clashes.next() {
            let others = match clashes.count() as u64 {
                0 => String::new(),
                more => format!(", which is one of {} clashes", grouped(more + 1)),
            };
            let (first, second) = (self.square(first), self.square(second));
            let text = format!("{first} and {second} attack each other{others}.");
            return Sentence::new(Tone::Bad, "Clash", text);
        }
        if queens.is_solution() {
            let named = rank.map(|(number, total)| {
                format!(
                    " This is solution {} of {}.",
                    grouped(number),
                    grouped(total)
                )
            });
            let text = format!(
                "You did it: {} safe.{}",
                self.all_queens_are(),
                named.unwrap_or_default()
            );
            return Sentence::new(Tone::Solved, "Solved", text);
        }
        let text = match placed {
            0 if n == 1 => "Pick the square to place a queen.".to_owned(),
            0 => format!(
                "Place {} queens so that no two attack each other. Pick a square to place or lift one.",
                spelled(n)
            ),
            _ => format!(
                "{} placed with no clash, and {} to go.",
                counted(placed as u64, "queen"),
                usize::from(n) - placed
            ),
        };
        Sentence::new(Tone::Plain, "Your move", text)
    }

    fn hopeless(self, queens: &Placement) -> String {
        let n = self.size;
        if queens.is_empty() || matches!(n.get(), 2 | 3) {
            format!("No solution exists on a {n}×{n} board.")
        } else if queens.clashes().next().is_some() {
            "This position cannot be completed while queens attack each other.".to_owned()
        } else {
            format!(
                "This position cannot be completed: no solution contains {}.",
                self.pins(queens)
            )
        }
    }
}
