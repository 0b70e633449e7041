//! The sentences of the methods that repair a full board.

use super::{Narrator, Sentence, Tone};
use crate::{
    puzzle::board::Square,
    puzzle::timeline::{Choice, Event, Moment, Repair, Status},
    words::Lang,
};

impl Narrator {
    pub(super) fn repair(self, moment: &Moment, repair: Repair) -> Sentence {
        let (lang, count) = (self.lang, u64::from(repair.conflicts));
        if moment.placed.is_empty() {
            let text = tr!(lang, "The queens will be put down at random, and then moved one at a time.");
            return Sentence::new(Tone::Plain, tr!(lang, "Start"), text);
        }
        let step = self.repairing_step(moment, repair);
        let conflicts = plural!(lang, count, "In conflict: {count} pair.", "In conflict: {count} pairs.");
        match (moment.status, repair.choice) {
            (Status::Solved, _) => {
                let step = step.and(tr!(lang, "No two queens attack each other."), lang);
                step.headed(Tone::Solved, tr!(lang, "Solved"))
            }
            (Status::GaveUp, _) => Sentence::new(Tone::Plain, tr!(lang, "Gave up"), conflicts)
                .and(tr!(lang, "It stopped before finding a solution, which does not show that there is none."), lang),
            (Status::Stuck, Choice::Steepest { lowest, sideways, .. }) => {
                let why = if lowest == repair.conflicts && sideways > 0 {
                    tr!(lang, "No move leaves fewer, and its sideways moves are used up.")
                } else {
                    tr!(lang, "No move leaves fewer, so it is stuck.")
                };
                step.and(&conflicts, lang).and(why, lang).headed(Tone::Bad, tr!(lang, "Local minimum"))
            }
            (_, Choice::Steepest { lowest, .. }) => {
                step.and(&conflicts, lang).and(&tr!(lang, "A best move, in green, leaves {lowest}.", lowest), lang)
            }
            _ => step.and(&conflicts, lang),
        }
    }

    fn repairing_step(self, moment: &Moment, Repair { change, choice, .. }: Repair) -> Sentence {
        let lang = self.lang;
        let (from, to) = match moment.event {
            Event::Shift { from, to } | Event::Refuse { from, to } => (from, to),
            Event::Scatter if moment.step > 1 => {
                let text = tr!(lang, "It was stuck, and scatters the queens again.");
                return Sentence::new(Tone::Plain, tr!(lang, "Start over"), text);
            }
            Event::Scatter => {
                return Sentence::new(
                    Tone::Plain,
                    tr!(lang, "Scatter"),
                    tr!(lang, "The queens are put down at random."),
                );
            }
            _ => return Sentence::new(Tone::Plain, tr!(lang, "Start"), tr!(lang, "It starts from this full board.")),
        };
        let (from_name, to_name) = (self.square(from), self.square(to));
        let (heading, text) = match choice {
            Choice::LeastAttacked => (
                tr!(lang, "Move"),
                tr!(lang, "{from} moves to {to}, the least attacked.", from = from_name, to = to_name),
            ),
            Choice::Steepest { sideways, .. } => {
                let heading = if sideways > 0 { tr!(lang, "Sideways") } else { tr!(lang, "Move") };
                (heading, tr!(lang, "{from} moves to {to}.", from = from_name, to = to_name))
            }
            Choice::ByChance { temperature, chance } => {
                return self.move_by_chance([from, to], change, temperature, chance, moment.is_rejection());
            }
        };
        Sentence::new(Tone::Good, heading, text)
    }

    fn move_by_chance(
        self,
        squares: [Square; 2],
        change: i32,
        temperature: u32,
        chance: u32,
        is_refused: bool,
    ) -> Sentence {
        let (lang, [from, to]) = (self.lang, squares.map(|square| self.square(square)));
        let (temperature, chance) = (lang.hundredths((temperature + 5000) / 10_000), percentage(chance, lang));
        if change < 0 {
            let text = tr!(
                lang,
                "At temperature {temperature}, {from} moves to {to}, which is better.",
                temperature,
                from,
                to
            );
            return Sentence::new(Tone::Good, tr!(lang, "Move"), text);
        }
        if change == 0 {
            let text = tr!(
                lang,
                "At temperature {temperature}, {from} moves to {to}, which is no worse.",
                temperature,
                from,
                to
            );
            return Sentence::new(Tone::Good, tr!(lang, "Sideways"), text);
        }
        let text = tr!(
            lang,
            "{from} to {to} is worse by {change}. At temperature {temperature}, its chance is {chance}.",
            from,
            to,
            change = change.unsigned_abs(),
            temperature,
            chance
        );
        if is_refused {
            Sentence::new(Tone::Bad, tr!(lang, "Worse move refused"), text).and(tr!(lang, "It is refused."), lang)
        } else {
            Sentence::new(Tone::Good, tr!(lang, "Worse move taken"), text).and(tr!(lang, "It is taken."), lang)
        }
    }
}

fn percentage(millionths: u32, lang: Lang) -> String {
    match u64::from(millionths) {
        0..1000 => tr!(lang, "under {percent}%", percent = lang.tenths(1)),
        small @ ..99_500 => tr!(lang, "{percent}%", percent = lang.tenths((small + 500) / 1000)),
        large => tr!(lang, "{percent}%", percent = (large + 5000) / 10_000),
    }
}
