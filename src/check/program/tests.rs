//! A model program, with the habits and the bugs of real ones, writes traces. tests/site/ runs real programs.

use proptest::{collection::vec, prelude::*};
use serde_json::{Value, json};

use super::{Correction, Doubt, Finding, Judgement, MoveFault, judge};
use crate::{
    puzzle::board::Order,
    testing::{seeded, size},
};

const BASE_CASE: i64 = 2;
const RECORD: i64 = 3;
const LOOP: i64 = 4;
const TEST: i64 = 5;
const PLACE: i64 = 6;
const ENTRY_TEST: i64 = 1;
const ENTRY_RETURN: i64 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    Plain,
    TestsOnEntry,
    EndsInLoop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    OneDiagonal,
    AbsoluteDifference,
    SkipsLastColumn,
    CountsTwice,
}

#[derive(Clone, Debug)]
struct Program {
    n: i64,
    habit: Habit,
    /// 0 and 1 count from that number, and 2 takes a bit.
    coding: u8,
    bug: Option<Bug>,
}

#[derive(Default)]
struct Run {
    events: Vec<i64>,
    count: u64,
    placed: usize,
    /// Its fault, row and column, found with no trace.
    first_wrong: Option<(MoveFault, i64, i64)>,
}

fn is_safe(above: &[i64], col: i64) -> bool {
    (0..).zip(above).all(|(row, &other)| other != col && (other - col).abs() != above.len() as i64 - row)
}

impl Program {
    fn accepts(&self, above: &[i64], col: i64) -> bool {
        let row = above.len() as i64;
        (0..).zip(above).all(|(r, &c): (i64, _)| match self.bug {
            Some(Bug::OneDiagonal) => c != col && r + c != row + col,
            Some(Bug::AbsoluteDifference) => c != col && r + c != row + col && (r - c).abs() != (row - col).abs(),
            _ => c != col && (c - col).abs() != row - r,
        })
    }

    fn fill(&self, above: &[i64], run: &mut Run) {
        let row = above.len() as i64;
        run.events.extend([-1, 0, -4, 0, row, ENTRY_TEST, BASE_CASE]);
        if row == self.n {
            run.events.extend([RECORD, -2]);
            run.count += 1;
            return;
        }
        let width = self.n - i64::from(self.bug == Some(Bug::SkipsLastColumn));
        run.events.push(LOOP);
        for col in 0..width {
            let value = if self.coding == 2 { 1 << col } else { col + i64::from(self.coding) };
            run.events.extend([-3, 0, -4, 1, value, if self.habit == Habit::TestsOnEntry { PLACE } else { TEST }]);
            let is_accepted = self.accepts(above, col);
            if is_accepted != is_safe(above, col) {
                run.first_wrong.get_or_insert((
                    if is_accepted { MoveFault::Attacked } else { MoveFault::Rejected },
                    row,
                    col,
                ));
            }
            run.placed += usize::from(is_accepted);
            if is_accepted && self.habit == Habit::EndsInLoop && row + 1 == self.n {
                run.events.push(PLACE);
                run.count += 1;
            } else if is_accepted {
                run.events.push(PLACE);
                self.fill(&[above, &[col]].concat(), run);
            } else if self.habit == Habit::TestsOnEntry {
                run.events.extend([-1, 0, ENTRY_TEST, ENTRY_RETURN, -2]);
            }
            run.events.push(LOOP);
        }
        if width < self.n && is_safe(above, width) {
            run.first_wrong.get_or_insert((MoveFault::Untried, row, width));
        }
        run.events.push(-2);
    }

    fn run(&self) -> Run {
        let mut run = Run::default();
        self.fill(&[], &mut run);
        run.count *= 1 + u64::from(self.bug == Some(Bug::CountsTwice));
        run
    }
}

fn outline() -> Value {
    json!({ "outline": {
        "functions": ["go"],
        "loops": [{ "function": 0, "first": LOOP, "last": PLACE }],
        "slots": [{ "function": 0, "line": 1, "name": "k" }, { "function": 0, "line": LOOP, "name": "i" }],
        "tests": [ENTRY_TEST, BASE_CASE, TEST],
    }})
}

fn judged(n: i64, events: &[i64], rest: &[Value], correction: Correction) -> Judgement {
    let start = [outline(), json!({ "chunk": { "events": events, "output": [] } })];
    let entries = Vec::from_iter(start.iter().chain(rest).map(Value::to_string));
    judge(&entries.join("\n"), size(n as u8), correction)
}

fn returning(value: impl ToString) -> [Value; 3] {
    [
        json!({ "called": "solve(n)" }),
        json!({ "returned": value.to_string() }),
        json!({ "ending": { "kind": "finished" } }),
    ]
}

fn right_program(n: i64) -> Run {
    Program { n, habit: Habit::Plain, coding: 0, bug: None }.run()
}

fn programs() -> impl Strategy<Value = Program> {
    let habits = prop::sample::select(vec![Habit::Plain, Habit::TestsOnEntry, Habit::EndsInLoop]);
    let bugs =
        prop::sample::select(vec![Bug::OneDiagonal, Bug::AbsoluteDifference, Bug::SkipsLastColumn, Bug::CountsTwice]);
    (4..=7_i64, habits, 0..3_u8, prop::option::of(bugs)).prop_map(|(n, habit, coding, bug)| Program {
        n,
        habit,
        coding,
        bug,
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_habit_is_read_to_its_placings_and_its_first_wrong_move(program in programs()) {
        // Counting 1 to n - 1 may as well be counting from 0 and leaving out the first column.
        prop_assume!(program.coding != 1 || program.bug != Some(Bug::SkipsLastColumn));
        let run = program.run();
        let judgement = judged(program.n, &run.events, &returning(run.count), Correction::default());
        prop_assert_eq!(judgement.search.as_ref().map(|search| search.replay.placings()), Some(run.placed));
        match judgement.finding {
            finding if run.count == right_program(program.n).count => prop_assert_eq!(finding, Finding::Right),
            Finding::Move(wrong) => {
                let square = wrong.square();
                prop_assert_eq!(Some((wrong.fault, square.row().into(), square.col().into())), run.first_wrong);
            }
            finding => prop_assert_eq!((finding, run.first_wrong), (Finding::Answer, None)),
        }
    }

    #[test]
    fn a_false_trace_still_gives_steps_in_the_order_of_its_lines(
        events in vec(prop_oneof![9 => -4..7_i64, 1 => any::<i64>()], 0..300),
        n in 1..=8_i64,
    ) {
        let judgement = judged(n, &[&[-1, 0], &events[..]].concat(), &returning("[]"), Correction::default());
        let steps = judgement.search.as_ref().map_or(&[][..], |search| &search.steps);
        prop_assert!(steps.is_sorted_by_key(|step| step.position));
        prop_assert!(steps.iter().all(|step| step.position <= judgement.last_position()));
        prop_assert_eq!(judgement.recording().is_some(), judgement.search.is_some());
    }
}

#[test]
fn a_run_that_is_cut_off_keeps_its_search_and_accuses_nobody() {
    let events = right_program(6).events;
    let rest = [json!("input"), json!({ "ending": { "kind": "time" } })];
    let judgement = judged(6, &events[..events.len() / 2], &rest, Correction::default());
    assert_eq!(judgement.finding, Finding::Unknown(Doubt::Time));
    assert_eq!(judgement.search.unwrap().replay.reached(), 2);
}

#[test]
fn the_reader_can_swap_rows_and_columns() {
    let swapped = Correction { is_by_columns: Some(true), ..Correction::default() };
    let judgement = judged(4, &right_program(4).events, &returning(2), swapped);
    assert_eq!((judgement.finding, judgement.search.unwrap().order()), (Finding::Right, Order::Columns));
}

#[test]
fn a_small_board_may_be_declined_but_not_miscounted() {
    let finding = |n, events: &[i64], value| judged(n, events, &returning(value), Correction::default()).finding;
    assert_eq!(finding(1, &[1], "[]"), Finding::Declined);
    assert_eq!(finding(1, &right_program(1).events, "5"), Finding::Answer);
    assert_eq!(finding(3, &right_program(3).events, "[[0, 0, 0], [0, 0, 0], [0, 0, 0]]"), Finding::Right);
    assert_eq!(finding(2, &right_program(2).events, "[[1, 3, 0, 2], [2, 0, 3, 1]]"), Finding::LeftOver);
}

#[test]
fn a_program_that_ignores_its_input_is_judged_at_its_own_size() {
    let printed = json!({ "chunk": { "events": [], "output": [[1, "10\n"]] } });
    let rest = [json!("input"), json!({ "size": 5 }), printed, json!({ "ending": { "kind": "finished" } })];
    let judgement = judged(6, &right_program(5).events, &rest, Correction::default());
    assert_eq!((judgement.n, judgement.finding), (Some(5), Finding::Right));
}
