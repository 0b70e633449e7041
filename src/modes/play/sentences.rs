//! What Play says of a position.

use crate::{
    check::notation::Account,
    figure::narration::{Narrator, Sentence, Tone},
    jobs::Failure,
    puzzle::board::{MOST_QUEENS, Placement, Square},
    words::Lang,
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
    /// She is part of the puzzle.
    CannotLift(Square),
    TooManyQueens,
    /// A fresh puzzle, which has one completion.
    Puzzle,
    Nauck,
}

pub(super) fn advice(advice: Advice, queens: &Placement, narrator: Narrator) -> Sentence {
    let lang = narrator.lang;
    let name = |square| narrator.square(square);
    let (tone, heading) = match advice {
        Advice::Ways(0) => (Tone::Bad, tr!(lang, "No way")),
        Advice::StoppedAt(0) => (Tone::Plain, tr!(lang, "Stopped")),
        Advice::Ways(_) | Advice::StoppedAt(_) => (Tone::Good, tr!(lang, "Still possible")),
        Advice::Counting { .. } => (Tone::Plain, tr!(lang, "Checking")),
        Advice::MakingPuzzle | Advice::Puzzle => (Tone::Plain, tr!(lang, "New puzzle")),
        Advice::Add(_) => (Tone::Good, tr!(lang, "Hint")),
        Advice::Lift(_) | Advice::LiftClashing(_) | Advice::LiftSeveral(_) => (Tone::Bad, tr!(lang, "Hint")),
        Advice::CannotLift(_) => (Tone::Plain, tr!(lang, "Given")),
        Advice::TooManyQueens => (Tone::Bad, tr!(lang, "Too many")),
        Advice::Nauck => (Tone::Plain, tr!(lang, "Nauck’s puzzle")),
    };
    let text = match advice {
        Advice::Ways(0) => no_completion(queens, narrator),
        Advice::Ways(count) => plural!(
            lang,
            count,
            "This position can be completed in exactly {count} way.",
            "This position can be completed in exactly {count} ways."
        ),
        Advice::StoppedAt(0) => {
            tr!(lang, "The check stopped before it found a completion. There may still be one.").to_owned()
        }
        Advice::StoppedAt(count) => plural!(
            lang,
            count,
            "This position can be completed in at least {count} way. The count stopped there.",
            "This position can be completed in at least {count} ways. The count stopped there."
        ),
        Advice::Counting { found, visited } => {
            tr!(lang, "Completions so far: {found}. Positions tried: {visited}.", found, visited)
        }
        Advice::MakingPuzzle => tr!(lang, "Choosing the queens.").to_owned(),
        Advice::Add(square) => tr!(lang, "Put a queen on {square}.", square = name(square)),
        Advice::Lift(square) => {
            tr!(lang, "This position cannot be completed. Lift {square}, and the rest can.", square = name(square))
        }
        Advice::LiftClashing(square) => tr!(lang, "Lift {square}, which is under attack.", square = name(square)),
        Advice::LiftSeveral(square) => {
            tr!(lang, "More than one queen has to go. Start by lifting {square}.", square = name(square))
        }
        Advice::CannotLift(square) => tr!(
            lang,
            "{square} is part of the puzzle, so she stays. Clear lifts your queens, and then the puzzle’s.",
            square = name(square)
        ),
        Advice::TooManyQueens => tr!(lang, "The board takes at most {most} queens.", most = MOST_QUEENS),
        Advice::Puzzle => tr!(lang, "There is exactly one way to complete this board. Can you find it?").to_owned(),
        Advice::Nauck => {
            let queens = narrator.queens(queens);
            tr!(lang, "Franz Nauck set this puzzle in 1850. With {queens} given, add the other six queens.", queens)
        }
    };
    Sentence::new(tone, heading, text)
}

pub(super) fn position(queens: &Placement, narrator: Narrator) -> Sentence {
    let lang = narrator.lang;
    let (n, placed) = (queens.size().get(), queens.len() as u64);
    if let Some((first, second)) = queens.clashes().next() {
        let (first, second) = (narrator.square(first), narrator.square(second));
        let count = queens.clashes().count() as u64;
        let text = plural!(
            lang,
            count,
            "{first} and {second} attack each other.",
            "{first} and {second} attack each other, which is one of {count} clashes.",
            first,
            second
        );
        return Sentence::new(Tone::Bad, tr!(lang, "Clash"), text);
    }
    let left = u64::from(n) - placed;
    let n = lang.spelled(n);
    let text = match (placed, left) {
        (1, 0) => tr!(lang, "You did it: the one queen is safe.").to_owned(),
        (_, 0) => tr!(lang, "You did it: all {n} queens are safe.", n),
        (0, 1) => tr!(lang, "Pick the square to place a queen.").to_owned(),
        (0, _) => {
            tr!(lang, "Place {n} queens so that no two attack each other. Pick a square to place or lift one.", n)
        }
        _ => plural!(
            lang,
            placed,
            "{placed} queen placed with no clash, and {left} to go.",
            "{placed} queens placed with no clash, and {left} to go.",
            left
        ),
    };
    match left {
        0 => Sentence::new(Tone::Solved, tr!(lang, "Solved"), text),
        _ => Sentence::new(Tone::Plain, tr!(lang, "Your move"), text),
    }
}

pub(super) fn solution_number(number: u64, total: u64, lang: Lang) -> String {
    tr!(lang, "This is solution {number} of {total}.", number, total)
}

/// Says how the position stands, and then how it was read.
pub(super) fn pasted(account: &Account, queens: &Placement, narrator: Narrator) -> Sentence {
    let lang = narrator.lang;
    let verdict = position(queens, narrator);
    let heading = if verdict.tone == Tone::Plain { tr!(lang, "Pasted") } else { verdict.heading };
    let sentence = Sentence::verbatim(verdict.tone, heading, lang.in_turn(&verdict.text(), &account.sentence(lang)));
    if account.count > 1 { sentence.and(tr!(lang, "This is the first."), lang) } else { sentence }
}

pub(super) fn not_pasted(cause: &Failure, lang: Lang) -> Sentence {
    let text = tr!(lang, "Nothing changed, because {cause}.", cause = cause.in_words(lang));
    Sentence::verbatim(Tone::Bad, tr!(lang, "Not pasted"), text)
}

fn no_completion(queens: &Placement, narrator: Narrator) -> String {
    let lang = narrator.lang;
    let n = queens.size();
    if queens.is_empty() || !n.has_solution() {
        tr!(lang, "No solution exists on a {n}×{n} board.", n)
    } else if queens.has_clash() {
        tr!(lang, "This position cannot be completed while queens attack each other.").to_owned()
    } else {
        tr!(lang, "This position cannot be completed: no solution contains {queens}.", queens = narrator.queens(queens))
    }
}
