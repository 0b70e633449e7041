//! Someone's log of moves, played beside a right search.

use super::sentences;
use crate::{
    check::{Fault, FaultKind, LogReport, Report},
    figure::drawing::Picture,
    figure::narration::{Sentence, Tone},
    figure::settings::Speed,
    modes::check::beside::{Beside, fault_picture},
    words::Lang,
};

pub(crate) struct PlayedLog {
    pub(crate) report: LogReport,
    pub(crate) players: Beside,
}

impl PlayedLog {
    /// Unless it is given a step, it opens at the first fault or, with none, at the end. Playback stops at the fault.
    pub(super) fn new(report: LogReport, step: Option<u64>, speed: Speed) -> Self {
        let fault_step = report.fault.as_ref().map(|fault| fault.step);
        let step = step.or(fault_step).unwrap_or(report.replay.last_step());
        let mut players = Beside::new(report.replay.recording(), Some(&report.right), step, speed);
        players.theirs.pause_at = fault_step;
        Self { report, players }
    }

    /// The fault, if this is its step.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.report.fault.as_ref().filter(|fault| fault.step == self.players.theirs.step_wanted())
    }

    pub(super) fn picture(&self) -> Picture {
        let Some(fault) = self.fault() else { return self.players.picture() };
        fault_picture(fault.above(), fault.square(), fault.kind == FaultKind::Attacked, self.report.replay.order())
    }

    pub(super) fn sentence(&self, report: &Report, lang: Lang) -> Sentence {
        if self.fault().is_some() {
            return Sentence::verbatim(Tone::Bad, tr!(lang, "First fault"), report.headline(lang));
        }
        if self.report.fault.is_none() && self.players.theirs.step_wanted() >= self.report.replay.last_step() {
            return sentences::of_report(report, lang);
        }
        self.players.sentence(self.report.base, lang).unwrap_or_else(|| {
            let text = tr!(lang, "This is your program’s own search, read from its log.");
            Sentence::new(Tone::Plain, tr!(lang, "Your search"), text)
        })
    }
}
