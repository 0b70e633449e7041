//! What Compare says of a method's run, and of the race.

use crate::{
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::methods::{BUDGET, Method, checks_a_step},
    puzzle::timeline::{Moment, Status},
    words::Lang,
};

pub(super) fn last_step(lane: &Moment, narrator: Narrator) -> Sentence {
    let lang = narrator.lang;
    let (count, n) = (lane.stats.tried, narrator.size);
    let queens = lang.spelled(n.get());
    match lane.status {
        Status::Solved if n.get() == 1 => Sentence::new(
            Tone::Solved,
            tr!(lang, "Solved"),
            plural!(
                lang,
                count,
                "After {count} check, the one queen is safe.",
                "After {count} checks, the one queen is safe."
            ),
        ),
        Status::Solved => Sentence::new(
            Tone::Solved,
            tr!(lang, "Solved"),
            tr!(lang, "After {count} checks, all {queens} queens are safe.", count, queens),
        ),
        Status::Exhausted => Sentence::new(
            Tone::Bad,
            tr!(lang, "No solution"),
            tr!(lang, "Nothing is left to try: no solution exists on a {n}×{n} board.", n),
        ),
        Status::GaveUp => Sentence::new(
            Tone::Plain,
            tr!(lang, "Gave up"),
            tr!(lang, "It stopped before finding a solution, which does not show that there is none."),
        ),
        Status::Stopped => {
            let text =
                tr!(lang, "Stopped at its budget of {budget} checks, before finding a solution.", budget = BUDGET);
            Sentence::new(Tone::Plain, tr!(lang, "Stopped"), text)
        }
        Status::Searching if lane.step == 0 => {
            let text = tr!(lang, "The board is empty, and no square has been checked.");
            Sentence::new(Tone::Plain, tr!(lang, "Start"), text)
        }
        Status::Searching => narrator.moment(lane),
    }
}

pub(super) fn running(lang: Lang) -> Sentence {
    Sentence::new(Tone::Plain, tr!(lang, "Running"), tr!(lang, "No solution yet; pause to read any step."))
}

pub(super) fn standings(lanes: &[(Method, &Moment)], lang: Lang) -> Sentence {
    let with = |status| lanes.iter().filter(move |(_, lane)| lane.status == status);
    let is_over = with(Status::Searching).next().is_none();
    let heading = if is_over { tr!(lang, "Finished") } else { tr!(lang, "Race") };
    let Some(count) = with(Status::Solved).map(|(_, lane)| lane.stats.tried).min() else {
        if is_over {
            let text = tr!(
                lang,
                "No method found a solution. Trying everything proves that there is none; giving up does not."
            );
            return Sentence::new(Tone::Plain, heading, text);
        }
        let text = tr!(
            lang,
            "A check asks whether one square is attacked. Each step gives every method {checks_a_step} checks.",
            checks_a_step = checks_a_step(lanes[0].1.size())
        );
        return Sentence::new(Tone::Plain, heading, text);
    };
    let winners = with(Status::Solved).filter(|(_, lane)| lane.stats.tried == count);
    let result = match Vec::from_iter(winners.map(|(method, _)| method.title(lang)))[..] {
        [winner] => {
            plural!(lang, count, "{winner} wins, with {count} check.", "{winner} wins, with {count} checks.", winner)
        }
        _ => plural!(
            lang,
            count,
            "It is a tie for first, with {count} check.",
            "It is a tie for first, with {count} checks."
        ),
    };
    let result = Sentence::new(Tone::Solved, heading, result);
    let unfinished = with(if is_over { Status::Stopped } else { Status::Searching });
    match lang.listed(&Vec::from_iter(unfinished.map(|(method, _)| method.title(lang).to_lowercase()))) {
        others if others.is_empty() => result,
        others if is_over => result.and(&tr!(lang, "Stopped: {others}.", others), lang),
        others => result.and(&tr!(lang, "Still searching: {others}.", others), lang),
    }
}
