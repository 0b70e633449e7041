//! What Solutions mode says of its list, and of a solution.

use crate::{
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::board::{Placement, Symmetry},
    puzzle::solutions::{SolutionList, SolutionStatistics},
    words::Lang,
};

/// What is done to a solution to get a member of its family: as a caption, and as a sentence.
pub(crate) fn symmetry_name(symmetry: Symmetry, lang: Lang) -> (&'static str, &'static str) {
    match symmetry {
        Symmetry::Identity => (tr!(lang, "Itself"), tr!(lang, "The solution itself.")),
        Symmetry::TurnRight => (tr!(lang, "Turn right"), tr!(lang, "A quarter turn to the right.")),
        Symmetry::HalfTurn => (tr!(lang, "Half turn"), tr!(lang, "A half turn.")),
        Symmetry::TurnLeft => (tr!(lang, "Turn left"), tr!(lang, "A quarter turn to the left.")),
        Symmetry::Mirror => (tr!(lang, "Mirror sides"), tr!(lang, "Mirrored left to right.")),
        Symmetry::Flip => (tr!(lang, "Mirror top"), tr!(lang, "Mirrored top to bottom.")),
        Symmetry::Transpose => {
            (tr!(lang, "Mirror diag.\u{a0}\\"), tr!(lang, "Mirrored in the diagonal from the top left."))
        }
        Symmetry::AntiTranspose => {
            (tr!(lang, "Mirror diag.\u{a0}/"), tr!(lang, "Mirrored in the diagonal from the top right."))
        }
    }
}

pub(crate) fn list(
    list: &SolutionList,
    statistics: Option<&SolutionStatistics>,
    heat: bool,
    narrator: Narrator,
) -> Sentence {
    let lang = narrator.lang;
    let (n, selection, count) = (narrator.size, list.selection(), list.known());
    let (pins, has_pins) = (narrator.queens(&selection.pins), !selection.pins.is_empty());
    let boards = match (selection.unique, has_pins) {
        (false, false) => plural!(lang, count, "{count} solution", "{count} solutions"),
        (false, true) => plural!(lang, count, "{count} solution with {pins}", "{count} solutions with {pins}", pins),
        (true, false) => plural!(lang, count, "{count} family", "{count} families"),
        (true, true) => plural!(lang, count, "{count} family with {pins}", "{count} families with {pins}", pins),
    };
    let (heading, text) = match (list.total(), statistics) {
        (Some(0), _) if has_pins => {
            (tr!(lang, "No solution"), tr!(lang, "No solution exists with {pins}. Pick a queen to lift her.", pins))
        }
        (Some(0), _) => (tr!(lang, "No solution"), tr!(lang, "No solution exists on a {n}×{n} board.", n)),
        (None, _) => {
            let heading = if list.is_stopped() { tr!(lang, "Stopped") } else { tr!(lang, "So far") };
            (heading, tr!(lang, "{boards} so far, in the order of the search.", boards))
        }
        (_, Some(_)) if heat => (
            tr!(lang, "Heat map"),
            tr!(lang, "{boards}. Each square shows how many of the listed boards have a queen there.", boards),
        ),
        _ if has_pins => (tr!(lang, "Filtered"), tr!(lang, "{boards}. Pick a queen to lift her.", boards)),
        (_, Some(statistics)) if selection.unique => {
            let total: u64 = statistics.families().map(|(size, count)| size * count).sum();
            let term = |(size, count)| format!("{}\u{a0}×\u{a0}{size}", lang.grouped(count));
            let sum = Vec::from_iter(statistics.families().map(term)).join(" + ");
            let text = tr!(
                lang,
                "Turns and mirrors make {boards}. As families × members: {total} = {sum}.",
                boards,
                total,
                sum
            );
            (tr!(lang, "Families"), text)
        }
        _ => {
            let text = tr!(
                lang,
                "{boards}, and this is the first. Open any, or pick a square to keep those with a queen there.",
                boards
            );
            (tr!(lang, "Every solution"), text)
        }
    };
    let tone = if list.total() == Some(0) { Tone::Bad } else { Tone::Plain };
    Sentence::new(tone, heading, text)
}

pub(crate) fn looking_for(list: &SolutionList, number: u64, lang: Lang) -> Sentence {
    let known = list.known();
    let text = if list.selection().unique {
        tr!(lang, "Looking for family {number}: {known} so far.", number, known)
    } else {
        tr!(lang, "Looking for solution {number}: {known} so far.", number, known)
    };
    Sentence::new(Tone::Plain, tr!(lang, "Searching"), text)
}

pub(crate) fn opened(list: &SolutionList, number: u64, solution: &Placement, member: Symmetry, lang: Lang) -> Sentence {
    let (heading, text) = match (list.selection().unique, list.total()) {
        (true, Some(total)) => (tr!(lang, "Family"), tr!(lang, "Family {number} of {total}.", number, total)),
        (true, None) => (tr!(lang, "Family"), tr!(lang, "Family {number}.", number)),
        (false, Some(total)) => (tr!(lang, "Solution"), tr!(lang, "Solution {number} of {total}.", number, total)),
        (false, None) => (tr!(lang, "Solution"), tr!(lang, "Solution {number}.", number)),
    };
    let family = match solution.family().len() {
        _ if member != Symmetry::Identity => symmetry_name(member, lang).1,
        8 => tr!(lang, "Its turns and mirror images all differ, so its family has 8 members."),
        4 => tr!(lang, "A half turn leaves it unchanged, so its family has only 4 members."),
        2 => tr!(lang, "A quarter turn leaves it unchanged, so its family has only 2 members."),
        _ => tr!(lang, "Every turn and mirror leaves it unchanged."),
    };
    Sentence::new(Tone::Solved, heading, text).and(family, lang)
}
