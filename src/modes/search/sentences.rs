//! What Search says when it is not telling a step.

use crate::{
    figure::narration::{Narrator, Sentence, Tone, next_move},
    puzzle::search::{Goal, Search},
    words::grouped,
};

/// Tells the last step, and asks the reader for the next move.
pub(super) fn ask_for_move(search: &Search, narrator: Narrator) -> Sentence {
    let mut last_step = narrator.moment(search);
    if search.is_finished() {
        return last_step;
    }
    if next_move(search).is_none() {
        return last_step.and(tr!("No queen is left to place or take back."));
    }
    if search.position() == 0 {
        let text = tr!(
            "Pick the square where the search puts its next queen. When it is stuck, pick the queen that it takes back."
        );
        return Sentence::new(Tone::Good, tr!("Your move"), text);
    }
    if last_step.tone != Tone::Solved {
        last_step.heading = tr!("Your move");
    }
    last_step.and(tr!("Pick the search’s next move."))
}

/// Stands in for steps that pass too quickly to be read.
pub(super) fn running(search: &Search) -> Sentence {
    let text = match search.stats().solutions {
        0 => tr!("The search keeps placing queens, and taking one back at each dead end. Pause to read any step.")
            .to_owned(),
        count => plural!(
            count,
            "The search has found {count} solution, and goes on to look for more. Pause to read any step.",
            "The search has found {count} solutions, and goes on to look for more. Pause to read any step."
        ),
    };
    Sentence::new(Tone::Plain, tr!("Running"), text)
}

pub(super) fn jumping(search: &Search, goal: Goal) -> Sentence {
    let done = grouped(search.position());
    let text = match goal {
        Goal::Solution(number) => {
            tr!("Looking for solution {number}: {done} steps so far.", number = grouped(number), done)
        }
        Goal::Step(number) => tr!("Going to step {number}: {done} steps so far.", number = grouped(number), done),
        Goal::Move(_) | Goal::At(_) => tr!("Going to that move: {done} steps so far.", done),
    };
    Sentence::new(Tone::Plain, tr!("Searching"), text)
}

pub(super) fn stopped(search: &Search, goal: Goal) -> Sentence {
    let step = grouped(search.position());
    let text = match goal {
        Goal::Solution(number) => {
            tr!("Stopped at step {step}, before finding solution {number}.", step, number = grouped(number))
        }
        Goal::Step(number) => {
            tr!("Stopped at step {step}, before reaching step {number}.", step, number = grouped(number))
        }
        Goal::Move(_) | Goal::At(_) => {
            tr!("Stopped at step {step}, before reaching that move.", step)
        }
    };
    Sentence::new(Tone::Plain, tr!("Stopped"), text).and(tr!("The search can go on from here."))
}
