use super::*;
use crate::{solutions::Selection, testing::queens};

/// Whether a queen may join one that is so many rows above and columns to the left of her.
type Allows = fn(i32, i32) -> bool;

const RIGHT: Allows = |rows, cols| cols != 0 && cols.abs() != rows;

/// The output of a small solver with this test of safety, which tries only `first_row` columns at the top.
fn solver(n: i32, first_row: i32, allows: Allows) -> String {
    fn solve(n: i32, first_row: i32, allows: Allows, columns: &mut Vec<i32>, output: &mut String) {
        let row = columns.len() as i32;
        if row == n {
            return output.push_str(&format!("{columns:?}\n"));
        }
        for col in 0..if row == 0 { first_row } else { n } {
            if (0..).zip(columns.iter()).all(|(above, other)| allows(row - above, col - other)) {
                columns.push(col);
                solve(n, first_row, allows, columns, output);
                columns.pop();
            }
        }
    }
    let mut output = String::new();
    solve(n, first_row, allows, &mut Vec::new(), &mut output);
    output
}

fn verdict(text: &str) -> Verdict {
    check(text, Orientation::default()).unwrap()
}

#[test]
fn a_right_solver_passes_in_any_order() {
    let reversed: Vec<_> = solver(8, 8, RIGHT).lines().rev().map(str::to_owned).collect();
    let verdict = verdict(&reversed.join("\n"));
    assert!(verdict.is_fine() && verdict.missing() == Some(0) && verdict.patterns.is_empty());
    assert_eq!(verdict.summary(), "All 92 boards are solutions. No solution is missing.");
}

#[test]
fn each_bug_is_named_and_no_other() {
    let unique = |n| {
        Selection { pins: queens(n, ""), unique: true }.solutions().map(|solution| format!("{solution}\n")).collect()
    };
    let cases = [
        (solver(6, 6, |rows, cols| cols != 0 && cols != rows), Pattern::OnlyRising),
        (solver(6, 6, |rows, cols| cols != 0 && cols != -rows), Pattern::OnlyFalling),
        (solver(5, 5, |_, cols| cols != 0), Pattern::OnlyDiagonals),
        (solver(5, 5, |rows, cols| cols.abs() != rows), Pattern::OnlyColumns),
        (solver(5, 5, |rows, cols| rows > 1 || RIGHT(rows, cols)), Pattern::NoNeighbours),
        (solver(6, 6, |rows, cols| cols != 0 && (rows > 1 || cols.abs() != 1)), Pattern::NoNeighbours),
        ("[7, 7, 7, 7, 7, 7, 7, 7]\n".repeat(92), Pattern::AllSame),
        ("[\"....\", \"....\", \"....\", \"....\"]\n".repeat(2), Pattern::AllSame),
        (solver(8, 4, RIGHT), Pattern::MirrorsMissing),
        (solver(7, 4, RIGHT), Pattern::MirrorsMissing),
        (unique(8), Pattern::OneOfEachFamily),
    ];
    for (text, pattern) in cases {
        assert_eq!(verdict(&text).patterns, [pattern], "{}", &text[..40]);
    }
    for text in [solver(8, 7, RIGHT), solver(8, 3, RIGHT)] {
        assert_eq!(verdict(&text).patterns, []);
    }
}

#[test]
fn a_row_that_escapes_the_test_is_named() {
    let told = |text| verdict(text).patterns;
    assert!(told("1 1 3 5 0 2\n3 1 3 5 0 2").contains(&Pattern::OnlyTopRow));
    assert!(told("1 3 0 1\n2 0 3 3").contains(&Pattern::OnlyBottomRow));
}

#[test]
fn each_fault_is_told_with_its_line() {
    let verdict = verdict("1 3 0 2\n1 3 2 0\n\n1 3 -1 -1\n1 3 0 2");
    let expected = "Read 4 boards of 4×4, each as a list of columns, counting from 0, top row first.
Board 2, on line 2: d3 attacks c2.
Board 3, on line 4: it has 2 queens of 4.
Board 4, on line 5: it repeats board 1, on line 1.
Missing: c4 a3 d2 b1
Of 4 boards, 1 is a solution, 1 has queens that attack each other, 1 is unfinished and 1 is a repeat. 1 of the 2 solutions is missing.";
    assert!(verdict.to_text(true).starts_with(expected), "{}", verdict.to_text(true));
    assert!(!verdict.is_fine());
}

#[test]
fn the_summary_agrees_in_number() {
    let cases = [
        ("1 3 0 2", "The board is a solution. 1 of the 2 solutions is missing."),
        ("1 3 2 0\n1 3 2 0", "Both boards have queens that attack each other. 2 of the 2 solutions are missing."),
        ("0 2 -1 -1 -1", "The board is unfinished. All 10 solutions are missing."),
        (
            "1 3 0 2\n2 0 3 1\n1 3 0 2\n2 0 3 1",
            "Of 4 boards, 2 are solutions and 2 are repeats. No solution is missing.",
        ),
    ];
    for (text, summary) in cases {
        assert_eq!(verdict(text).summary(), summary);
    }
}

#[test]
fn a_base_other_than_0_or_1_is_refused() {
    let orientation = Orientation { base: Some(9), ..Orientation::default() };
    let error = check("(0, 1) (1, 3)", orientation).unwrap_err();
    assert_eq!(error, CheckError(ReadError::Base { base: 9 }));
}

#[test]
fn the_missing_are_counted_in_full_and_listed_in_part() {
    let verdict = verdict("0 2 4 7 9 11 5 10 1 6 8 3");
    assert_eq!((verdict.missing, verdict.first_missing.len()), (Some(14_199), MOST_SHOWN));
    assert!(verdict.is_fine() && verdict.missing() != Some(0));
    assert_eq!(self::verdict(&format!("{:?}", Vec::from_iter(0..17))).missing, None);
}
