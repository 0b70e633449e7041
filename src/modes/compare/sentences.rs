//! What Compare says of a method's run, and of the race. Each method tells its own steps.

use crate::{
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::methods::{BUDGET, Solver, Status},
    words::Lang,
};

pub(super) fn last_step(solver: &Solver, narrator: Narrator) -> Sentence {
    let lang = narrator.lang;
    let (count, n) = (solver.cost().checks, narrator.size);
    let queens = lang.spelled(n.get());
    match solver.status() {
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
        Status::Searching => solver.last_step(narrator).unwrap_or_else(|| {
            Sentence::new(
                Tone::Plain,
                tr!(lang, "Start"),
                tr!(lang, "The board is empty, and no square has been checked."),
            )
        }),
    }
}

pub(super) fn running(lang: Lang) -> Sentence {
    Sentence::new(Tone::Plain, tr!(lang, "Running"), tr!(lang, "No solution yet; pause to read any step."))
}

pub(super) fn out_of_budget(lang: Lang) -> Sentence {
    let text = tr!(lang, "Stopped at its budget of {budget} checks, before finding a solution.", budget = BUDGET);
    Sentence::new(Tone::Plain, tr!(lang, "Stopped"), text)
}

pub(super) fn standings(solvers: &[Solver], checks_a_step: u64, is_over: bool, lang: Lang) -> Sentence {
    let with = |status| solvers.iter().filter(move |solver| solver.status() == status);
    let heading = if is_over { tr!(lang, "Finished") } else { tr!(lang, "Race") };
    let Some(count) = with(Status::Solved).map(|solver| solver.cost().checks).min() else {
        let text = match is_over {
            true => tr!(
                lang,
                "No method found a solution. Trying everything proves that there is none; giving up does not."
            )
            .to_owned(),
            false => tr!(
                lang,
                "A check asks whether one square is attacked. Each step gives every method {checks_a_step} checks.",
                checks_a_step
            ),
        };
        return Sentence::new(Tone::Plain, heading, text);
    };
    let title = |solver: &Solver| solver.method().title(lang);
    let winners = with(Status::Solved).filter(|solver| solver.cost().checks == count);
    let result = match Vec::from_iter(winners.map(title))[..] {
        [winner] => {
            plural!(lang, count, "{winner} wins, with {count} check.", "{winner} wins, with {count} checks.", winner)
        }
        _ => {
            plural!(
                lang,
                count,
                "It is a tie for first, with {count} check.",
                "It is a tie for first, with {count} checks."
            )
        }
    };
    let result = Sentence::new(Tone::Solved, heading, result);
    let others = Vec::from_iter(with(Status::Searching).map(|solver| title(solver).to_lowercase()));
    match (lang.listed(&others), is_over) {
        _ if others.is_empty() => result,
        (others, true) => result.and(&tr!(lang, "Stopped: {others}.", others), lang),
        (others, false) => result.and(&tr!(lang, "Still searching: {others}.", others), lang),
    }
}
