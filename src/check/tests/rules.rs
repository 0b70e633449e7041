//! Texts of each kind, with the outcome that they must have and some of its words.

use super::{solvers::*, *};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Right,
    Wrong,
    Asks,
}
use Outcome::*;

const TWO: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
const SIX: &str = "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[3, 0, 4, 1, 5, 2]\n[4, 2, 0, 5, 3, 1]\n";
const GRID: &str = ".Q..\n...Q\nQ...\n..Q.\n";

/// A case is a text, its n or 0, and words that the verdict must have.
#[track_caller]
fn expect(outcome: Outcome, cases: &[(&str, u8, &str)]) {
    let mut faults = Vec::new();
    for &(text, n, words) in cases {
        let (got, said) = match judged(text, (n > 0).then_some(n)) {
            Ok(verdict) => (if verdict.is_fine() { Right } else { Wrong }, verdict.to_text()),
            Err(reason) => (Asks, reason.to_string()),
        };
        if got != outcome || !said.contains(words) {
            faults.push(format!("{text:.300}\n=> {got:?}: {said:.400}\n"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn log(n: usize) -> String {
    Solver::plain(n).log(PLACINGS)
}

#[test]
fn the_answer_counts_whatever_the_moves() {
    expect(
        Wrong,
        &[
            (&(log(6) + "[]"), 6, "Your search reaches 4 solutions, and your program reports none."),
            (&(log(6) + "None"), 6, "reports none"),
            (&(log(6) + "0"), 6, "reports none"),
            (&(log(6) + "8"), 6, "Your search reaches 4 solutions, and your program reports 8."),
            (&(log(4) + "[[], []]"), 4, "the mistake is in storing or printing them"),
            (&(log(4) + "[[1, 3, 0, 2], [1, 3, 0, 2]]"), 0, "it repeats board 1"),
            (&(Solver::plain(4).log(MOVE_STYLES[8]) + "[]"), 4, "reports none"),
            (&(Solver::plain(4).log(MOVE_STYLES[7]) + &". . . .\n".repeat(4)), 0, "unfinished"),
            ("0 1\n1 3\n2 0\n3 2\n\n0 2\n1 0\n2 3", 4, "unfinished"),
        ],
    );
}

#[test]
fn every_count_is_judged() {
    expect(
        Right,
        &[
            ("92", 8, "The count is right: the 8×8 board has 92 solutions."),
            ("4", 6, ""),
            ("1", 1, ""),
            ("[]", 3, ""),
            ("2680\n", 11, ""),
            ("14200", 12, ""),
            ("Total: 14,200", 12, ""),
            ("8\n92\nTime: 0.01s", 8, ""),
            ("Enter N: 8\n92", 0, ""),
            ("Found 92 solutions in 12 ms, after 2057 calls", 8, ""),
            ("Found 92 solutions for n=8", 0, ""),
            ("Solutions for n = 4\n2", 0, ""),
            ("Time to calculate 4 solutions: 4ms\nNumber of steps taken: 44", 6, ""),
            (&format!("1\n6\n{SIX}"), 0, ""),
            (&format!("1. Solve\n2. Show all solutions\n3) Count solutions\nEnter choice: 2\n{SIX}"), 0, ""),
            ("Thread 0 found 46 solutions\nThread 1 found 46 solutions\nTotal solutions: 92", 8, ""),
            ("4: 2 solutions\n5: 10 solutions", 0, "All 2 counts"),
            ("The answer is 92.", 8, ""),
            ("Q(1) = 1\nQ(2) = 0\nQ(3) = 0\nQ(4) = 2", 0, "All 4 counts"),
            ("Enter n: Enter the row of the first queen (0 to 2): No solution", 3, ""),
            ("8 queens: 92 solutions", 0, ""),
            ("The 8x8 board has 92 solutions", 0, ""),
            ("There are 92 ways to place 8 queens", 0, ""),
            ("Number of solutions for n = 8: 92", 0, ""),
            ("Solutions for 8-queens: 92 (12 unique)", 0, ""),
            ("totalNQueens(8) = 92", 0, ""),
            ("n=8 solutions=92 nodes=2057", 0, ""),
            ("N = 8\nTotal solutions: 92\nUnique solutions: 12\nTotal steps: 15720", 0, ""),
            ("8皇后共有92种解法", 0, ""),
            ("Hay 92 soluciones", 8, ""),
            ("No solution exists for n = 3", 0, ""),
            ("1 1\n2 0\n3 0\n4 2\n5 10", 0, "All 5 counts are right."),
            ("[1, 2, 3, 4]\n1 -> 1\n2 -> 0\n3 -> 0\n4 -> 2", 0, "All 4 counts"),
            ("4 -> 2\n5 -> 10\n6 -> 4", 5, ""),
            ("N:  Total  Unique  hh:mm:ss\n4:  2  1  00:00:00\n5:  10  2  00:00:00\n6:  4  1  00:00:00", 0, ""),
            ("| n | nodes | solutions |\n|---|---|---|\n| 4 | 17 | 2 |\n| 8 | 2057 | 92 |", 0, ""),
            ("n=4: 2\nn=5: 10\nn=6: 4", 0, ""),
            ("n = 3\nNo solution\nn = 4\n2 solutions", 0, ""),
            ("[1, 0, 0, 2, 10, 4, 40, 92]", 0, "All 8 counts"),
            ("n=18: 666090624 solutions", 0, "the published ones"),
            (&format!("{GRID}Found 1 solution"), 0, ""),
            (&format!("{GRID}\nTotal solutions: 2"), 0, ""),
            (&format!("Showing the first 2 solutions\n{}", &SIX[..38]), 0, ""),
            (&format!("{SIX}Total solutions: 4\nNodes visited: 153\nTotal time: 3\nNone"), 0, ""),
            ("1\n.Q..\n...Q\nQ...\n..Q.\n2\n..Q.\nQ...\n...Q\n.Q..", 0, ""),
            ("Solution 1 of 2\n1 3 0 2\nSolution 2 of 2\n2 0 3 1", 0, ""),
            ("[1, 3, 0, 2]\n1 solutions found\n[2, 0, 3, 1]\n2 solutions found", 0, ""),
        ],
    );
    expect(
        Wrong,
        &[
            ("Found 0 solutions for 8 queens\nTook 3 ms", 0, "reports no solutions, but the 8×8 board has 92"),
            (
                "n=4: 2 solutions\nn=5: 12 solutions\nn=6: 9 solutions\nn=8: 92 solutions",
                8,
                "The count on line 3 is wrong too.",
            ),
            ("1 1\n2 2\n3 6\n4 24", 0, "Line 2"),
            ("4 0\n5 0\n6 0", 0, "Line 1"),
            ("n=4: 2\nn=5: 10\nn=6: 5", 0, "Line 3"),
            ("n = 4\n2 solutions\nn = 6\nNo solution\nn = 8\n92 solutions", 0, "Line 4"),
            ("n=4: 0 solutions\nn=5: 1 solutions\nn=6: 2 solutions", 0, "Line 1"),
            (&format!("{SIX}5 solutions"), 0, "Line 5: your program reports 5, but the 6×6 board has 4 solutions."),
            (&format!("Solutions: 8\n{SIX}"), 0, "Line 1"),
            (&format!("{}2", &SIX[..38]), 0, "reports 2"),
            (&format!("{GRID}Total solutions: 1"), 0, "reports 1"),
            (&format!("{TWO}Solution does not exist"), 0, "Line 3"),
            (&format!("{TWO}[]"), 4, "Line 3"),
        ],
    );
    expect(Asks, &[(&format!("{SIX}7"), 0, "line 5 may give a wrong count"), ("n=30: 5 solutions", 0, "up to n = 25")]);
}

#[test]
fn a_board_may_come_again_only_in_another_answer() {
    expect(
        Right,
        &[
            (&format!("{TWO}Total: 2\n{TWO}Total: 2"), 0, ""),
            (&format!("{TWO}\n{TWO}"), 0, ""),
            ("[[1, 3, 0, 2], [2, 0, 3, 1]]\n[[1, 3, 0, 2], [2, 0, 3, 1]]", 0, ""),
            (&format!("Backtracking:\n{GRID}Branch and bound:\n{GRID}"), 0, ""),
            ("Solution 1: 1 3 0 2\nSolution 2: 2 0 3 1\nSolution 1: 1 3 0 2\nSolution 2: 2 0 3 1", 0, ""),
            (&format!("{TWO}\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0"), 0, ""),
            (
                &format!("{SIX}\n{}", "0 1 0 0 0 0\n0 0 0 1 0 0\n0 0 0 0 0 1\n1 0 0 0 0 0\n0 0 1 0 0 0\n0 0 0 0 1 0"),
                0,
                "",
            ),
        ],
    );
    expect(
        Wrong,
        &[
            (&TWO.repeat(2), 0, "2 are repeats"),
            (&format!("Solution 1:\n{GRID}\nSolution 2:\n{GRID}"), 0, "repeats board 1"),
            (&format!("Solutions:\n{GRID}\n{GRID}"), 0, "repeats board 1"),
            ("[[1, 3, 0, 2], [2, 0, 3, 1]]\n[[1, 3, 0, 2], [2, 0, 3, 1], [1, 3, 0, 2], [2, 0, 3, 1]]", 0, "repeats"),
            ("[[1, 3, 0, 2], [2, 0, 3, 1],\n [1, 3, 0, 2], [2, 0, 3, 1]]", 0, "repeats"),
        ],
    );
}

#[test]
fn the_steps_of_a_search_are_not_its_answer() {
    let chatty: MoveStyle = |said, queens, _| match (said, queens[queens.len() - 1]) {
        (Said::Place, (row, col)) => Some(format!("Place ({row}, {col})\nCandidates: {:?}", Vec::from_iter(0..col))),
        (Said::Remove, (row, _)) => Some(format!("No solution from here\nBacktracking from row {row}")),
        _ => None,
    };
    let moves = "[0, 0, 0, 0]\n[1, 0, 0, 0]\n[1, 3, 0, 0]\n[1, 3, 0, 2]";
    expect(
        Right,
        &[
            ("Initial board: [0, 1, 1, 3]\nFinal board: [1, 3, 0, 2]", 0, "Its moves were not read"),
            ("[3, 3, 1, 2]\n[3, 3, 0, 2]\n[1, 3, 0, 2]", 0, "The board is a solution.\n"),
            (
                "Generation 1: [2, 2, 1, 0] fitness 3\nGeneration 9: [1, 3, 2, 0] fitness 5\nGeneration 12: [1, 3, 0, 2] fitness 6\nSolved: [1, 3, 0, 2]",
                0,
                "",
            ),
            (&format!("....\n....\n....\n....\n\n{GRID}"), 0, ""),
            (
                &format!("No solution, restarting\nmove 2 1\nmove 0 3\nmove 2 0\nmove 0 1\nmove 3 2\n{GRID}"),
                0,
                "Its moves were not read",
            ),
            (
                &format!("[0]\n[1]\n[2]\n[3]\n[0, 2]\n[0, 3]\n[1, 3]\n[0, 3, 1]\n[1, 3, 0]\n{GRID}"),
                0,
                "Its moves were not read",
            ),
            (moves, 0, ""),
            ("Checking [1, 2, 3, 0]\nChecking [1, 3, 0, 2]\nSolution: [1, 3, 0, 2]\nChecking [1, 3, 2, 0]", 0, ""),
            ("(0, 1, 2, 3) invalid\n(1, 3, 0, 2) valid\n(1, 3, 2, 0) invalid\n(2, 0, 3, 1) valid\nTotal: 2", 0, ""),
            ("Restarting\n[0, 0, 2, 3]\nFinal board:\n[1, 3, 0, 2]", 0, ""),
            (&(Solver::plain(4).log(chatty) + TWO), 0, "Read a log of 16 placings"),
        ],
    );
    expect(
        Wrong,
        &[
            ("Initial board: [0, 1, 1, 3]\nFinal board: [1, 3, 2, 0]", 0, "The board has queens that attack"),
            ("[1, 3, 2, 0]\n[1, 3, 0, 2]", 0, "Board 1"),
            ("Current board:\n1 3 0 2\nCurrent board:\n1 3 2 0\nCurrent board:\n2 0 3 1", 0, "Board 2"),
        ],
    );
    expect(
        Asks,
        &[
            ("[0, 0, 0, 0]\n[0, 2, 0, 0]\n[0, 3, 0, 0]\n[0, 3, 1, 0]\n[1, 3, 1, 0]", 0, "looks like steps of a search"),
            (
                "put 0 0\nput 0 1\nput 0 2\nput 0 3\nput 1 2\nput 1 3\nput 1 0\nput 1 2\nput 2 1",
                4,
                "cannot be followed",
            ),
            (&Solver { method: Method::Permutations, ..Solver::plain(4) }.log(PLACINGS), 4, "Have it print them too"),
        ],
    );
}

#[test]
fn a_fault_is_told_with_the_line_that_makes_it() {
    let lossy = Solver { mistake: Some(Mistake::Shuns(1, 3)), ..Solver::plain(6) };
    let boards = String::from_iter(lossy.answer().iter().map(|queens| format!("{queens:?}\n")));
    expect(
        Wrong,
        &[
            (
                "place 0 0\nplace 1 1\nplace 2 2",
                4,
                "Line 2: your program puts a queen on (1, 1), which (0, 0) attacks.",
            ),
            (
                "put 1 1\nput 2 3\nput 1 2",
                4,
                "Line 3: your program turns back without putting a queen on (2, 4), which is safe.",
            ),
            ("Queen (0, 0)\nQueen (2, 1)\nQueen (1, 0)", 4, "without putting a queen on (3, 1)"),
            ("place 0 0\nplace 1 2", 4, "Line 2: the log ends with no queen on (1, 3), which is safe."),
            ("place 0 0\n[]", 4, "Line 1: the log ends"),
            (&(lossy.log(PLACINGS) + &boards), 0, "without putting a queen on (1, 3)"),
        ],
    );
    let cut_short = String::from_iter(log(8).lines().take(1000).map(|line| format!("{line}\n")));
    let half = Solver { columns: vec![0, 1, 2, 3, 4, 5], ..Solver::plain(6) }.log(PLACINGS);
    let half = half.split("place 0 3").next().unwrap();
    expect(Right, &[(&cut_short, 8, "as far as the log goes"), (&format!("{half}4"), 6, "The count is right")]);
    expect(Asks, &[(half, 6, "Have it print them too")]);
    expect(Wrong, &[(&format!("{half}2"), 6, "Exactly the mirror images are missing")]);
}

#[test]
fn n_is_never_assumed_in_a_solvers_favour() {
    let greedy = "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3\n";
    expect(
        Asks,
        &[
            (&log(7), 0, "Give n"),
            (&(log(7) + "Found 0 solutions"), 0, "Give n"),
            (greedy, 0, "Give n"),
            (&format!("{greedy}False"), 0, "Give n"),
            ("[]", 0, "Give n"),
            ("0", 0, "Give n"),
            ("1", 0, "Give n"),
            ("14200", 0, "Give n"),
            ("[[], []]", 0, "Give n"),
            (&format!("n = 5\n{GRID}"), 0, "line 1 says that n is 5"),
            ("[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", 0, "unused slots"),
            ("[2, 4, 1, 3, 0, 0, 0, 0]", 0, "unused slots"),
            // The page keeps n from one text to the next.
            ("1 3 0 2", 8, "line 1 is of a board of 4×4, but n is 8"),
            ("1 3 0 2", 5, "but n is 5"),
            ("(0, 1) (1, 3) (2, 0) (3, 2)", 8, "but n is 8"),
            ("n = 8\n92", 6, "but n is 6"),
            (&log(6), 4, "but n is 4"),
        ],
    );
    expect(
        Wrong,
        &[(&format!("n = 8\n{}", log(7)), 0, "never tries the first column, or the last"), (greedy, 8, "the log ends")],
    );
    expect(
        Right,
        &[
            (greedy, 5, ""),
            (&(log(4) + TWO), 0, ""),
            (&(log(4) + &log(5)), 4, ""),
            ("[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]\n2 solutions", 4, ""),
            ("[2, 4, 1, 3, 0, 0, 0, 0]", 4, ""),
            ("[None, 2, 4, 1, 3]", 4, ""),
            ("0", 1, ""),
        ],
    );
}

#[test]
fn boards_of_several_sizes_all_count() {
    expect(
        Right,
        &[
            (&format!("{TWO}{SIX}"), 0, "The boards of 4×4 are solutions too."),
            (&format!("{TWO}2 solutions\n{SIX}4 solutions"), 4, ""),
            (&format!("n = 1\nQ\nn = 2\nNo solution\nn = 3\nNo solution\nn = 4\n{GRID}"), 0, ""),
            ("[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n[[\"Q\"]]", 0, ""),
            ("(0,1) (1,3) (2,0) (3,2)\n(0,0) (1,2) (2,4) (3,1) (4,3)", 5, ""),
        ],
    );
    expect(Wrong, &[(&format!("{TWO}[1, 3, 2, 0]\n{SIX}"), 0, "Board 3")]);
    expect(Asks, &[("[[1, 3, 0, 2], [2, 0, 3, 1], [1, 3, 5, 0, 2, 4]]", 0, "line 1")]);
}

#[test]
fn a_crash_is_the_headline() {
    let java =
        "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 4\n\tat Q.safe(Q.java:12)\n[0]\n";
    let python = "Traceback (most recent call last):\n  File \"q.py\", line 9, in solve\nRecursionError: maximum recursion depth";
    for crash in
        [java, python, "Aborted", "Killed", "zsh: bus error  ./a.out", "[1]    412 segmentation fault  ./queens"]
    {
        for before in [TWO, "place 0 0\nplace 1 2\n", "2\n", ""] {
            let verdict = at_size(&format!("{before}{crash}"), 4);
            assert!(
                !verdict.is_fine()
                    && verdict.to_text().starts_with("Your program crashed: ")
                    && ids(&verdict).is_empty()
            );
        }
    }
    expect(
        Asks,
        &[
            (java, 0, "An index out of range"),
            (python, 0, "crashed: “RecursionError: maximum recursion depth”. Endless"),
        ],
    );
}

#[test]
fn what_is_not_understood_bars_right_if_it_may_matter() {
    let after = |lines: &[&str], words| Vec::from_iter(lines.iter().map(|line| (format!("{TWO}{line}"), words)));
    let errors = [
        "Process returned 139 (0x8B)",
        "exit status 2",
        "[Done] exited with code=1 in 0.1 seconds",
        "Speicherzugriffsfehler",
        "something failed",
    ];
    let harmless =
        ["Done", "Process finished with exit code 0", "Failed attempts: 12", "Press any key to continue . . ."];
    let boards = ["[2, 0, 3]", "0 2 oops 1"];
    for (outcome, cases) in [
        (Asks, after(&errors, "may be an error")),
        (Right, after(&harmless, "Line 3 was not read")),
        (Asks, after(&boards, "line 3")),
    ] {
        expect(outcome, &Vec::from_iter(cases.iter().map(|(text, words)| (text.as_str(), 0, *words))));
    }
    expect(
        Asks,
        &[
            (&format!("{GRID}\n..Q.\nQ..\n...Q\n.Q.."), 0, "line 7 has a row of 3 squares"),
            (&format!("{GRID}\n..Q.\nQ...\n...Q"), 0, "line 6"),
            (&(Solver::plain(4).log(MOVE_STYLES[7]) + "....\n....\n....\n...."), 0, "line 81"),
            ("Solution: [1, 3, 0, 2]\nUsed: [1, 1, 1, 2]", 0, "line 2"),
        ],
    );
    expect(Right, &[(&format!("*** Solution ***\n-*-*-*-*-\n  0 1 2 3\n{GRID}Scores: [22, 24, 28]"), 0, "")]);
}

#[test]
fn what_is_no_output_is_named_for_what_it_is() {
    let png = String::from_utf8_lossy(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x02 1\n0\x08\x06");
    expect(
        Asks,
        &[
            (
                "#include <iostream>\nint cols[8] = {0};\nint main() {\n  solve(0);\n  return 0;\n}\n",
                0,
                "line 1 is part of a program",
            ),
            ("def solve(row):\n    board = [0, 0, 0, 0]\n    return 0\n", 0, "line 1 is part of a program"),
            (&png, 0, "this is not text"),
            (" \n", 0, "the input is empty"),
            ("it works on my machine", 8, "no board was found"),
            (&format!("{:?}", Vec::from_iter(0..1_000_001)), 0, "limit of 1,000,000 columns"),
        ],
    );
    expect(Wrong, &[("def solve(n):\n    return boards\n\n[1, 3, 2, 0]", 0, "Board 1, on line 4")]);
}
