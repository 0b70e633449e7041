//! What Play says of a position.

use crate::{
    check::notation::Account,
    figure::narration::{Narrator, Sentence, Tone},
    jobs::Failure,
    puzzle::board::{MOST_QUEENS, Placement, Size, Square},
    words::{grouped, in_turn, spelled},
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
        Advice::Ways(0) => (Tone::Bad, tr!("No way"), no_completion(queens, narrator)),
        Advice::Ways(count) => (
            Tone::Good,
            tr!("Still possible"),
            plural!(
                count,
                "This position can be completed in exactly {count} way.",
                "This position can be completed in exactly {count} ways."
            ),
        ),
        Advice::StoppedAt(0) => (
            Tone::Plain,
            tr!("Stopped"),
            tr!("The check stopped before it found a completion. There may still be one.").to_owned(),
        ),
        Advice::StoppedAt(count) => (
            Tone::Good,
            tr!("Still possible"),
            plural!(
                count,
                "This position can be completed in at least {count} way. The count stopped there.",
                "This position can be completed in at least {count} ways. The count stopped there."
            ),
        ),
        Advice::Counting { found, visited } => (
            Tone::Plain,
            tr!("Checking"),
            tr!(
                "Completions so far: {found}. Positions tried: {visited}.",
                found = grouped(found),
                visited = grouped(visited)
            ),
        ),
        Advice::MakingPuzzle => (Tone::Plain, tr!("New puzzle"), tr!("Choosing the queens.").to_owned()),
        Advice::Add(square) => (Tone::Good, tr!("Hint"), tr!("Put a queen on {square}.", square = name(square))),
        Advice::Lift(square) => (
            Tone::Bad,
            tr!("Hint"),
            tr!("This position cannot be completed. Lift {square}, and the rest can.", square = name(square)),
        ),
        Advice::LiftClashing(square) => {
            (Tone::Bad, tr!("Hint"), tr!("Lift {square}, which is under attack.", square = name(square)))
        }
        Advice::LiftSeveral(square) => (
            Tone::Bad,
            tr!("Hint"),
            tr!("More than one queen has to go. Start by lifting {square}.", square = name(square)),
        ),
        Advice::Given(square) => (
            Tone::Plain,
            tr!("Given"),
            tr!(
                "{square} is part of the puzzle, so she stays. Clear lifts your queens, and then the puzzle’s.",
                square = name(square)
            ),
        ),
        Advice::TooManyQueens => {
            (Tone::Bad, tr!("Too many"), tr!("The board takes at most {most} queens.", most = MOST_QUEENS))
        }
        Advice::Puzzle => (
            Tone::Plain,
            tr!("New puzzle"),
            tr!("There is exactly one way to complete this board. Can you find it?").to_owned(),
        ),
        Advice::Nauck => (
            Tone::Plain,
            tr!("Nauck’s puzzle"),
            tr!(
                "Franz Nauck set this puzzle in 1850. With {queens} given, add the other six queens.",
                queens = narrator.queens(queens)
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
            "{first} and {second} attack each other, which is one of {count} clashes.",
            first,
            second
        );
        return Sentence::new(Tone::Bad, tr!("Clash"), text);
    }
    let left = u64::from(n) - placed;
    let text = match (placed, left) {
        (1, 0) => tr!("You did it: the one queen is safe.").to_owned(),
        (_, 0) => tr!("You did it: all {n} queens are safe.", n = spelled(n)),
        (0, 1) => tr!("Pick the square to place a queen.").to_owned(),
        (0, _) => {
            tr!(
                "Place {n} queens so that no two attack each other. Pick a square to place or lift one.",
                n = spelled(n)
            )
        }
        _ => plural!(
            placed,
            "{placed} queen placed with no clash, and {left} to go.",
            "{placed} queens placed with no clash, and {left} to go.",
            left
        ),
    };
    match left {
        0 => Sentence::new(Tone::Solved, tr!("Solved"), text),
        _ => Sentence::new(Tone::Plain, tr!("Your move"), text),
    }
}

pub(super) fn solution_number(number: u64, total: u64) -> String {
    tr!("This is solution {number} of {total}.", number = grouped(number), total = grouped(total))
}

/// Says how the position stands, and then how it was read.
pub(super) fn pasted(account: &Account, queens: &Placement, narrator: Narrator) -> Sentence {
    let verdict = position(queens, narrator);
    let heading = if verdict.tone == Tone::Plain { tr!("Pasted") } else { verdict.heading };
    let sentence = Sentence::verbatim(verdict.tone, heading, in_turn(&verdict.text(), &account.sentence()));
    if account.count > 1 { sentence.and(tr!("This is the first.")) } else { sentence }
}

pub(super) fn not_pasted(cause: &Failure) -> Sentence {
    Sentence::verbatim(Tone::Bad, tr!("Not pasted"), tr!("Nothing changed, because {cause}.", cause))
}

pub(super) fn is_unsolvable(size: Size) -> bool {
    matches!(size.get(), 2 | 3)
}

fn no_completion(queens: &Placement, narrator: Narrator) -> String {
    let n = queens.size();
    if queens.is_empty() || is_unsolvable(n) {
        tr!("No solution exists on a {n}×{n} board.", n)
    } else if queens.clashes().next().is_some() {
        tr!("This position cannot be completed while queens attack each other.").to_owned()
    } else {
        tr!("This position cannot be completed: no solution contains {queens}.", queens = narrator.queens(queens))
    }
}
