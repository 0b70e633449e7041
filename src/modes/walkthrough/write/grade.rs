//! Judges one run of an exercise, by what the reader's function has answered.

use super::{
    exercise::Exercise,
    positions::{self, MARKER, Position},
};
use crate::{
    check::program::{Doubt, Finding, Judgement},
    puzzle::board::{Placement, Size},
    puzzle::search::Search,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fault {
    /// What the judge of programs has found: a wrong move, a crash, or no end.
    OfRun,
    /// The safety test is wrong here. It has given no answer if its run broke off.
    At { position: Position, answer: Option<String>, printed: String },
    /// The search may be right, but what is returned is not what was asked for.
    Returned,
    /// The lines run for each square tried grow with the board.
    Slow { small: f64, large: f64 },
}

/// Whether the function came to its own end.
fn has_finished(finding: &Finding) -> bool {
    match finding {
        Finding::Crash { .. } | Finding::Endless { .. } => false,
        Finding::Unknown(doubt) => {
            matches!(doubt, Doubt::NoAnswer | Doubt::NoSize | Doubt::Unreadable(_) | Doubt::Unlucky | Doubt::SomeOnly)
        }
        _ => true,
    }
}

pub(super) fn grade(exercise: Exercise, size: Size, judgement: &Judgement) -> Result<(), Fault> {
    let returned = judgement.returned.as_deref().unwrap_or_default();
    let is_right = match exercise {
        Exercise::Safe => return grade_safety_test(&judgement.output),
        Exercise::One => is_one_solution(returned, size),
        Exercise::All | Exercise::Fast => is_every_solution(returned, size),
    };
    match judgement.finding {
        _ if !has_finished(&judgement.finding) => Err(Fault::OfRun),
        _ if is_right => Ok(()),
        Finding::Move(_) => Err(Fault::OfRun),
        // An answer that is the same for every n also has boards of another size.
        Finding::LeftOver if unspaced(returned).contains(&first_board(size)) => Err(Fault::OfRun),
        _ => Err(Fault::Returned),
    }
}

pub(super) fn grade_safety_test(output: &str) -> Result<(), Fault> {
    let mut rest = output;
    for position in positions::all() {
        let Some((printed, after)) = rest.split_once(MARKER) else {
            return Err(Fault::At { position, answer: None, printed: rest.to_owned() });
        };
        let (answer, after) = after.split_once('\n').unwrap_or((after, ""));
        let says_safe = match answer {
            "True" | "true" | "1" => Some(true),
            "False" | "false" | "0" => Some(false),
            _ => None,
        };
        if says_safe != Some(position.attacker().is_none()) {
            return Err(Fault::At { position, answer: Some(answer.to_owned()), printed: printed.to_owned() });
        }
        rest = after;
    }
    Ok(())
}

/// Both languages write a list in the same way, but for spaces.
fn unspaced(value: &str) -> String {
    value.split_whitespace().collect()
}

/// The queens of a list of n columns.
pub(super) fn queens_in(returned: &str, size: Size) -> Option<Placement> {
    let list = unspaced(returned);
    let inside = list.strip_prefix(['[', '('])?.trim_end_matches([']', ')', ',']);
    let cols: Vec<u8> = inside.split(',').map(|col| col.parse().ok()).collect::<Option<_>>()?;
    if cols.len() != usize::from(size.get()) || cols.iter().any(|&col| col >= size.get()) {
        return None;
    }
    Some(Placement::of(size, (0..).zip(cols).map(|(row, col)| size.square(row, col))))
}

pub(super) fn is_one_solution(returned: &str, size: Size) -> bool {
    if !size.has_solution() {
        return matches!(returned, "" | "null" | "[]" | "False" | "false");
    }
    queens_in(returned, size).is_some_and(|queens| queens.clashes().next().is_none())
}

/// A board in LeetCode's form, without its outer brackets.
fn rows_of(queens: Placement) -> String {
    let last = usize::from(queens.size().last());
    let row = |col: usize| format!("'{}Q{}'", ".".repeat(col), ".".repeat(last - col));
    Vec::from_iter(queens.queens().map(|queen| row(queen.col().into()))).join(",")
}

/// The first solution in that form, or nothing.
pub(super) fn first_board(size: Size) -> String {
    Search::new(size).solutions().next().map(rows_of).unwrap_or_default()
}

/// They may come in any order.
pub(super) fn is_every_solution(returned: &str, size: Size) -> bool {
    let list = unspaced(returned);
    let boards = match list.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")) {
        Some(inside) => Vec::from_iter(inside.split("],[")),
        None if list == "[]" => Vec::new(),
        None => return false,
    };
    let right = Vec::from_iter(Search::new(size).solutions().map(rows_of));
    boards.len() == right.len() && right.iter().all(|board| boards.contains(&board.as_str()))
}
