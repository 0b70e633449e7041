mod logs;
mod refusals;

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
    assert!(verdict.is_fine() && verdict.missing() == Some(0) && verdict.patterns().count() == 0);
    assert_eq!(verdict.summary(), "All 92 boards are solutions. No solution is missing.");
}

fn at_size(text: &str, n: u8) -> Verdict {
    check_at_size(text, Orientation::default(), Size::new(n).unwrap()).unwrap()
}

fn ids(verdict: &Verdict) -> Vec<&str> {
    verdict.causes().map(|(id, _)| id).collect()
}

#[test]
fn only_symmetry_is_remarked_on_where_it_explains_what_is_missing() {
    let unique: String =
        Selection { pins: queens(8, ""), unique: true }.solutions().map(|solution| format!("{solution}\n")).collect();
    let patterns = |text: &str| Vec::from_iter(verdict(text).patterns());
    assert_eq!(patterns(&solver(8, 4, RIGHT)), [symmetry::MIRRORS_MISSING]);
    assert_eq!(patterns(&solver(7, 4, RIGHT)), [symmetry::MIRRORS_MISSING]);
    assert_eq!(patterns(&unique), [symmetry::ONE_OF_EACH_FAMILY]);
    assert_eq!(at_size("12", 8).remarks, [symmetry::ONE_OF_EACH_FAMILY]);
    assert_eq!(patterns(&solver(8, 3, RIGHT)), [""; 0]);
}

#[test]
fn an_exact_match_is_stated_and_a_partial_one_is_a_guess() {
    let all = solver(6, 6, |rows, cols| cols != 0 && cols != rows);
    let told = |lines: Vec<&str>| verdict(&lines.join("\n")).causes[0].text.clone();
    assert_eq!(
        told(all.lines().rev().collect()),
        "A solver that tests only one direction of diagonal prints exactly these 83 boards."
    );
    assert_eq!(
        told(all.lines().take(5).collect()),
        "A guess: a solver that tests only one direction of diagonal prints these 5 boards first."
    );
    assert!(
        told(all.lines().step_by(3).collect())
            .starts_with("A guess: a solver that tests only one direction of diagonal can")
    );
}

#[test]
fn a_count_is_judged_and_the_bugs_that_fit_it_are_told_apart() {
    for text in ["[]", "0", "Found 0 solutions for 8 queens\nTook 3 ms", "Solution does not exist"] {
        let verdict = at_size(text, 8);
        assert!(
            !verdict.is_fine() && ids(&verdict).starts_with(&["never-undone", "gives-up-early", "tests-itself"]),
            "{text}"
        );
        assert!(verdict.advice.unwrap().starts_with("To tell these apart, give a log"));
    }
    for (text, n) in [
        ("92", 8),
        ("Found 92 solutions in 12 ms", 8),
        ("Enter N: 8\n92\nTime: 0.01s", 8),
        ("1 1\n2 0\n3 0\n4 2\n5 10", 5),
        ("Total: 14,200", 12),
        ("8 queens: 92 solutions", 8),
        ("[]", 3),
        ("1", 1),
        ("2680\n", 11),
    ] {
        assert!(at_size(text, n).is_complete(), "{text}");
    }
    assert_eq!(ids(&at_size("40320", 8)), ["no-diagonal-test"]);
    assert_eq!(ids(&at_size("1", 8)), ["stops-at-first"]);
    assert!(at_size("4000000", 13).advice.unwrap().contains("too large to try every known bug"));
    assert!(verdict("0").reading.ends_with("If it is a count of solutions, give n."));
}

#[test]
fn one_solution_is_a_bug_only_where_all_were_wanted() {
    let text = "0 4 7 5 2 6 1 3";
    assert_eq!(ids(&verdict(text)), [""; 0]);
    assert_eq!(
        ids(&check_with(text.to_owned(), CheckOptions { needs_all: true, ..CheckOptions::default() }).unwrap()),
        ["stops-at-first"]
    );
}

#[test]
fn a_pass_on_a_small_board_suggests_a_larger_one() {
    assert!(verdict(&solver(4, 4, RIGHT)).advice.unwrap().contains("Try n = 6"));
    assert_eq!(verdict(&solver(6, 6, RIGHT)).advice, None);
}

#[test]
fn of_several_sizes_the_given_one_is_judged() {
    let lists = [4, 5, 6].map(|n| solver(n, n, RIGHT)).concat();
    let grids = ".Q..\n...Q\nQ...\n..Q.\n\nQ....\n..Q..\n....Q\n.Q...\n...Q.\n";
    assert_eq!(at_size("│ (index) │ 0 │ 1 │ 2 │ 3 │\n│ 0 │ 1 │ 3 │ 0 │ 2 │\n│ 1 │ 2 │ 0 │ 3 │ 1 │", 4).distinct, 2);
    let pairs = "(0,1) (1,3) (2,0) (3,2)\n(0,0) (1,2) (2,4) (3,1) (4,3)";
    for (text, n, distinct) in
        [(&*lists, 5, 10), (&lists, 4, 2), (grids, 4, 1), (grids, 5, 1), (pairs, 4, 1), (pairs, 5, 1)]
    {
        assert_eq!(at_size(text, n).distinct, distinct, "{text}");
    }
}

#[test]
fn one_list_is_judged_at_any_size_up_to_a_million() {
    for n in [33, 100_000] {
        let mut columns = crate::methods::repair(n, 1).unwrap();
        assert!(verdict(&format!("n = {n}\nSolution: {columns:?}")).is_fine());
        let from_one: String = columns.iter().map(|col| format!("{}\n", col + 1)).collect();
        assert!(verdict(&from_one).is_fine());
        columns[20] = columns[3];
        let col = columns[3];
        assert!(verdict(&format!("{columns:?}")).summary().contains(&format!("(3, {col}) attacks (20, {col})")));
    }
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
