mod properties;
mod rules;
mod solvers;

use super::{symmetry::Pattern, *};
use crate::{puzzle::solutions::Selection, testing::queens, words::Lang};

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

fn judged(text: &str, n: Option<u8>) -> Result<Verdict, CheckError> {
    check_with(text.to_owned(), CheckOptions { n, ..CheckOptions::default() })
}

fn verdict(text: &str) -> Verdict {
    check(text, Orientation::default()).unwrap()
}

#[test]
fn a_right_solver_passes_in_any_order() {
    let reversed: Vec<_> = solver(8, 8, RIGHT).lines().rev().map(str::to_owned).collect();
    let verdict = verdict(&reversed.join("\n"));
    assert!(verdict.is_fine() && verdict.missing() == Some(0) && verdict.patterns().count() == 0);
    assert_eq!(verdict.report.headline(Lang::ENGLISH), "All 92 boards are solutions. No solution is missing.");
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
    let pattern = |text: &str| verdict(text).report.pattern;
    assert_eq!(pattern(&solver(8, 4, RIGHT)), Some(Pattern::MirrorsMissing));
    assert_eq!(pattern(&solver(7, 4, RIGHT)), Some(Pattern::MirrorsMissing));
    assert_eq!(pattern(&unique), Some(Pattern::OneOfEachFamily));
    assert_eq!(at_size("12", 8).report.pattern, Some(Pattern::OneOfEachFamily));
    assert_eq!(pattern(&solver(8, 3, RIGHT)), None);
}

#[test]
fn a_bug_is_named_only_if_it_gives_exactly_the_text() {
    let all = solver(6, 6, |rows, cols| cols != 0 && cols != rows);
    let told = |lines: Vec<&str>| verdict(&lines.join("\n")).causes().next().map(|(_, text)| text.to_owned());
    let exact = "A solver that tests only one direction of diagonal prints exactly these 83 boards.";
    assert_eq!(told(all.lines().rev().collect()).as_deref(), Some(exact));
    assert_eq!(told(all.lines().take(5).collect()), None);
    assert_eq!(told(all.lines().step_by(3).collect()), None);
    assert_eq!(verdict(&all).patterns().count(), 0);
    assert_eq!(ids(&at_size("40320", 8)), ["no-diagonal-test"]);
}

#[test]
fn an_answer_that_fits_many_bugs_names_none() {
    for text in ["[]", "0", "Solution does not exist", "1", "184"] {
        assert_eq!(ids(&at_size(text, 8)), [""; 0], "{text}");
    }
    assert!(at_size("[]", 8).to_text().contains("your test rejects even the first square"));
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
    assert!(verdict(&solver(4, 4, RIGHT)).to_text().contains("Try n = 6"));
    assert_eq!(verdict(&solver(6, 6, RIGHT)).report.remarks(Lang::ENGLISH), [""; 0]);
}

#[test]
fn of_several_sizes_the_given_one_is_judged() {
    let lists = [4, 5, 6].map(|n| solver(n, n, RIGHT)).concat();
    let grids = ".Q..\n...Q\nQ...\n..Q.\n\nQ....\n..Q..\n....Q\n.Q...\n...Q.\n";
    assert_eq!(at_size("│ (index) │ 0 │ 1 │ 2 │ 3 │\n│ 0 │ 1 │ 3 │ 0 │ 2 │\n│ 1 │ 2 │ 0 │ 3 │ 1 │", 4).distinct(), 2);
    let pairs = "(0,1) (1,3) (2,0) (3,2)\n(0,0) (1,2) (2,4) (3,1) (4,3)";
    for (text, n, distinct) in
        [(&*lists, 5, 10), (&lists, 4, 2), (grids, 4, 1), (grids, 5, 1), (pairs, 4, 1), (pairs, 5, 1)]
    {
        assert_eq!(at_size(text, n).distinct(), distinct, "{text}");
    }
}

#[test]
fn one_list_is_judged_at_any_size_up_to_a_million() {
    for n in [33, 100_000] {
        let mut columns = crate::puzzle::methods::repair(n, 1).unwrap();
        assert!(verdict(&format!("n = {n}\nSolution: {columns:?}")).is_fine());
        let from_one: String = columns.iter().map(|col| format!("{}\n", col + 1)).collect();
        assert!(verdict(&from_one).is_fine());
        columns[20] = columns[3];
        let col = columns[3];
        assert!(verdict(&format!("{columns:?}")).to_text().contains(&format!("(3, {col}) attacks (20, {col})")));
    }
}

#[test]
fn each_fault_is_told_with_its_line() {
    let verdict = verdict("1 3 0 2\n1 3 2 0\n\n1 3 -1 -1\n1 3 0 2");
    let expected = "Of 4 boards, 1 is a solution, 1 has queens that attack each other, 1 is unfinished and 1 is a repeat. 1 of the 2 solutions is missing.
A log of its moves would show where it goes wrong.
Board 2, on line 2: d3 attacks c2.
Board 3, on line 4: it has 2 queens of 4.
Board 4, on line 5: it repeats board 1, on line 1.
Read 4 boards of 4×4, each as a list of columns, counting from 0, top row first.";
    assert_eq!(verdict.to_text(), expected);
    assert!(!verdict.is_fine());
}

#[test]
fn the_summary_agrees_in_number() {
    let cases = [
        ("1 3 0 2", "The board is a solution."),
        ("1 3 2 0\n1 3 2 0", "Both boards have queens that attack each other. 2 of the 2 solutions are missing."),
        ("0 2 -1 -1 -1", "The board is unfinished."),
        (
            "1 3 0 2\n2 0 3 1\n1 3 0 2\n2 0 3 1",
            "Of 4 boards, 2 are solutions and 2 are repeats. No solution is missing.",
        ),
    ];
    for (text, summary) in cases {
        assert_eq!(verdict(text).report.headline(Lang::ENGLISH), summary);
    }
}

#[test]
fn a_base_other_than_0_or_1_is_refused() {
    let orientation = Orientation { base: Some(9), ..Orientation::default() };
    let error = check("(0, 1) (1, 3)", orientation).unwrap_err();
    assert_eq!(error, CheckError(Undecided::Base { base: 9 }));
}

#[test]
fn the_missing_are_counted_in_full_and_listed_in_part() {
    let verdict = verdict("0 2 4 7 9 11 5 10 1 6 8 3\n11 9 7 4 2 0 6 1 10 5 3 8");
    let missing = &verdict.report.groups[0];
    assert_eq!((missing.group, missing.count, missing.boards.len()), (Group::Missing, 14_198, report::MOST_SHOWN));
    assert!(verdict.is_fine());
    assert_eq!(self::verdict(&format!("{:?}", Vec::from_iter(0..17))).missing(), None);
}
