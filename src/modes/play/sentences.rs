//! What Play says of a position.

use crate::{
    board::{MOST_QUEENS, Placement, Square},
    jobs::Failure,
    narration::{Narrator, Sentence, Tone},
    words::{grouped, plural, spelled},
};

/// An answer to something that the reader did or asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Advice {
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
    /// Lifting any one queen is not enough.
    LiftSeveral(Square),
    Given(Square),
    TooManyQueens,
    /// A fresh puzzle, which has one completion.
    Puzzle,
    Nauck,
}

pub(super) fn advice(advice: Advice, queens: &Placement, narrator: Narrator) -> Sentence {
    let name = |square| narrator.square(square);
    let (tone, heading, text) = match advice {
        Advice::Ways(0) => (Tone::Bad, "No way", no_completion(queens, narrator)),
        Advice::Ways(count) => (
            Tone::Good,
            "Still possible",
            plural!(
                count,
                "This position can be completed in exactly {count} way.",
                "This position can be completed in exactly {count} ways."
            ),
        ),
        Advice::StoppedAt(0) => (
            Tone::Plain,
            "Stopped",
            "The check stopped before it found a completion. There may still be one.".to_owned(),
        ),
        Advice::StoppedAt(count) => (
            Tone::Good,
            "Still possible",
            plural!(
                count,
                "This position can be completed in at least {count} way. The count stopped there.",
                "This position can be completed in at least {count} ways. The count stopped there."
            ),
        ),
        Advice::Counting { found, visited } => (
            Tone::Plain,
            "Checking",
            format!("Completions so far: {}. Positions tried: {}.", grouped(found), grouped(visited)),
        ),
        Advice::MakingPuzzle => (Tone::Plain, "New puzzle", "Choosing the queens.".to_owned()),
        Advice::Add(square) => (Tone::Good, "Hint", format!("Put a queen on {}.", name(square))),
        Advice::Lift(square) => {
            (Tone::Bad, "Hint", format!("This position cannot be completed. Lift {}, and the rest can.", name(square)))
        }
        Advice::LiftClashing(square) => (Tone::Bad, "Hint", format!("Lift {}, which is under attack.", name(square))),
        Advice::LiftSeveral(square) => {
            (Tone::Bad, "Hint", format!("More than one queen has to go. Start by lifting {}.", name(square)))
        }
        Advice::Given(square) => (
            Tone::Plain,
            "Given",
            format!(
                "{} is part of the puzzle, so she stays. Clear lifts your queens, and then the puzzle’s.",
                name(square)
            ),
        ),
        Advice::TooManyQueens => (Tone::Bad, "Too many", format!("The board takes at most {MOST_QUEENS} queens.")),
        Advice::Puzzle => {
            (Tone::Plain, "New puzzle", "There is exactly one way to complete this board. Can you find it?".to_owned())
        }
        Advice::Nauck => (
            Tone::Plain,
            "Nauck’s puzzle",
            format!(
                "Franz Nauck set this puzzle in 1850. With {} given, add the other six queens.",
                narrator.queens(queens)
            ),
        ),
    };
    Sentence::new(tone, heading, text)
}

pub(super) fn position(queens: &Placement, narrator: Narrator) -> Sentence {
    let (n, placed) = (queens.size().get(), queens.len() as u64);
    if let Some((first, second)) = queens.clashes().next() {
        let (first, second, count) = (narrator.square(first), narrator.square(second), queens.clashes().count() as u64);
        let text = plural!(
            count,
            "{first} and {second} attack each other.",
            "{first} and {second} attack each other, which is one of {count} clashes."
        );
        return Sentence::new(Tone::Bad, "Clash", text);
    }
    let left = u64::from(n) - placed;
    let text = match (placed, left) {
        (1, 0) => "You did it: the one queen is safe.".to_owned(),
        (_, 0) => format!("You did it: all {} queens are safe.", spelled(n)),
        (0, 1) => "Pick the square to place a queen.".to_owned(),
        (0, _) => {
            format!("Place {} queens so that no two attack each other. Pick a square to place or lift one.", spelled(n))
        }
        _ => plural!(
            placed,
            "{placed} queen placed with no clash, and {left} to go.",
            "{placed} queens placed with no clash, and {left} to go."
        ),
    };
    match left {
        0 => Sentence::new(Tone::Solved, "Solved", text),
        _ => Sentence::new(Tone::Plain, "Your move", text),
    }
}

pub(super) fn solution_number(number: u64, total: u64) -> String {
    format!("This is solution {} of {}.", grouped(number), grouped(total))
}

pub(super) fn pasted(reading: &str, is_first_of_several: bool) -> Sentence {
    let sentence = Sentence::verbatim(Tone::Plain, "Pasted", reading.to_owned());
    match is_first_of_several {
        true => sentence.and("This is the first."),
        false => sentence,
    }
}

pub(super) fn not_pasted(cause: &Failure) -> Sentence {
    Sentence::verbatim(Tone::Bad, "Not pasted", format!("Nothing changed, because {cause}."))
}

fn no_completion(queens: &Placement, narrator: Narrator) -> String {
    let n = queens.size();
    if queens.is_empty() || matches!(n.get(), 2 | 3) {
        format!("No solution exists on a {n}×{n} board.")
    } else if queens.clashes().next().is_some() {
        "This position cannot be completed while queens attack each other.".to_owned()
    } else {
        format!("This position cannot be completed: no solution contains {}.", narrator.queens(queens))
    }
}
