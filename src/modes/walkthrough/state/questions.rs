//! A scene's question: whether it is open, and what an answer leads to.

use super::{Answer, Phase, State};
use crate::{
    figure::drawing::Labels,
    figure::narration::{Narrator, Sentence, Tone, judge_guess},
    modes::ModeState,
    puzzle::board::Square,
    words::Lang,
};

impl State {
    pub(crate) fn is_asking(&self) -> bool {
        let is_open = !matches!(self.phase, Phase::Answered | Phase::BetweenScenes);
        self.answer.is_some() && is_open && !self.settings.locked && !self.playback.is_playing()
    }

    pub(super) fn wants_square(&self) -> bool {
        self.is_asking() && self.answer != Some(Answer::Choice)
    }

    /// The answers to pick from, while such a question is open.
    pub(crate) fn choices(&self) -> Option<Vec<&'static str>> {
        let choices = self.script.own_value(self.at, "choices")?;
        if self.is_asking() { Some(choices.split('+').collect()) } else { None }
    }

    pub(crate) fn is_wrongly_answered(&self) -> bool {
        matches!(self.phase, Phase::WrongMove(_) | Phase::WrongSquare(_) | Phase::WrongChoice)
    }

    pub(super) fn take_answer(&mut self, picked: Square) {
        let judged = match (self.answer, self.player()) {
            (Some(Answer::NextMove), Some(player)) => {
                judge_guess(player.timeline(), picked).map(drop).map_err(Phase::WrongMove)
            }
            (Some(Answer::AnyOf(squares)), _) if squares.contains(picked) => Ok(()),
            _ => Err(Phase::WrongSquare(picked)),
        };
        self.take_verdict(judged);
    }

    pub(super) fn take_choice(&mut self, choice: &str) {
        let is_right = self.script.own_value(self.at, "answer") == Some(choice);
        self.take_verdict(if is_right { Ok(()) } else { Err(Phase::WrongChoice) });
    }

    fn take_verdict(&mut self, judged: Result<(), Phase>) {
        match judged {
            Err(wrong) => self.phase = wrong,
            Ok(()) if self.is_at_end() => self.phase = Phase::Answered,
            Ok(()) => {
                self.show(self.next(true));
                self.phase = Phase::Rewarding;
            }
        }
    }

    /// What a wrong answer is told, or nothing.
    pub(crate) fn hint(&self, labels: Labels, lang: Lang) -> Option<Sentence> {
        let narrator = Narrator { size: self.stage.settings().size, labels, lang };
        let hint = &self.script.scene(self.at).hint;
        let text = match self.phase {
            Phase::WrongMove(mistake) if hint.is_empty() => {
                return Some(mistake.explain(self.player()?.moment(), narrator));
            }
            Phase::WrongSquare(_) if hint.is_empty() => tr!(lang, "It is not that square.").to_owned(),
            _ if self.is_wrongly_answered() => self.script.in_words(hint, narrator),
            _ => return None,
        };
        Some(self.worded(Tone::Bad, tr!(lang, "Try again"), text))
    }
}
