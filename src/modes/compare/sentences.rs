//! What Compare says of a method's run, and of the race. Each method tells its own steps.

use crate::{
    methods::{BUDGET, Solver, Status},
    narration::{Narrator, Sentence, Tone},
    words::{grouped, listed, plural, spelled},
};

pub(super) fn last_step(solver: &Solver, narrator: Narrator) -> Sentence {
    let (count, n) = (solver.cost().checks, narrator.size);
    let queens = spelled(n.get());
    match solver.status() {
        Status::Solved if n.get() == 1 => Sentence::new(
            Tone::Solved,
            "Solved",
            plural!(
                count,
                "After {count} check, the one queen is safe.",
                "After {count} checks, the one queen is safe."
            ),
        ),
        Status::Solved => Sentence::new(
            Tone::Solved,
            "Solved",
            format!("After {} checks, all {queens} queens are safe.", grouped(count)),
        ),
        Status::Exhausted => Sentence::new(
            Tone::Bad,
            "No solution",
            format!("Nothing is left to try: no solution exists on a {n}×{n} board."),
        ),
        Status::GaveUp => Sentence::new(
            Tone::Plain,
            "Gave up",
            "It stopped before finding a solution, which does not show that there is none.",
        ),
        Status::Searching => solver.last_step(narrator).unwrap_or_else(|| {
            Sentence::new(Tone::Plain, "Start", "The board is empty, and no square has been checked.")
        }),
    }
}

pub(super) fn running() -> Sentence {
    Sentence::new(Tone::Plain, "Running", "No solution yet; pause to read any step.")
}

pub(super) fn out_of_budget() -> Sentence {
    let text = format!("Stopped at its budget of {} checks, before finding a solution.", grouped(BUDGET));
    Sentence::new(Tone::Plain, "Stopped", text)
}

pub(super) fn standings(solvers: &[Solver], checks_a_step: u64, is_over: bool) -> Sentence {
    let with = |status| solvers.iter().filter(move |solver| solver.status() == status);
    let heading = if is_over { "Finished" } else { "Race" };
    let Some(count) = with(Status::Solved).map(|solver| solver.cost().checks).min() else {
        let text = match is_over {
            true => "No method found a solution. Trying everything proves that there is none; giving up does not."
                .to_owned(),
            false => format!(
                "A check asks whether one square is attacked. Each step gives every method {checks_a_step} checks."
            ),
        };
        return Sentence::new(Tone::Plain, heading, text);
    };
    let title = |solver: &Solver| solver.method().about().title;
    let winners = with(Status::Solved).filter(|solver| solver.cost().checks == count);
    let result = match Vec::from_iter(winners.map(title))[..] {
        [winner] => plural!(count, "{winner} wins, with {count} check.", "{winner} wins, with {count} checks."),
        _ => {
            plural!(count, "It is a tie for first, with {count} check.", "It is a tie for first, with {count} checks.")
        }
    };
    let result = Sentence::new(Tone::Solved, heading, result);
    let others = Vec::from_iter(with(Status::Searching).map(|solver| title(solver).to_lowercase()));
    match (listed(&others), is_over) {
        _ if others.is_empty() => result,
        (others, true) => result.and(&format!("Stopped: {others}.")),
        (others, false) => result.and(&format!("Still searching: {others}.")),
    }
}
