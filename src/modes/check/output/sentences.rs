//! What is said of a pasted text. The verdict's own sentences come from [`crate::check`].

use super::phase::{Phase, Refusal};
use crate::{
    check::{Report, Undecided},
    figure::narration::{Sentence, Tone},
    jobs::Failure,
    words::Lang,
};

pub(super) fn verdict(phase: &Phase, report: Option<&Report>, lang: Lang) -> Sentence {
    let (tone, heading, text) = match (phase, report) {
        (Phase::Refused(Refusal::Failed(Failure::Undecided(reason))), _) => return undecided(reason, lang),
        (Phase::Refused(refusal), _) => (Tone::Bad, tr!(lang, "Not checked"), refused(refusal, lang)),
        (Phase::Stopped, _) => {
            (Tone::Plain, tr!(lang, "Stopped"), tr!(lang, "The check stopped before it came to a verdict.").to_owned())
        }
        (Phase::Checking { thousandths: 1.. }, _) | (Phase::Checking { .. }, None) => {
            (Tone::Plain, tr!(lang, "Checking"), tr!(lang, "Reading the text, and trying known bugs on it.").to_owned())
        }
        (_, Some(report)) => return of_report(report, lang),
        (_, None) => (Tone::Plain, tr!(lang, "Your solver"), tr!(lang, "Choose Python or JavaScript, and watch your program run. For any other language, paste what it printed.").to_owned()),
    };
    Sentence::verbatim(tone, heading, text)
}

pub(super) fn of_report(report: &Report, lang: Lang) -> Sentence {
    let (tone, heading) = if report.crash.is_some() {
        (Tone::Bad, tr!(lang, "Crashed"))
    } else if report.is_complete() {
        (Tone::Solved, tr!(lang, "All correct"))
    } else if report.is_fine() {
        (Tone::Good, tr!(lang, "Valid"))
    } else {
        (Tone::Bad, tr!(lang, "Mistakes"))
    };
    Sentence::verbatim(tone, heading, report.headline(lang))
}

fn undecided(reason: &Undecided, lang: Lang) -> Sentence {
    let (tone, heading) = match reason {
        Undecided::Crashed(_) => (Tone::Bad, tr!(lang, "Crashed")),
        _ if reason.calls_for_size() => (Tone::Plain, tr!(lang, "Which size?")),
        _ => (Tone::Plain, tr!(lang, "No verdict")),
    };
    Sentence::verbatim(tone, heading, lang.as_sentence(&reason.in_words(lang)))
}

fn refused(refusal: &Refusal, lang: Lang) -> String {
    match refusal {
        Refusal::EmptyFile => tr!(lang, "Nothing was checked, because the file is empty.").to_owned(),
        Refusal::UnreadableFile => tr!(lang, "Nothing was checked, because the file could not be read.").to_owned(),
        Refusal::Failed(cause) => tr!(lang, "Nothing was checked, because {cause}.", cause = cause.in_words(lang)),
    }
}
