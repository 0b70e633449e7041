use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[derive(Clone, Copy, PartialEq)]
enum Said {
    Try,
    Place,
    Remove,
}

/// Writes a line for an event, given the columns with the one that it is about last.
type Style = fn(Said, &[usize], usize) -> Option<String>;

/// The log of a search that tries each row's columns in this order, and that misjudges one position.
fn log(order: &[usize], misjudged: &[usize], style: Style, columns: &mut Vec<usize>, lines: &mut Vec<String>) {
    let (row, n) = (columns.len(), order.len());
    for &col in order.iter().filter(|_| row < n) {
        let is_safe =
            columns.iter().enumerate().all(|(above, &other)| ![0, row - above].contains(&other.abs_diff(col)));
        columns.push(col);
        lines.extend(style(Said::Try, columns, n));
        if is_safe != (columns == misjudged) {
            lines.extend(style(Said::Place, columns, n));
            log(order, misjudged, style, columns, lines);
            lines.extend(style(Said::Remove, columns, n));
        }
        columns.pop();
    }
}

fn text(order: &[usize], misjudged: &[usize], style: Style) -> String {
    let mut lines = Vec::new();
    log(order, misjudged, style, &mut Vec::new(), &mut lines);
    lines.join("\n")
}

fn last(columns: &[usize]) -> (usize, usize) {
    (columns.len() - 1, columns[columns.len() - 1])
}

const PLACINGS: Style =
    |said, columns, _| (said == Said::Place).then(|| format!("place {} {}", last(columns).0, last(columns).1));
const STYLES: [Style; 12] = [
    PLACINGS,
    |said, columns, _| (said == Said::Place).then(|| format!("{:?}", Vec::from_iter(columns.iter().enumerate()))),
    |said, columns, _| match said {
        Said::Try => Some(String::from_iter(
            columns[..columns.len() - 1].iter().enumerate().map(|queen| format!("against {queen:?}\n")),
        )),
        _ => PLACINGS(said, columns, 0),
    },
    |said, columns, n| match columns.len() == n {
        true => (said == Said::Place).then(|| format!("Solution {columns:?}")),
        false => PLACINGS(said, columns, n),
    },
    |said, columns, _| {
        let (word, (row, col)) = (["", "Pongo una reina en", "Quito la reina de"][said as usize], last(columns));
        (said != Said::Try).then(|| format!("{word} fila {}, columna {}", row + 1, col + 1))
    },
    |said, columns, _| {
        Some(format!(
            "{}{} {:?}",
            "  ".repeat(columns.len()),
            ["trying", "placed", "removed"][said as usize],
            last(columns)
        ))
    },
    |said, columns, _| {
        (said == Said::Try).then(|| format!("12:00:01.250 DEBUG check col={} row={}", last(columns).1, last(columns).0))
    },
    |said, columns, _| {
        (said != Said::Try)
            .then(|| format!("board[{}][{}] = {}", last(columns).0, last(columns).1, u8::from(said == Said::Place)))
    },
    |said, columns, _| (said == Said::Place).then(|| format!("{columns:?}")),
    |said, columns, n| {
        let queens = &columns[..columns.len() - usize::from(said == Said::Remove)];
        (said != Said::Try).then(|| {
            format!("now: {:?}", Vec::from_iter((0..n).map(|row| queens.get(row).map_or(-1, |&col| col as i32))))
        })
    },
    |said, columns, n| {
        let items = (0..n).map(|row| columns.get(row).map_or(0, |col| col + 1).to_string());
        (said == Said::Place).then(|| Vec::from_iter(items).join(" "))
    },
    |said, columns, n| {
        let row =
            |row| String::from_iter((0..n).map(|col| if columns.get(row) == Some(&col) { "Q " } else { ". " })) + "\n";
        (said == Said::Place).then(|| (0..n).map(row).collect())
    },
];

fn fault(verdict: &Verdict) -> Option<&Fault> {
    match &verdict.subject {
        Subject::Log { fault, .. } => fault.as_ref(),
        _ => unreachable!("no log: {}", verdict.reading),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_right_search_passes_in_any_order_and_style(order in (4..7_usize).prop_flat_map(|n| Just(Vec::from_iter(0..n)).prop_shuffle()), style in 0..STYLES.len()) {
        let verdict = verdict(&text(&order, &[], STYLES[style]));
        prop_assert!(fault(&verdict).is_none() && verdict.is_complete(), "{}", verdict.to_text(true));
    }

    #[test]
    fn one_misjudged_square_is_the_fault(order in Just(Vec::from_iter(0..6)).prop_shuffle(), style in 0..STYLES.len(), turn in 0..5_usize, second in 0..6_usize) {
        // Under the last first queen, a skipped square looks like a log that stops.
        let first = order[turn];
        let verdict = at_size(&text(&order, &[first, second], STYLES[style]), 6);
        let fault = fault(&verdict).unwrap();
        prop_assert_eq!((fault.square().row(), usize::from(fault.square().col())), (1, second));
        prop_assert_eq!(fault.kind == FaultKind::Attacked, first.abs_diff(second) <= 1);
    }

    #[test]
    fn a_replay_has_the_boards_of_the_log_at_every_step(order in Just(Vec::from_iter(0..5)).prop_shuffle()) {
        let boards = text(&order, &[1, 1], |said, columns, _| (said != Said::Try).then(|| format!("{:?}", &columns[..columns.len() - usize::from(said == Said::Remove)])));
        let replay = verdict(&text(&order, &[1, 1], PLACINGS)).report().log.unwrap().replay;
        for (step, expected) in (1..=replay.last_step()).zip(boards.lines()) {
            let board = replay.board(replay.newest(step));
            prop_assert_eq!(format!("{:?}", Vec::from_iter(board.queens().map(|queen| queen.col()))), expected);
            prop_assert!(replay.path(step - 1) < replay.path(step));
        }
    }
}

#[test]
fn a_fault_is_told_with_the_line_that_makes_it() {
    let cases = [
        ("place 0 0\nplace 1 1\nplace 2 2", "Line 2: your program puts a queen on (1, 1), which (0, 0) attacks."),
        ("put 1 1\nput 2 3\nput 1 2", "Line 3: your program leaves row 2, but it never tries (2, 4), which is safe."),
        (
            "put 0 0\nput 1 2\nundo 1 2\nundo 0 0\nput 0 1",
            "Line 4: your program leaves row 1, but it never tries (1, 3), which is safe.",
        ),
        (
            "Q (0, 0)\nQ (2, 1)\nQ (1, 0)",
            "Line 3: your program leaves column 1, but it never tries (3, 1), which is safe.",
        ),
        ("place 0 0\nplace 1 2", "Line 2: the log ends with no solution and no queen on (1, 3), which is safe."),
    ];
    for (text, expected) in cases {
        assert!(at_size(text, 4).to_text(false).contains(expected), "{}", at_size(text, 4).to_text(false));
    }
}

#[test]
fn stopping_at_the_first_solution_is_fine() {
    let lines = Vec::from_iter(text(&[0, 1, 2, 3], &[], PLACINGS).lines().take(8).map(str::to_owned));
    let verdict =
        verdict(&(lines.join("\n") + "\nSolution 1: [1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\nn = 4, 8 queens placed"));
    assert!(fault(&verdict).is_none() && verdict.is_fine() && verdict.boards().len() == 1);
}

#[test]
fn lists_that_are_never_cleared_and_logs_of_several_sizes_are_read() {
    let stale = "[0, 0, 0, 0]\n[0, 2, 0, 0]\n[0, 3, 0, 0]\n[0, 3, 1, 0]\n[1, 3, 1, 0]\n[1, 3, 1, 0]\n[1, 3, 0, 0]\n[1, 3, 0, 2]";
    assert!(fault(&verdict(stale)).is_none() && verdict(stale).distinct == 1);
    let both = [text(&[0, 1, 2, 3], &[], PLACINGS), text(&[0, 1, 2, 3, 4], &[], PLACINGS)].join("\n");
    assert!(at_size(&both, 4).is_complete() && at_size(&both, 5).is_complete());
}

#[test]
fn a_program_may_place_a_queen_before_it_tests_her() {
    let tries = text(&[0, 1, 2, 3], &[], |said, columns, _| {
        (said == Said::Try).then(|| format!("{} {}", last(columns).0, last(columns).1))
    });
    let squares = Vec::from_iter(tries.lines());
    let is_left = |nth: usize| squares.get(nth + 1).is_none_or(|next| next[..1] <= squares[nth][..1]);
    let lines = squares.iter().enumerate().map(|(nth, square)| match is_left(nth) {
        true => format!("place {square}\nremove {square}\n"),
        false => format!("place {square}\n"),
    });
    assert!(verdict(&String::from_iter(lines)).is_complete());
}

#[test]
fn a_log_that_ends_in_a_crash_is_not_blamed_on_a_known_bug() {
    let verdict = at_size("place 0 0\nplace 1 2\nIndexError: list index out of range", 4);
    assert!(fault(&verdict).is_none() && verdict.causes.is_empty() && !verdict.is_fine());
}

#[test]
fn whole_boards_are_never_taken_for_a_log() {
    let pairs = "0 1\n1 3\n2 0\n3 2\n0 2\n1 0\n2 3\n3 1";
    for text in [pairs, &pairs[..15], &solver(4, 4, |_, _| true), "Solution 1 of 2\n1 3 0 2\nSolution 2 of 2\n2 0 3 1"]
    {
        assert!(
            matches!(verdict(text).subject, Subject::Boards) && matches!(at_size(text, 4).subject, Subject::Boards),
            "{text}"
        );
    }
}

#[test]
fn a_log_that_fills_a_board_and_reports_no_solution_is_asked_for_its_size() {
    let log = text(&[0, 1, 2, 3, 4, 5, 6], &[], PLACINGS);
    for report in ["Found 0 solutions", "No solution exists", "SOLUTIONS: 0"] {
        let text = format!("{log}\n{report}\nTook 3 ms");
        assert!(check(&text, Orientation::default()).unwrap_err().to_string().ends_with("may be larger. Give n"));
        assert_eq!(ids(&at_size(&text, 8)), ["skips-a-column"]);
    }
    assert!(verdict(&format!("{log}\nFound 40 solutions")).is_complete());
}

#[test]
fn a_guess_must_share_the_skip_and_not_only_what_led_to_it() {
    // A solver that ends a row early makes the first nine placings too, but then tries (6, 5), which this log skips.
    let squares = ["0 0", "1 2", "2 4", "3 1", "4 3", "4 7", "3 6", "4 1", "5 3", "0 7"];
    let verdict = at_size(&squares.map(|square| format!("place {square}")).join("\n"), 8);
    assert_eq!(fault(&verdict).map(Fault::square), Some(verdict.boards.size().square(6, 5)));
    assert_eq!(ids(&verdict), [""; 0]);
}
