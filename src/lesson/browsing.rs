//! What Solutions mode says of its list, and of a solution.

use super::{Narrator, Sentence, Tone};
use crate::{
    board::{Placement, Symmetry},
    solutions::{Selection, SolutionStatistics},
    words::{counted, grouped},
};

/// What is known of a list of solutions.
pub(crate) struct Listed {
    pub(crate) selection: Selection,
    pub(crate) known: u64,
    pub(crate) total: Option<u64>,
}

/// What is done to a solution to get a member of its family: as a caption, and in full.
pub(crate) fn symmetry_name(symmetry: Symmetry) -> (&'static str, &'static str) {
    match symmetry {
        Symmetry::Identity => ("Itself", "The solution itself"),
        Symmetry::TurnRight => ("Turn right", "A quarter turn to the right"),
        Symmetry::HalfTurn => ("Half turn", "A half turn"),
        Symmetry::TurnLeft => ("Turn left", "A quarter turn to the left"),
        Symmetry::Mirror => ("Mirror sides", "Mirrored left to right"),
        Symmetry::Flip => ("Mirror top", "Mirrored top to bottom"),
        Symmetry::Transpose => (
            "Mirror diag.\u{a0}\\",
            "Mirrored in the diagonal from the top left",
        ),
        Symmetry::AntiTranspose => (
            "Mirror diag.\u{a0}/",
            "Mirrored in the diagonal from the top right",
        ),
    }
}

impl Narrator {
    pub(crate) fn list(
        self,
        list: &Listed,
        census: Option<&SolutionStatistics>,
        heat: bool,
    ) -> Sentence {
        let (Selection { pins, unique }, n) = (list.selection, self.size);
        let with_pins = match pins.is_empty() {
            true => String::new(),
            false => format!(" with {}", self.pins(&pins)),
        };
        let found = match (unique, list.known) {
            (false, known) => counted(known, "solution"),
            (true, 1) => "1 family".to_owned(),
            (true, known) => format!("{} families", grouped(known)),
        };
        let (tone, heading, text) = match (list.total, census) {
            (Some(0), _) if pins.is_empty() => (
                Tone::Bad,
                "No solution",
                format!("No solution exists on a {n}×{n} board."),
            ),
            (Some(0), _) => (
                Tone::Bad,
                "No solution",
                format!("No solution exists{with_pins}. Pick a queen to lift her."),
            ),
            (None, _) => (
                Tone::Plain,
                "So far",
                format!("{found}{with_pins} so far, in the order of the search."),
            ),
            (_, Some(_)) if heat => (
                Tone::Plain,
                "Heat map",
                format!(
                    "{found}{with_pins}. Each square shows how many of the listed boards have a queen there."
                ),
            ),
            (_, Some(census)) if unique && pins.is_empty() => {
                let total: u64 = census.families().map(|(size, count)| size * count).sum();
                let terms: Vec<_> = census
                    .families()
                    .map(|(size, count)| format!("{}\u{a0}×\u{a0}{size}", grouped(count)))
                    .collect();
                let text = format!(
                    "Turns and mirrors make {found}. As families × members: {} = {}.",
                    grouped(total),
                    terms.join(" + ")
                );
                (Tone::Plain, "Families", text)
            }
            _ if pins.is_empty() => (
                Tone::Plain,
                "Every solution",
                format!(
                    "{found}, and this is the first. Open any, or pick a square to keep those with a queen there."
                ),
            ),
            _ => (
                Tone::Plain,
                "Filtered",
                format!("{found}{with_pins}. Pick a queen to lift her."),
            ),
        };
        Sentence::new(tone, heading, text)
    }

    pub(crate) fn fetching(self, list: &Listed, number: u64) -> Sentence {
        let text = format!(
            "Looking for {} {}: {} so far.",
            if list.selection.unique {
                "family"
            } else {
                "solution"
            },
            grouped(number),
            grouped(list.known)
        );
        Sentence::new(Tone::Plain, "Searching", text)
    }

    pub(crate) fn opened(
        self,
        list: &Listed,
        number: u64,
        solution: &Placement,
        image: Symmetry,
    ) -> Sentence {
        let noun = if list.selection.unique {
            "Family"
        } else {
            "Solution"
        };
        let of_total = list
            .total
            .map(|total| format!(" of {}", grouped(total)))
            .unwrap_or_default();
        let family = match solution.family().len() {
            _ if image != Symmetry::Identity => symmetry_name(image).1,
            8 => "Its turns and mirror images all differ, so its family has 8 members",
            4 => "A half turn leaves it unchanged, so its family has only 4 members",
            2 => "A quarter turn leaves it unchanged, so its family has only 2 members",
            _ => "Every turn and mirror leaves it unchanged",
        };
        Sentence::new(
            Tone::Solved,
            noun,
            format!("{noun} {}{of_total}. {family}.", grouped(number)),
        )
    }
}
