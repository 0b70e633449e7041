//! What Solutions mode says of its list, and of a solution.

use crate::{
    board::{Placement, Symmetry},
    narration::{Narrator, Sentence, Tone},
    solutions::{SolutionList, SolutionStatistics},
    words::{grouped, plural},
};

/// What is done to a solution to get a member of its family: as a caption, and as a sentence.
pub(super) fn symmetry_name(symmetry: Symmetry) -> (&'static str, &'static str) {
    match symmetry {
        Symmetry::Identity => ("Itself", "The solution itself."),
        Symmetry::TurnRight => ("Turn right", "A quarter turn to the right."),
        Symmetry::HalfTurn => ("Half turn", "A half turn."),
        Symmetry::TurnLeft => ("Turn left", "A quarter turn to the left."),
        Symmetry::Mirror => ("Mirror sides", "Mirrored left to right."),
        Symmetry::Flip => ("Mirror top", "Mirrored top to bottom."),
        Symmetry::Transpose => ("Mirror diag.\u{a0}\\", "Mirrored in the diagonal from the top left."),
        Symmetry::AntiTranspose => ("Mirror diag.\u{a0}/", "Mirrored in the diagonal from the top right."),
    }
}

pub(super) fn list(
    list: &SolutionList,
    statistics: Option<&SolutionStatistics>,
    heat: bool,
    narrator: Narrator,
) -> Sentence {
    let (n, selection, count) = (narrator.size, list.selection(), list.known());
    let (pins, has_pins) = (narrator.queens(&selection.pins), !selection.pins.is_empty());
    let boards = match (selection.unique, has_pins) {
        (false, false) => plural!(count, "{count} solution", "{count} solutions"),
        (false, true) => plural!(count, "{count} solution with {pins}", "{count} solutions with {pins}"),
        (true, false) => plural!(count, "{count} family", "{count} families"),
        (true, true) => plural!(count, "{count} family with {pins}", "{count} families with {pins}"),
    };
    let (tone, heading, text) = match (list.total(), statistics) {
        (Some(0), _) if has_pins => {
            (Tone::Bad, "No solution", format!("No solution exists with {pins}. Pick a queen to lift her."))
        }
        (Some(0), _) => (Tone::Bad, "No solution", format!("No solution exists on a {n}×{n} board.")),
        (None, _) => (Tone::Plain, "So far", format!("{boards} so far, in the order of the search.")),
        (_, Some(_)) if heat => (
            Tone::Plain,
            "Heat map",
            format!("{boards}. Each square shows how many of the listed boards have a queen there."),
        ),
        _ if has_pins => (Tone::Plain, "Filtered", format!("{boards}. Pick a queen to lift her.")),
        (_, Some(statistics)) if selection.unique => {
            let total = grouped(statistics.families().map(|(size, count)| size * count).sum());
            let terms = statistics.families().map(|(size, count)| format!("{}\u{a0}×\u{a0}{size}", grouped(count)));
            let sum = Vec::from_iter(terms).join(" + ");
            (
                Tone::Plain,
                "Families",
                format!("Turns and mirrors make {boards}. As families × members: {total} = {sum}."),
            )
        }
        _ => (
            Tone::Plain,
            "Every solution",
            format!("{boards}, and this is the first. Open any, or pick a square to keep those with a queen there."),
        ),
    };
    Sentence::new(tone, heading, text)
}

pub(super) fn looking_for(list: &SolutionList, number: u64) -> Sentence {
    let (number, known) = (grouped(number), grouped(list.known()));
    let text = match list.selection().unique {
        true => format!("Looking for family {number}: {known} so far."),
        false => format!("Looking for solution {number}: {known} so far."),
    };
    Sentence::new(Tone::Plain, "Searching", text)
}

pub(super) fn opened(list: &SolutionList, number: u64, solution: &Placement, member: Symmetry) -> Sentence {
    let number = grouped(number);
    let (heading, text) = match (list.selection().unique, list.total().map(grouped)) {
        (true, Some(total)) => ("Family", format!("Family {number} of {total}.")),
        (true, None) => ("Family", format!("Family {number}.")),
        (false, Some(total)) => ("Solution", format!("Solution {number} of {total}.")),
        (false, None) => ("Solution", format!("Solution {number}.")),
    };
    Sentence::new(Tone::Solved, heading, text).and(match solution.family().len() {
        _ if member != Symmetry::Identity => symmetry_name(member).1,
        8 => "Its turns and mirror images all differ, so its family has 8 members.",
        4 => "A half turn leaves it unchanged, so its family has only 4 members.",
        2 => "A quarter turn leaves it unchanged, so its family has only 2 members.",
        _ => "Every turn and mirror leaves it unchanged.",
    })
}
