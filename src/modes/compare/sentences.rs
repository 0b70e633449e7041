//! What Compare says of the race.

use super::profile::Finish;
use crate::{
    figure::narration::{Sentence, Tone},
    puzzle::methods::checks_a_step,
    puzzle::timeline::{Moment, Status},
    words::Lang,
};

pub(super) fn under_way(race: &Moment, lang: Lang) -> Sentence {
    let text = tr!(
        lang,
        "A check asks whether one square is attacked. Each step gives every method {checks_a_step} checks.",
        checks_a_step = checks_a_step(race.size())
    );
    let (ended, all) = (race.lanes.iter().filter(|lane| lane.is_last()).count(), race.lanes.len());
    Sentence::new(Tone::Plain, tr!(lang, "Race"), text).and(&tr!(lang, "Ended: {ended} of {all}.", ended, all), lang)
}

/// It gives both measures and names no winner, since they often disagree.
pub(super) fn result(race: &Moment, plain: Option<&Finish>, fewest_first: Option<&Finish>, lang: Lang) -> Sentence {
    let n = race.size();
    let text = match (plain, fewest_first) {
        (Some(plain), _) if plain.moment.status == Status::Exhausted => {
            tr!(lang, "No method found a solution. Trying everything proves that there is none; giving up does not.")
                .to_owned()
        }
        _ if n.get() == 1 => tr!(lang, "One queen is safe anywhere, so there is nothing to save.").to_owned(),
        (Some(plain), Some(ahead))
            if plain.moment.status == Status::Solved && ahead.moment.status == Status::Solved =>
        {
            tr!(
                lang,
                "Forward checking + MRV places {placed} queens where backtracking places {plain_placed}, with {checks} checks against {plain_checks}.",
                placed = ahead.cost.placed,
                plain_placed = plain.cost.placed,
                checks = ahead.cost.checks,
                plain_checks = plain.cost.checks
            )
        }
        (Some(plain), Some(ahead)) if ahead.moment.status == Status::Solved => tr!(
            lang,
            "At n = {n}, backtracking is stopped after {budget} checks. Forward checking + MRV needs {checks}.",
            n,
            budget = plain.cost.checks,
            checks = ahead.cost.checks
        ),
        _ => tr!(lang, "Each method is being run on the {n}×{n} board.", n),
    };
    let heading = if race.is_last() { tr!(lang, "Finished") } else { tr!(lang, "Each method to its first solution") };
    Sentence::new(Tone::Plain, heading, text)
}
