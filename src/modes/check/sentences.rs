//! What Check says. The verdict's own sentences come from [`crate::check`].

use super::state::{Phase, Refusal};
use crate::{
    check::{Report, Undecided},
    figure::narration::{Sentence, Tone},
    jobs::Failure,
    words::as_sentence,
};

pub(super) fn verdict(phase: &Phase, report: Option<&Report>) -> Sentence {
    let (tone, heading, text) = match (phase, report) {
        (Phase::Refused(Refusal::Failed(Failure::Undecided(reason))), _) => return undecided(reason),
        (Phase::Refused(refusal), _) => (Tone::Bad, tr!("Not checked"), refused(refusal)),
        (Phase::Stopped, _) => {
            (Tone::Plain, tr!("Stopped"), tr!("The check stopped before it came to a verdict.").to_owned())
        }
        (Phase::Checking { thousandths: 1.. }, _) | (Phase::Checking { .. }, None) => {
            (Tone::Plain, tr!("Checking"), tr!("Reading the text, and trying known bugs on it.").to_owned())
        }
        (_, Some(report)) => return of_report(report),
        (_, None) => (Tone::Plain, tr!("Your solver"), tr!("Paste what your program printed: its boards, its count, or a log of its moves. It never leaves this page.").to_owned()),
    };
    Sentence::verbatim(tone, heading, text)
}

pub(super) fn of_report(report: &Report) -> Sentence {
    let (tone, heading) = if report.crash.is_some() {
        (Tone::Bad, tr!("Crashed"))
    } else if report.is_complete() {
        (Tone::Solved, tr!("All correct"))
    } else if report.is_fine() {
        (Tone::Good, tr!("Valid"))
    } else {
        (Tone::Bad, tr!("Mistakes"))
    };
    Sentence::verbatim(tone, heading, report.headline())
}

fn undecided(reason: &Undecided) -> Sentence {
    let (tone, heading) = match reason {
        Undecided::Crashed(_) => (Tone::Bad, tr!("Crashed")),
        _ if reason.calls_for_size() => (Tone::Plain, tr!("Which size?")),
        _ => (Tone::Plain, tr!("No verdict")),
    };
    Sentence::verbatim(tone, heading, as_sentence(reason))
}

fn refused(refusal: &Refusal) -> String {
    match refusal {
        Refusal::EmptyFile => tr!("Nothing was checked, because the file is empty.").to_owned(),
        Refusal::UnreadableFile => tr!("Nothing was checked, because the file could not be read.").to_owned(),
        Refusal::Failed(cause) => tr!("Nothing was checked, because {cause}.", cause),
    }
}
