//! What Search says when it is not telling a step.

use crate::{
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::timeline::{Event, Goal, Moment},
    words::Lang,
};

/// Tells the last step, and asks the reader for the next move.
pub(super) fn ask_for_move(moment: &Moment, has_move_left: bool, narrator: Narrator) -> Sentence {
    let lang = narrator.lang;
    let mut last_step = narrator.moment(moment);
    if moment.is_last() {
        return last_step;
    }
    if !has_move_left {
        return last_step.and(tr!(lang, "No queen is left to place or take back."), lang);
    }
    if moment.step == 0 {
        let text = tr!(
            lang,
            "Pick the square where the search puts its next queen. When it is stuck, pick the queen that it takes back."
        );
        return Sentence::new(Tone::Good, tr!(lang, "Your move"), text);
    }
    if last_step.tone != Tone::Solved {
        last_step.heading = tr!(lang, "Your move");
    }
    last_step.and(tr!(lang, "Pick the search’s next move."), lang)
}

/// Stands in for steps that pass too quickly to be read.
pub(super) fn running(moment: &Moment, lang: Lang) -> Sentence {
    let text = match moment.stats.solutions {
        0 if moment.repair.is_some() || matches!(moment.event, Event::Fail(_)) => {
            tr!(lang, "No solution yet; pause to read any step.").to_owned()
        }
        0 => {
            tr!(lang, "The search keeps placing queens, and taking one back at each dead end. Pause to read any step.")
                .to_owned()
        }
        count => plural!(
            lang,
            count,
            "The search has found {count} solution, and goes on to look for more. Pause to read any step.",
            "The search has found {count} solutions, and goes on to look for more. Pause to read any step."
        ),
    };
    Sentence::new(Tone::Plain, tr!(lang, "Running"), text)
}

pub(super) fn jumping(moment: &Moment, goal: Goal, lang: Lang) -> Sentence {
    let done = moment.step;
    let text = match goal {
        Goal::Solution(number) => {
            tr!(lang, "Looking for solution {number}: {done} steps so far.", number, done)
        }
        Goal::Step(number) => {
            tr!(lang, "Going to step {number}: {done} steps so far.", number, done)
        }
        Goal::Move(_) | Goal::At(_) => tr!(lang, "Going to that move: {done} steps so far.", done),
    };
    Sentence::new(Tone::Plain, tr!(lang, "Searching"), text)
}

pub(super) fn stopped(moment: &Moment, goal: Goal, lang: Lang) -> Sentence {
    let step = moment.step;
    let text = match goal {
        Goal::Solution(number) => {
            tr!(lang, "Stopped at step {step}, before finding solution {number}.", step, number)
        }
        Goal::Step(number) => {
            tr!(lang, "Stopped at step {step}, before reaching step {number}.", step, number)
        }
        Goal::Move(_) | Goal::At(_) => {
            tr!(lang, "Stopped at step {step}, before reaching that move.", step)
        }
    };
    Sentence::new(Tone::Plain, tr!(lang, "Stopped"), text).and(tr!(lang, "The search can go on from here."), lang)
}
