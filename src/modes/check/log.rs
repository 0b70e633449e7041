//! Someone's log of moves, played beside a right search.

use super::sentences;
use crate::{
    check::{Fault, FaultKind, LogReport, Report},
    figure::drawing::Picture,
    figure::narration::{Sentence, Tone},
    figure::player::{Control, Player, Reached},
    figure::settings::{Panel, Panels, Settings, Speed},
    puzzle::board::{Placement, Square},
    puzzle::timeline::{Event, Goal, Path},
    words::Lang,
};

pub(crate) struct PlayedLog {
    pub(crate) report: LogReport,
    pub(crate) player: Player,
    /// It stands where it has the most of the log's queens, and no other.
    pub(crate) right: Player,
}

fn with_panels<const N: usize>(speed: Speed, panels: [Panel; N]) -> Settings {
    Settings { speed: speed.or_default(), panels: Panels::from_iter(panels), ..Settings::default() }
}

impl PlayedLog {
    /// Unless it is given a step, it opens at the first fault or, with none, at the end. Playback stops at the fault.
    pub(super) fn new(report: LogReport, step: Option<u64>, speed: Speed) -> Self {
        let mut player =
            Player::new(Box::new(report.replay.recording()), &with_panels(speed, [Panel::Map, Panel::Tree]));
        player.pause_at = report.fault.as_ref().map(|fault| fault.step);
        player.control(Control::Go(step.or(player.pause_at).map_or(Goal::END, Goal::Step)));
        player.restore(Reached { furthest: report.replay.last_step(), in_view: 0..0, left_at: None });
        let right = Player::new(Box::new(report.right.recording()), &with_panels(speed, [Panel::Map]));
        Self { report, player, right }
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.player.follow(&with_panels(speed, [Panel::Map, Panel::Tree]));
    }

    pub(super) fn has_work(&self) -> bool {
        self.player.has_work() || self.right.has_work() || self.right.moment().path.turns() != self.right_turns()
    }

    pub(super) fn work(&mut self) {
        self.player.work();
        let turns = self.right_turns();
        if self.right.destination().is_none() && self.right.moment().path.turns() != turns {
            self.right.jump(Goal::At(Path::new(&turns, 0)));
        }
        self.right.work();
    }

    fn right_turns(&self) -> Vec<u8> {
        let (placed, mut turns) = (&self.player.moment().placed, Vec::new());
        while let Some(branch) = self.right.timeline().branch(&turns)
            && let Some(turn) = branch.tries.iter().position(|tried| placed.contains(&tried.square))
        {
            turns.push(turn as u8);
        }
        turns
    }

    /// The fault, if this is its step.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.report.fault.as_ref().filter(|fault| fault.step == self.player.step_wanted())
    }

    pub(super) fn picture(&self) -> Picture {
        let moment = self.player.moment();
        let Some(fault) = self.fault() else {
            return self.player.pace().simplify(Picture::of(moment));
        };
        let (above, square, order) = (fault.above(), fault.square(), moment.order);
        let position = |queens| Picture { order, ..Picture::of_position(queens, Placement::empty(moment.size())) };
        match fault.kind {
            FaultKind::Attacked => Picture { shows_attacks: false, ..position(above.with(square)) },
            _ => Picture { pointed: Some(square), current_line: Some(order.locate(square).0), ..position(above) },
        }
    }

    pub(super) fn sentence(&self, report: &Report, lang: Lang) -> Sentence {
        let moment = self.player.moment();
        if self.fault().is_some() {
            return Sentence::verbatim(Tone::Bad, tr!(lang, "First fault"), report.headline(lang));
        }
        if self.report.fault.is_none() && self.player.step_wanted() >= self.report.replay.last_step() {
            return sentences::of_report(report, lang);
        }
        let bold = |square: Square| format!("*{}*", square.numbered(self.report.base));
        let (tone, heading, text) = match (moment.event, moment.source_line) {
            (Event::Remove(square, _), _) => {
                let text = tr!(lang, "Your program takes back the queen on {square}.", square = bold(square));
                (Tone::Plain, tr!(lang, "Take back"), text)
            }
            (Event::Reject(square), Some(line)) => {
                let (attacker, square) = (moment.queens().attackers(square).next().map(bold), bold(square));
                let text = match attacker {
                    Some(other) => {
                        tr!(
                            lang,
                            "Line {line}: your program tries {square}, which {other} attacks.",
                            line,
                            square,
                            other
                        )
                    }
                    None => tr!(lang, "Line {line}: your program tries {square}, and passes over it.", line, square),
                };
                (Tone::Plain, tr!(lang, "Try"), text)
            }
            (Event::Place(square), Some(line)) => {
                let (attacker, square) = (moment.queens().attackers(square).next(), bold(square));
                if let Some(other) = attacker.map(bold) {
                    let text = tr!(
                        lang,
                        "Line {line}: your program puts a queen on {square}, which {other} attacks.",
                        line,
                        square,
                        other
                    );
                    (Tone::Bad, tr!(lang, "Attacked"), text)
                } else if moment.is_solution {
                    let text = tr!(lang, "Line {line}: your program puts the last queen on {square}.", line, square);
                    (Tone::Solved, tr!(lang, "Solution"), text)
                } else {
                    let text = tr!(lang, "Line {line}: your program puts a queen on {square}.", line, square);
                    (Tone::Good, tr!(lang, "Place"), text)
                }
            }
            _ => {
                let text = tr!(lang, "This is your program’s own search, read from its log.");
                (Tone::Plain, tr!(lang, "Your search"), text.to_owned())
            }
        };
        Sentence::new(tone, heading, text)
    }
}
