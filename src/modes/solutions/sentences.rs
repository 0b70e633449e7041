//! What Solutions mode says of its list, and of a solution.

use crate::{
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::board::{Placement, Symmetry},
    puzzle::solutions::{SolutionList, SolutionStatistics},
    words::grouped,
};

/// What is done to a solution to get a member of its family: as a caption, and as a sentence.
pub(crate) fn symmetry_name(symmetry: Symmetry) -> (&'static str, &'static str) {
    match symmetry {
        Symmetry::Identity => (tr!("Itself"), tr!("The solution itself.")),
        Symmetry::TurnRight => (tr!("Turn right"), tr!("A quarter turn to the right.")),
        Symmetry::HalfTurn => (tr!("Half turn"), tr!("A half turn.")),
        Symmetry::TurnLeft => (tr!("Turn left"), tr!("A quarter turn to the left.")),
        Symmetry::Mirror => (tr!("Mirror sides"), tr!("Mirrored left to right.")),
        Symmetry::Flip => (tr!("Mirror top"), tr!("Mirrored top to bottom.")),
        Symmetry::Transpose => (tr!("Mirror diag.\u{a0}\\"), tr!("Mirrored in the diagonal from the top left.")),
        Symmetry::AntiTranspose => (tr!("Mirror diag.\u{a0}/"), tr!("Mirrored in the diagonal from the top right.")),
    }
}

pub(crate) fn list(
    list: &SolutionList,
    statistics: Option<&SolutionStatistics>,
    heat: bool,
    narrator: Narrator,
) -> Sentence {
    let (n, selection, count) = (narrator.size, list.selection(), list.known());
    let (pins, has_pins) = (narrator.queens(&selection.pins), !selection.pins.is_empty());
    let boards = match (selection.unique, has_pins) {
        (false, false) => plural!(count, "{count} solution", "{count} solutions"),
        (false, true) => plural!(count, "{count} solution with {pins}", "{count} solutions with {pins}", pins),
        (true, false) => plural!(count, "{count} family", "{count} families"),
        (true, true) => plural!(count, "{count} family with {pins}", "{count} families with {pins}", pins),
    };
    let (tone, heading, text) = match (list.total(), statistics) {
        (Some(0), _) if has_pins => {
            (Tone::Bad, tr!("No solution"), tr!("No solution exists with {pins}. Pick a queen to lift her.", pins))
        }
        (Some(0), _) => (Tone::Bad, tr!("No solution"), tr!("No solution exists on a {n}×{n} board.", n)),
        (None, _) => {
            let heading = if list.is_stopped() { tr!("Stopped") } else { tr!("So far") };
            (Tone::Plain, heading, tr!("{boards} so far, in the order of the search.", boards))
        }
        (_, Some(_)) if heat => (
            Tone::Plain,
            tr!("Heat map"),
            tr!("{boards}. Each square shows how many of the listed boards have a queen there.", boards),
        ),
        _ if has_pins => (Tone::Plain, tr!("Filtered"), tr!("{boards}. Pick a queen to lift her.", boards)),
        (_, Some(statistics)) if selection.unique => {
            let total = grouped(statistics.families().map(|(size, count)| size * count).sum());
            let terms = statistics.families().map(|(size, count)| format!("{}\u{a0}×\u{a0}{size}", grouped(count)));
            let sum = Vec::from_iter(terms).join(" + ");
            (
                Tone::Plain,
                tr!("Families"),
                tr!("Turns and mirrors make {boards}. As families × members: {total} = {sum}.", boards, total, sum),
            )
        }
        _ => (
            Tone::Plain,
            tr!("Every solution"),
            tr!(
                "{boards}, and this is the first. Open any, or pick a square to keep those with a queen there.",
                boards
            ),
        ),
    };
    Sentence::new(tone, heading, text)
}

pub(crate) fn looking_for(list: &SolutionList, number: u64) -> Sentence {
    let (number, known) = (grouped(number), grouped(list.known()));
    let text = match list.selection().unique {
        true => tr!("Looking for family {number}: {known} so far.", number, known),
        false => tr!("Looking for solution {number}: {known} so far.", number, known),
    };
    Sentence::new(Tone::Plain, tr!("Searching"), text)
}

pub(crate) fn opened(list: &SolutionList, number: u64, solution: &Placement, member: Symmetry) -> Sentence {
    let number = grouped(number);
    let (heading, text) = match (list.selection().unique, list.total().map(grouped)) {
        (true, Some(total)) => (tr!("Family"), tr!("Family {number} of {total}.", number, total)),
        (true, None) => (tr!("Family"), tr!("Family {number}.", number)),
        (false, Some(total)) => (tr!("Solution"), tr!("Solution {number} of {total}.", number, total)),
        (false, None) => (tr!("Solution"), tr!("Solution {number}.", number)),
    };
    Sentence::new(Tone::Solved, heading, text).and(match solution.family().len() {
        _ if member != Symmetry::Identity => symmetry_name(member).1,
        8 => tr!("Its turns and mirror images all differ, so its family has 8 members."),
        4 => tr!("A half turn leaves it unchanged, so its family has only 4 members."),
        2 => tr!("A quarter turn leaves it unchanged, so its family has only 2 members."),
        _ => tr!("Every turn and mirror leaves it unchanged."),
    })
}
