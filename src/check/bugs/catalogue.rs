//! The known bugs.

use super::variant::{RIGHT, Undo, Variant, in_line, on_diagonal};

pub(crate) struct Bug {
    pub(crate) id: &'static str,
    pub(crate) solver: &'static str,
    pub(crate) behaviour: Behaviour,
    /// In Python, for each variant. The last serves for the rest.
    pub(crate) faulty_code: &'static [&'static str],
    pub(crate) right_code: &'static str,
}

pub(crate) enum Behaviour {
    /// The ways in which people write it.
    Searches(&'static [Variant]),
    /// It searches rightly, and prints each solution this many times, given n.
    Repeats(fn(u8) -> u64),
    /// It searches rightly, and prints the same board for each solution.
    PrintsOneBoard,
    /// It searches rightly, and prints the first solution.
    Stops,
}

const TEST: &str = "if c == col or abs(c - col) == row - r:";
const EARLIER_ROWS: &str = "for r in range(row):";

pub(crate) static BUGS: [Bug; 18] = [
    Bug {
        id: "never-undone",
        solver: msg!("a solver that never clears a queen’s marks when it takes her back"),
        // In sets of lines, or on a board whose test looks only upwards.
        behaviour: Behaviour::Searches(&[
            Variant { undo: Undo::Never, ..RIGHT },
            Variant {
                undo: Undo::Never,
                attacks: |queen, square| queen.row < square.row && in_line(queen, square),
                ..RIGHT
            },
        ]),
        faulty_code: &["place(row, col)\nsolve(row + 1)"],
        right_code: "place(row, col)\nsolve(row + 1)\nremove(row, col)",
    },
    Bug {
        id: "gives-up-early",
        solver: msg!("a solver that returns after the first safe square, whatever came of it,"),
        behaviour: Behaviour::Searches(&[Variant { gives_up: true, ..RIGHT }]),
        faulty_code: &["return solve(row + 1)"],
        right_code: "if solve(row + 1): return True",
    },
    Bug {
        id: "tests-itself",
        solver: msg!("a solver that places a queen before its test, and finds her attacking herself,"),
        behaviour: Behaviour::Searches(&[Variant { tries: |square, _| square.row == 0, ..RIGHT }]),
        faulty_code: &["for r in range(row + 1):"],
        right_code: EARLIER_ROWS,
    },
    Bug {
        id: "partly-undone",
        solver: msg!("a solver that leaves one of a queen’s three lines marked when it takes her back"),
        behaviour: Behaviour::Searches(&[
            Variant { undo: Undo::AllButLine(|square| square.row + square.col), ..RIGHT },
            Variant { undo: Undo::AllButLine(|square| square.row - square.col), ..RIGHT },
            Variant { undo: Undo::AllButLine(|square| square.col), ..RIGHT },
        ]),
        faulty_code: &[
            "cols.remove(col)\ndifferences.remove(row - col)",
            "cols.remove(col)\nsums.remove(row + col)",
            "sums.remove(row + col)\ndifferences.remove(row - col)",
        ],
        right_code: "cols.remove(col)\nsums.remove(row + col)\ndifferences.remove(row - col)",
    },
    Bug {
        id: "one-diagonal",
        solver: msg!("a solver that tests only one direction of diagonal"),
        behaviour: Behaviour::Searches(&[
            Variant {
                attacks: |queen, square| queen.col == square.col || queen.row - queen.col == square.row - square.col,
                ..RIGHT
            },
            Variant {
                attacks: |queen, square| queen.col == square.col || queen.row + queen.col == square.row + square.col,
                ..RIGHT
            },
        ]),
        faulty_code: &["if c == col or col - c == row - r:", "if c == col or c - col == row - r:"],
        right_code: TEST,
    },
    Bug {
        id: "skips-first-row",
        solver: msg!("a solver that leaves the first row out of its test"),
        behaviour: Behaviour::Searches(&[Variant {
            attacks: |queen, square| queen.row > 0 && in_line(queen, square),
            ..RIGHT
        }]),
        faulty_code: &["for r in range(1, row):"],
        right_code: EARLIER_ROWS,
    },
    Bug {
        id: "skips-previous-row",
        solver: msg!("a solver that leaves the row just above out of its test"),
        behaviour: Behaviour::Searches(&[Variant {
            attacks: |queen, square| queen.row + 1 < square.row && in_line(queen, square),
            ..RIGHT
        }]),
        faulty_code: &["for r in range(row - 1):"],
        right_code: EARLIER_ROWS,
    },
    Bug {
        id: "no-column-test",
        solver: msg!("a solver that tests only diagonals"),
        behaviour: Behaviour::Searches(&[Variant { attacks: on_diagonal, ..RIGHT }]),
        faulty_code: &["if abs(c - col) == row - r:"],
        right_code: TEST,
    },
    Bug {
        id: "neighbours-only",
        solver: msg!("a solver that tests diagonals only against the row just above"),
        // The diagonals alone, or the columns too.
        behaviour: Behaviour::Searches(&[
            Variant {
                attacks: |queen, square| {
                    queen.col == square.col || queen.row + 1 == square.row && in_line(queen, square)
                },
                ..RIGHT
            },
            Variant { attacks: |queen, square| queen.row + 1 == square.row && in_line(queen, square), ..RIGHT },
        ]),
        faulty_code: &["if c == col or abs(c - col) == row - r == 1:", "if r == row - 1 and abs(c - col) <= 1:"],
        right_code: TEST,
    },
    Bug {
        id: "no-diagonal-test",
        solver: msg!("a solver that tests only columns"),
        behaviour: Behaviour::Searches(&[Variant { attacks: |queen, square| queen.col == square.col, ..RIGHT }]),
        faulty_code: &["if c == col:"],
        right_code: TEST,
    },
    Bug {
        id: "abs-difference",
        solver: msg!("a solver that files a diagonal under the absolute value of row − column"),
        behaviour: Behaviour::Searches(&[Variant {
            attacks: |queen, square| {
                in_line(queen, square) || (queen.row - queen.col).abs() == (square.row - square.col).abs()
            },
            ..RIGHT
        }]),
        faulty_code: &["differences.add(abs(row - col))"],
        right_code: "differences.add(row - col)",
    },
    Bug {
        id: "undoes-too-much",
        solver: msg!("a solver that frees squares that another queen still attacks, when it takes one back,"),
        // It marks the rows below her, every other row, or her own too.
        behaviour: Behaviour::Searches(&[
            Variant {
                undo: Undo::AllHerSquares,
                attacks: |queen, square| queen.row < square.row && in_line(queen, square),
                ..RIGHT
            },
            Variant { undo: Undo::AllHerSquares, ..RIGHT },
            Variant {
                undo: Undo::AllHerSquares,
                attacks: |queen, square| queen.row == square.row || in_line(queen, square),
                ..RIGHT
            },
        ]),
        faulty_code: &["attacked[r][c] = False  # and True, to mark it"],
        right_code: "attacked[r][c] -= 1  # and += 1, to mark it",
    },
    Bug {
        id: "skips-a-column",
        solver: msg!("a solver that never tries the first column, or the last,"),
        behaviour: Behaviour::Searches(&[
            Variant { tries: |square, last| square.col < last, ..RIGHT },
            Variant { tries: |square, _| square.col > 0, ..RIGHT },
        ]),
        faulty_code: &["for col in range(n - 1):", "for col in range(1, n):"],
        right_code: "for col in range(n):",
    },
    Bug {
        id: "ends-a-row-early",
        solver: msg!("a solver that reports a board while its last row is empty"),
        behaviour: Behaviour::Searches(&[Variant { empty_rows: 1, ..RIGHT }]),
        faulty_code: &["if row == n - 1:"],
        right_code: "if row == n:",
    },
    Bug {
        id: "not-copied",
        solver: msg!("a solver that stores its working board, and not a copy,"),
        behaviour: Behaviour::PrintsOneBoard,
        faulty_code: &["solutions.append(queens)"],
        right_code: "solutions.append(queens.copy())",
    },
    Bug {
        id: "state-survives",
        solver: msg!("a solver that keeps the results of its last call"),
        behaviour: Behaviour::Repeats(|_| 2),
        faulty_code: &["def solve_all(n, solutions=[]):"],
        right_code: "def solve_all(n):\n    solutions = []",
    },
    Bug {
        id: "any-order",
        solver: msg!("a solver that tries every row at every level, and so finds each solution n! times,"),
        behaviour: Behaviour::Repeats(|n| (1..=n).map(u64::from).fold(1, u64::saturating_mul)),
        faulty_code: &["for row in range(n):\n    for col in range(n):"],
        right_code: "row = len(queens)\nfor col in range(n):",
    },
    Bug {
        id: "stops-at-first",
        solver: msg!("a solver that stops at its first solution"),
        behaviour: Behaviour::Stops,
        faulty_code: &["if solve(row + 1): return True"],
        right_code: "solve(row + 1)",
    },
];
