//! What Compare says of a method's run, and of the race. Each method tells its own steps.

use crate::{
    figure::narration::{Narrator, Sentence, Tone},
    puzzle::methods::{BUDGET, Solver, Status},
    words::{grouped, listed, spelled},
};

pub(super) fn last_step(solver: &Solver, narrator: Narrator) -> Sentence {
    let (count, n) = (solver.cost().checks, narrator.size);
    let queens = spelled(n.get());
    match solver.status() {
        Status::Solved if n.get() == 1 => Sentence::new(
            Tone::Solved,
            tr!("Solved"),
            plural!(
                count,
                "After {count} check, the one queen is safe.",
                "After {count} checks, the one queen is safe."
            ),
        ),
        Status::Solved => Sentence::new(
            Tone::Solved,
            tr!("Solved"),
            tr!("After {count} checks, all {queens} queens are safe.", count = grouped(count), queens),
        ),
        Status::Exhausted => Sentence::new(
            Tone::Bad,
            tr!("No solution"),
            tr!("Nothing is left to try: no solution exists on a {n}×{n} board.", n),
        ),
        Status::GaveUp => Sentence::new(
            Tone::Plain,
            tr!("Gave up"),
            tr!("It stopped before finding a solution, which does not show that there is none."),
        ),
        Status::Searching => solver.last_step(narrator).unwrap_or_else(|| {
            Sentence::new(Tone::Plain, tr!("Start"), tr!("The board is empty, and no square has been checked."))
        }),
    }
}

pub(super) fn running() -> Sentence {
    Sentence::new(Tone::Plain, tr!("Running"), tr!("No solution yet; pause to read any step."))
}

pub(super) fn out_of_budget() -> Sentence {
    let text = tr!("Stopped at its budget of {budget} checks, before finding a solution.", budget = grouped(BUDGET));
    Sentence::new(Tone::Plain, tr!("Stopped"), text)
}

pub(super) fn standings(solvers: &[Solver], checks_a_step: u64, is_over: bool) -> Sentence {
    let with = |status| solvers.iter().filter(move |solver| solver.status() == status);
    let heading = if is_over { tr!("Finished") } else { tr!("Race") };
    let Some(count) = with(Status::Solved).map(|solver| solver.cost().checks).min() else {
        let text = match is_over {
            true => tr!("No method found a solution. Trying everything proves that there is none; giving up does not.")
                .to_owned(),
            false => tr!(
                "A check asks whether one square is attacked. Each step gives every method {checks_a_step} checks.",
                checks_a_step
            ),
        };
        return Sentence::new(Tone::Plain, heading, text);
    };
    let title = |solver: &Solver| solver.method().title();
    let winners = with(Status::Solved).filter(|solver| solver.cost().checks == count);
    let result = match Vec::from_iter(winners.map(title))[..] {
        [winner] => plural!(count, "{winner} wins, with {count} check.", "{winner} wins, with {count} checks.", winner),
        _ => {
            plural!(count, "It is a tie for first, with {count} check.", "It is a tie for first, with {count} checks.")
        }
    };
    let result = Sentence::new(Tone::Solved, heading, result);
    let others = Vec::from_iter(with(Status::Searching).map(|solver| title(solver).to_lowercase()));
    match (listed(&others), is_over) {
        _ if others.is_empty() => result,
        (others, true) => result.and(&tr!("Stopped: {others}.", others)),
        (others, false) => result.and(&tr!("Still searching: {others}.", others)),
    }
}
