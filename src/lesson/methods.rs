//! What Compare mode says of each method, and of the race.

use super::{Narrator, Sentence, Tone};
use crate::{
    methods::{BUDGET, Method, Move, Repair, Solver, Status},
    settings::Keyword,
    words::{counted, grouped, listed},
};

impl Method {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::BruteForce => "Brute force",
            Self::Backtracking => "Backtracking",
            Self::ForwardChecking => "Forward checking",
            Self::MinConflicts => "Min-conflicts",
        }
    }

    /// What a reader can choose from, each with its title.
    pub(crate) fn or_all() -> impl Iterator<Item = (&'static str, Option<Self>)> {
        [("Race", None)].into_iter().chain(
            Self::WORDS
                .iter()
                .map(|&(_, method)| (method.title(), Some(method))),
        )
    }
}

impl Narrator {
    /// A method's idea, and its catch.
    pub(crate) fn account(self, method: Method) -> String {
        let row = self.row_word();
        match method {
            Method::BruteForce => format!(
                "Try every board with one queen a {row} until one is safe. A clash at the top does not stop it from trying all that lies below."
            ),
            Method::Backtracking => "Add one queen at a time, and take her back at a dead end. An early mistake can take millions of steps to show.".to_owned(),
            Method::ForwardChecking => format!(
                "Cross off what each queen attacks, and fill the tightest {row} first. It sees dead ends sooner, but pays to look ahead at every step."
            ),
            Method::MinConflicts => format!(
                "Start at random, and move an attacked queen to the calmest square of her {row}. It can never prove that there is no solution."
            ),
        }
    }

    pub(crate) fn method_step(self, solver: &Solver) -> Sentence {
        let (work, n) = (solver.work(), self.size);
        let (tone, heading, text) = match (solver.status(), solver) {
            (Status::Solved, _) => (
                Tone::Solved,
                "Solved",
                format!(
                    "After {}, {} safe.",
                    counted(work.checks, "check"),
                    self.all_queens_are()
                ),
            ),
            (Status::Exhausted, _) => (
                Tone::Bad,
                "No solution",
                format!("Nothing is left to try: no solution exists on a {n}×{n} board."),
            ),
            (Status::GaveUp, _) => (
                Tone::Plain,
                "Gave up",
                "It stopped before finding a solution, which does not show that there is none."
                    .to_owned(),
            ),
            _ if work.steps == 0 => (
                Tone::Plain,
                "Start",
                "The board is empty, and no square has been checked.".to_owned(),
            ),
            (_, Solver::Backtracking(search)) => return self.moment(search),
            (_, Solver::BruteForce(method)) => {
                let fault = method
                    .attacked()
                    .map(|queen| self.square(queen))
                    .unwrap_or_default();
                (
                    Tone::Bad,
                    "Attacked",
                    format!(
                        "Board {} fails at {fault}, which is attacked from above.",
                        grouped(work.steps)
                    ),
                )
            }
            (_, Solver::ForwardChecking(method)) => match (
                method.last_move(),
                method.tightest_row().unwrap_or_default(),
            ) {
                (Some(Move::Place(queen)), (row, 0)) => (
                    Tone::Bad,
                    "Dead end",
                    format!(
                        "{} leaves {} no safe square.",
                        self.square(queen),
                        self.row(row)
                    ),
                ),
                (Some(Move::Place(queen)), (row, safe)) => {
                    let left = counted(safe.count_ones().into(), "safe square");
                    (
                        Tone::Good,
                        "Place",
                        format!(
                            "A queen goes on {}. Next is {}, with {left}.",
                            self.square(queen),
                            self.row(row)
                        ),
                    )
                }
                (last, _) => {
                    let queen = last
                        .map(|(Move::Place(queen) | Move::Remove(queen))| self.square(queen))
                        .unwrap_or_default();
                    (
                        Tone::Plain,
                        "Backtrack",
                        format!("The queen on {queen} leads nowhere, and is taken back."),
                    )
                }
            },
            (_, Solver::MinConflicts(method)) => {
                let clashes = counted(solver.queens().clashes().count() as u64, "pair");
                match method.last_repair() {
                    Some(Repair::Move { from, to }) => (
                        Tone::Good,
                        "Move",
                        format!(
                            "{} moves to {}, the least attacked. In conflict: {clashes}.",
                            self.square(from),
                            self.square(to)
                        ),
                    ),
                    Some(Repair::Scatter { is_first: false }) => (
                        Tone::Plain,
                        "Start over",
                        format!(
                            "It was stuck, and scatters the queens again. In conflict: {clashes}."
                        ),
                    ),
                    _ => (
                        Tone::Plain,
                        "Scatter",
                        format!(
                            "Each {} gets a queen at random. In conflict: {clashes}.",
                            self.row_word()
                        ),
                    ),
                }
            }
        };
        Sentence::new(tone, heading, text)
    }

    pub(crate) fn hurrying(self) -> Sentence {
        Sentence::new(
            Tone::Plain,
            "Running",
            "No solution yet; pause to read any step.".to_owned(),
        )
    }

    pub(crate) fn out_of_budget(self) -> Sentence {
        Sentence::new(
            Tone::Plain,
            "Stopped",
            format!(
                "Stopped at its budget of {} checks, before finding a solution.",
                grouped(BUDGET)
            ),
        )
    }

    pub(crate) fn standings(
        self,
        runners: &[(Method, Solver)],
        checks_a_step: u64,
        is_over: bool,
    ) -> Sentence {
        let solved = runners
            .iter()
            .filter(|(_, solver)| solver.status() == Status::Solved);
        let running = runners
            .iter()
            .filter(|(_, solver)| solver.status() == Status::Searching);
        let running: Vec<_> = running
            .map(|(method, _)| method.title().to_ascii_lowercase())
            .collect();
        let (tone, heading, text) = match solved.clone().map(|(_, solver)| solver.work().checks).min() {
            None if is_over => (Tone::Plain, "Finished", "No method found a solution. Trying everything proves that there is none; giving up does not.".to_owned()),
            None => (Tone::Plain, "Race", format!("A check asks whether one square is attacked. Each step gives every method {checks_a_step} checks.")),
            Some(least) => {
                let winners = solved.filter(|(_, solver)| solver.work().checks == least);
                let result = match Vec::from_iter(winners)[..] {
                    [(winner, _)] => format!("{} wins", winner.title()),
                    _ => "It is a tie for first".to_owned(),
                };
                let rest = match running.is_empty() {
                    true => String::new(),
                    false => format!(" {}: {}.", if is_over { "Stopped" } else { "Still searching" }, listed(&running)),
                };
                let text = format!("{result}, with {}.{rest}", counted(least, "check"));
                (Tone::Solved, if is_over { "Finished" } else { "Race" }, text)
            }
        };
        Sentence::new(tone, heading, text)
    }
}
