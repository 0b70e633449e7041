use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn what_is_no_output_is_named_for_what_it_is() {
    let java = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 4 out of bounds for length 4\n\tat Queens.safe(Queens.java:12)\n[0]\n";
    let python = "Traceback (most recent call last):\n  File \"q.py\", line 9, in solve\nRecursionError: maximum recursion depth exceeded";
    let png = String::from_utf8_lossy(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x02 1\n0\x08\x06");
    let too_long = format!("{:?}", Vec::from_iter(0..1_000_001));
    let cases = [
        (java, "line 1 is an error message: the program crashed. An index out of range"),
        (python, "Endless recursion"),
        (
            "#include <iostream>\nint cols[8] = {0};\nint main() {\n  solve(0);\n  return 0;\n}\n",
            "line 1 is part of a program",
        ),
        ("def solve(row):\n    board = [0, 0, 0, 0]\n    return 0\n", "line 1 is part of a program"),
        (&png, "this is not text"),
        ("[]", "Give n"),
        ("Found 92 solutions", "Give n"),
        ("place 0 0\nplace 1 2\nplace 2 4\nplace 2 5\n", "does not show the size"),
        ("0 0 1 1\n(0, 1) 5\n(2, 3) 6\n(1, 1) 7\n(0, 2) 8 9\n(3, 2) 4", "cannot be read"),
        (
            "put 3 0\nput 2 2\nput 2 3\nput 1 1\nput 3 1\nput 2 3\nput 1 0\nput 0 2\nput 3 2\nput 2 0\nput 1 3\nput 0 1\nput 3 3\nput 2 0\nput 1 2\nput 2 1\nput 3 3",
            "as in a log of moves",
        ),
        (
            "(1,0) is not safe\n(1,1) is not safe\n(2,0) is not safe\n(2,1) is not safe\n(2,2) is not safe\n(2,0) is not safe",
            "line 1",
        ),
        ("put 0 0\nput 0 1\nput 0 2\nput 0 3\nput 1 2\nput 1 3\nput 1 0\nput 1 2\nput 2 1", "line 1"),
        (&too_long, "limit of 1,000,000 columns"),
    ];
    for (text, expected) in cases {
        let reason = check(text, Orientation::default()).map(|verdict| verdict.reading).unwrap_err().to_string();
        assert!(reason.contains(expected), "{text:.200}: {reason}");
    }
    let other_size = check_at_size("1 3 0 2", Orientation::default(), Size::CHESSBOARD).unwrap_err();
    assert_eq!(other_size.to_string(), "line 1 is of a board of 4×4, but n is 8");
}

#[test]
fn what_comes_before_a_crash_is_judged_and_fails() {
    let verdict = verdict(
        "[1, 3, 0, 2]\nTraceback (most recent call last):\n    cols[4] = 1\nIndexError: list index out of range",
    );
    assert!(!verdict.is_fine() && verdict.distinct == 1);
    assert!(verdict.to_text(false).contains("The program then crashed, on line 2. An index"));
}

#[test]
fn output_under_its_own_code_is_read() {
    assert_eq!(verdict("def solve(n):\n    return boards\n\n[1, 3, 2, 0]").boards().len(), 1);
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_text_causes_a_panic(
        text in r#"(((place|try|undo|row|) ?[0-3] (col )?[0-4]|\[([0-4], |-1, ){0,4}\]|[0-9]{1,3}|[Q.]{1,4}|[0-3] ?[0-9]|IndexError|\PC)\n){0,12}"#,
        n in prop::option::of(1..7_u8),
        base in prop::option::of(0..2_u8),
    ) {
        let orientation = Orientation { base, ..Orientation::default() };
        if let Ok(verdict) = check_with(text, CheckOptions { orientation, n, needs_all: true }) {
            prop_assert!(n.is_none_or(|n| verdict.boards.size().get() == n) && verdict.to_text(true).contains(&verdict.reading));
            if let Some(LogReport { replay, .. }) = verdict.report().log {
                prop_assert_eq!(replay.samples(0..replay.last_step(), 1000).len() as u64, replay.last_step() + 1);
            }
        }
    }
}
