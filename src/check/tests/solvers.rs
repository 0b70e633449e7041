//! Small solvers in many styles, right or with one mistake, and what they print.

use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Backtracking,
    /// Takes a queen back at once if she leaves a row with no safe square.
    ForwardChecking,
    FewestFirst,
    TestsAfterPlacing,
    /// Tests only full boards.
    Permutations,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mistake {
    OneDiagonal,
    NoColumnTest,
    SkipsLastColumn,
    SkipsFirstRowInTest,
    GivesUp,
    /// Turns down one safe square.
    Shuns(usize, usize),
    ReportsNone,
    Miscounts,
    RepeatsOne,
    EmptiesBoards,
    Crashes(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Solver {
    pub(super) n: usize,
    pub(super) method: Method,
    /// The order in which it tries a row's columns.
    pub(super) columns: Vec<usize>,
    pub(super) stops_at_first: bool,
    pub(super) mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Said {
    Try,
    Place,
    Remove,
    Solution,
}

/// Rows and columns, in the order of placing.
pub(super) type Queens = Vec<(usize, usize)>;

impl Solver {
    pub(super) fn plain(n: usize) -> Self {
        Self { n, method: Method::Backtracking, columns: (0..n).collect(), stops_at_first: false, mistake: None }
    }

    fn is_safe(&self, queens: &[(usize, usize)], (row, col): (usize, usize)) -> bool {
        let attacks = |&(r, c): &(usize, usize)| match self.mistake {
            Some(Mistake::OneDiagonal) => c == col || r + c == row + col,
            Some(Mistake::NoColumnTest) => r.abs_diff(row) == c.abs_diff(col),
            Some(Mistake::SkipsFirstRowInTest) if r == 0 => false,
            _ => c == col || r.abs_diff(row) == c.abs_diff(col),
        };
        !queens.iter().any(attacks) && self.mistake != Some(Mistake::Shuns(row, col))
    }

    /// Everything that it does, each with the queens at that time.
    pub(super) fn events(&self) -> Vec<(Said, Queens)> {
        let mut events = Vec::new();
        self.search(&mut Vec::new(), &mut events);
        events
    }

    /// Says whether to stop.
    fn search(&self, queens: &mut Queens, events: &mut Vec<(Said, Queens)>) -> bool {
        if queens.len() == self.n {
            let is_sound = (0..self.n).all(|nth| self.is_safe(&queens[..nth], queens[nth]));
            events.extend(is_sound.then(|| (Said::Solution, queens.clone())));
            return is_sound && self.stops_at_first;
        }
        let choices = |&row: &usize| (0..self.n).filter(|&col| self.is_safe(queens, (row, col))).count();
        let open = Vec::from_iter((0..self.n).filter(|&row| queens.iter().all(|queen| queen.0 != row)));
        let row = match self.method {
            Method::ForwardChecking if open.iter().any(|row| choices(row) == 0) => return false,
            Method::FewestFirst => open.iter().copied().min_by_key(choices).unwrap(),
            _ => open[0],
        };
        for &col in &self.columns {
            if self.mistake == Some(Mistake::SkipsLastColumn) && col + 1 == self.n {
                continue;
            }
            let is_accepted = match self.method {
                Method::Permutations => queens.iter().all(|queen| queen.1 != col),
                _ => self.is_safe(queens, (row, col)),
            };
            queens.push((row, col));
            events.push((Said::Try, queens.clone()));
            if is_accepted || self.method == Method::TestsAfterPlacing {
                events.push((Said::Place, queens.clone()));
                if is_accepted && self.search(queens, events) {
                    return true;
                }
                events.push((Said::Remove, queens.clone()));
            }
            queens.pop();
            if is_accepted && self.mistake == Some(Mistake::GivesUp) {
                break;
            }
        }
        false
    }

    /// The boards that it reports.
    pub(super) fn answer(&self) -> Vec<Queens> {
        let mut boards =
            Vec::from_iter(self.events().into_iter().filter(|event| event.0 == Said::Solution).map(|event| event.1));
        match self.mistake {
            Some(Mistake::ReportsNone) => boards.clear(),
            Some(Mistake::RepeatsOne) => boards.extend(boards.first().cloned()),
            Some(Mistake::EmptiesBoards) => boards.iter_mut().for_each(Vec::clear),
            _ => {}
        }
        boards
    }

    pub(super) fn log(&self, style: MoveStyle) -> String {
        let lines = self.events().into_iter().filter_map(|(said, queens)| style(said, &queens, self.n));
        lines.map(|line| line + "\n").collect()
    }
}

fn columns(queens: &[(usize, usize)], n: usize) -> Vec<i32> {
    (0..n).map(|row| queens.iter().find(|queen| queen.0 == row).map_or(-1, |queen| queen.1 as i32)).collect()
}

fn grid(queens: &[(usize, usize)], n: usize, [queen, empty]: [&str; 2]) -> Vec<String> {
    (0..n).map(|row| (0..n).map(|col| if queens.contains(&(row, col)) { queen } else { empty }).collect()).collect()
}

/// The line for an event, given the queens with the one that it is about last, and n.
pub(super) type MoveStyle = fn(Said, &[(usize, usize)], usize) -> Option<String>;

fn last(queens: &[(usize, usize)]) -> (usize, usize) {
    queens[queens.len() - 1]
}

pub(super) const PLACINGS: MoveStyle =
    |said, queens, _| (said == Said::Place).then(|| format!("place {} {}", last(queens).0, last(queens).1));
pub(super) const MOVE_STYLES: [MoveStyle; 10] = [
    PLACINGS,
    |said, queens, _| (said == Said::Place).then(|| format!("{} {}", last(queens).1, last(queens).0)),
    |said, queens, _| {
        let (word, (row, col)) = (["", "Pongo una reina en", "Quito la reina de", ""][said as usize], last(queens));
        (!word.is_empty()).then(|| format!("{word} fila {}, columna {}", row + 1, col + 1))
    },
    |said, queens, _| {
        let word = ["trying", "placed", "removed"].get(said as usize)?;
        Some(format!("{}{word} {:?}", "  ".repeat(queens.len()), last(queens)))
    },
    |said, queens, _| {
        (said == Said::Try).then(|| format!("12:00:01.250 DEBUG check col={} row={}", last(queens).1, last(queens).0))
    },
    |said, queens, _| {
        let value = [None, Some(1), Some(0), None][said as usize]?;
        Some(format!("board[{}][{}] = {value}", last(queens).0, last(queens).1))
    },
    |said, queens, n| match said {
        Said::Place => Some(format!("now: {:?}", columns(queens, n))),
        Said::Remove => Some(format!("now: {:?}", columns(&queens[..queens.len() - 1], n))),
        _ => None,
    },
    |said, queens, n| (said == Said::Place).then(|| grid(queens, n, ["Q ", ". "]).join("\n") + "\n"),
    // These two need the rows to be filled from the top.
    |said, queens, _| {
        (said == Said::Place).then(|| format!("{:?}", Vec::from_iter(queens.iter().map(|queen| queen.1))))
    },
    |said, queens, _| (said == Said::Place).then(|| format!("{queens:?}")),
];

/// The text of an answer, given n.
type AnswerStyle = fn(&[Queens], usize) -> String;

fn each(boards: &[Queens], text: impl Fn(usize, &Queens) -> String) -> String {
    if boards.is_empty() {
        return "No solution exists".to_owned();
    }
    (1..).zip(boards).map(|(number, queens)| text(number, queens) + "\n").collect()
}

const ANSWER_STYLES: [AnswerStyle; 7] = [
    |boards, n| format!("{:?}", Vec::from_iter(boards.iter().map(|queens| grid(queens, n, ["Q", "."])))),
    |boards, n| {
        format!(
            "{:?}",
            Vec::from_iter(
                boards.iter().map(|queens| Vec::from_iter(columns(queens, n).into_iter().filter(|&col| col >= 0)))
            )
        )
    },
    |boards, n| {
        each(boards, |number, queens| format!("Solution {number}:\n{}\n", grid(queens, n, ["Q ", "- "]).join("\n")))
    },
    |boards, n| each(boards, |_, queens| grid(queens, n, ["1. ", "0. "]).join("\n") + "\n"),
    |boards, n| each(boards, |_, queens| grid(queens, n, ["[1]", "[0]"]).join("\n") + "\n--------"),
    |boards, n| each(boards, |number, queens| format!("#{number}: {:?}", columns(queens, n))),
    |boards, n| each(boards, |_, queens| format!("Found one: {:?}", columns(queens, n))),
];
const TOTALS: [&str; 6] = [
    "Total solutions: #",
    "# solutions",
    "Found # solutions in 0.25 s",
    "There are # ways to place the queens.",
    "Number of solutions = #",
    "Total: #",
];
const OPENINGS: [&str; 4] =
    ["", "N-Queens solver\n===============\n", "Enter the number of queens: #\n", "Solving for n = #...\n\n"];
const CLOSINGS: [&str; 4] = ["", "Done.\n", "Took 12 ms\n", "\nProcess finished with exit code 0\n"];
const CRASHES: [&str; 5] = [
    "Traceback (most recent call last):\n  File \"q.py\", line 9, in go\nIndexError: list index out of range",
    "Segmentation fault (core dumped)",
    "Aborted",
    "Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)",
    "Command terminated by signal 9",
];

/// A solver, and how it prints.
#[derive(Clone, Debug)]
pub(super) struct Program {
    pub(super) solver: Solver,
    pub(super) moves: Option<usize>,
    pub(super) boards: Option<usize>,
    pub(super) total: Option<usize>,
    frame: (usize, usize),
    pub(super) calls: usize,
}

impl Program {
    pub(super) fn output(&self) -> String {
        let (solver, answer) = (&self.solver, self.solver.answer());
        let mut run = self.moves.map(|style| solver.log(MOVE_STYLES[style])).unwrap_or_default();
        if let Some(style) = self.boards {
            run += &(ANSWER_STYLES[style](&answer, solver.n) + "\n");
        }
        if let Some(style) = self.total {
            let count = answer.len() + usize::from(solver.mistake == Some(Mistake::Miscounts)) * 3;
            run += &(TOTALS[style].replace('#', &count.to_string()) + "\n");
        }
        let closing = match solver.mistake {
            Some(Mistake::Crashes(style)) => CRASHES[style],
            _ => CLOSINGS[self.frame.1],
        };
        OPENINGS[self.frame.0].replace('#', &solver.n.to_string())
            + &vec![run; self.calls].join("Once more\n")
            + closing
    }
}

pub(super) fn programs() -> impl Strategy<Value = Program> {
    use Method::*;
    let methods =
        prop::sample::select(vec![Backtracking, ForwardChecking, FewestFirst, TestsAfterPlacing, Permutations]);
    let columns = (4..=6_usize)
        .prop_flat_map(|n| prop_oneof![Just(Vec::from_iter(0..n)), Just(Vec::from_iter(0..n)).prop_shuffle()]);
    let style = |styles: usize| prop::option::of(0..styles);
    let styles = (style(MOVE_STYLES.len()), style(ANSWER_STYLES.len()), style(TOTALS.len()));
    let frame = (0..OPENINGS.len(), 0..CLOSINGS.len());
    (methods, columns, prop::bool::weighted(0.25), styles, frame, prop::bool::weighted(0.2)).prop_filter_map(
        "it must print something, in a style that suits it",
        |(method, columns, stops_at_first, (moves, boards, total), frame, is_called_twice)| {
            let total = total.filter(|_| !stops_at_first);
            let solver = Solver { n: columns.len(), method, columns, stops_at_first, mistake: None };
            let is_possible = moves.or(boards).or(total).is_some() && (method != FewestFirst || moves < Some(8));
            is_possible.then_some(Program {
                solver,
                moves,
                boards,
                total,
                frame,
                calls: 1 + usize::from(is_called_twice),
            })
        },
    )
}

pub(super) fn mistakes() -> impl Strategy<Value = Mistake> {
    use Mistake::*;
    let plain = vec![
        OneDiagonal,
        NoColumnTest,
        SkipsLastColumn,
        SkipsFirstRowInTest,
        GivesUp,
        ReportsNone,
        Miscounts,
        RepeatsOne,
        EmptiesBoards,
    ];
    prop_oneof![
        6 => prop::sample::select(plain),
        1 => (0..4_usize, 0..4_usize).prop_map(|(row, col)| Shuns(row, col)),
        1 => (0..CRASHES.len()).prop_map(Crashes),
    ]
}
