use proptest::prelude::*;

use super::*;
use crate::{
    puzzle::solutions::Selection,
    puzzle::write::{Format, ListWriter},
    testing::{queens, seeded},
    words::{Lang, keyword::Keyword},
};

const FIRST: &str = "b4 d3 a2 c1";
const BOTH: &str = "b4 d3 a2 c1; c4 a3 d2 b1";

fn read_all(text: &str, orientation: Orientation) -> Result<Readings, ReadError> {
    let mut reader = Reader::new(plain_text(text.to_owned().into()), orientation, None, Hints::default());
    std::iter::repeat_with(|| reader.work()).flatten().next().unwrap()
}

fn read_as(text: &str, orientation: Orientation) -> Result<Reading, ReadError> {
    read_all(text, orientation)?.first()
}

fn read(text: &str) -> Result<Reading, ReadError> {
    read_as(text, Orientation::default())
}

fn left_out(text: &str) -> Vec<u32> {
    read_all(text, Orientation::default()).unwrap().left_out
}

fn names(reading: &Reading) -> String {
    reading.boards.iter().map(|(_, board)| board.to_string()).collect::<Vec<_>>().join("; ")
}

/// Each text gives these boards, with no line left out.
fn all_read(expected: &str, texts: &[&str]) {
    let outcome = |text: &&str| read(text).map(|reading| (names(&reading), left_out(text)));
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, outcome(text)))
        .filter(|(_, got)| *got != Ok((expected.to_owned(), vec![])))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn grids_in_any_marks_and_frames() {
    all_read(
        FIRST,
        &[
            "[[['.','Q','.','.'],['.','.','.','Q'],['Q','.','.','.'],['.','.','Q','.']]]",
            "[“.Q..”,  // first\n “…Q”,\n “Q…”,\n “..Q.”]",
            "| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |\n",
            "· ♕ · ·\r\n· · · ♕\r\n♕ · · ·\r\n· · ♕ ·\r\n",
            "\u{feff}- X - -\r- - - X\rX - - -\r- - X -",
            "* Q * *\n\n* * * Q\n\nQ * * *\n\n* * Q *",
            "O X O O\nO O O X\n\nX O O O\nO O X O",
            "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
            "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n+---+---+---+---+\n| Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   |\n+---+---+---+---+",
            "  ┌─┬─┬─┬─┐\n4 │ │♛│ │ │\n3 │ │ │ │♛│\n2 │♛│ │ │ │\n1 │ │ │♛│ │\n  └─┴─┴─┴─┘\n   a b c d",
            "| | a | b | c | d |\n|---|:-:|---|---|---|\n| 4 | | Q | | |\n| 3 | | | | Q |\n| 2 | Q | | | |\n| 1 | | | Q | |",
            " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
            "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######",
            "-Q--\n---Q\nQ---\n--Q-\n----",
            "|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
            "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
            "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .",
            "Row 0: - Q - -\nRow 1: - - - Q\nRow 2: Q - - -\nRow 3: - - Q -",
            "[[' ', 'Q', ' ', ' '], [' ', ' ', ' ', 'Q'], ['Q', ' ', ' ', ' '], [' ', ' ', 'Q', ' ']]",
            "[' Q  ', '   Q', 'Q   ', '  Q ']",
            "['. Q . .', '. . . Q', 'Q . . .', '. . Q .']",
            ",Q,,\n,,,Q\nQ,,,\n,,Q,",
            "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t",
            ". \u{1b}[1;31mQ\u{1b}[0m . .\n. . . \u{1b}[31mQ\u{1b}[0m\nQ . . .\n. . Q .",
            "2026-12-25 10:00:01,123 - INFO - . Q . .\n2026-12-25 10:00:01,124 - INFO - . . . Q\n2026-12-25 10:00:01,124 - INFO - Q . . .\n2026-12-25 10:00:01,125 - INFO - . . Q .",
            "*\tQ1\t*\t*\n*\t*\t*\tQ2\nQ3\t*\t*\t*\n*\t*\tQ4\t*",
            ". Q. . \n. . . Q\nQ. . . \n. . Q. \n",
            "```\n.Q..  # top\n...Q\nQ...\n..Q.\n```\nTook 0.001 s",
        ],
    );
    all_read(
        BOTH,
        &[
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
            "Solution #10:\n.Q..\n...Q\nQ...\n..Q.\nSolution #11:\n..Q.\nQ...\n...Q\n.Q..",
            ". Q . .     . . Q .\n. . . Q     Q . . .\nQ . . .     . . . Q\n. . Q .     . Q . .\n",
            "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
            "[[.Q.. ...Q Q... ..Q.] [..Q. Q... ...Q .Q..]]",
            "4-Queens\n\nSolution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\nSolution 2:\n. . Q .\nQ . . .\n. . . Q\n. Q . .\nFound 2 solutions\n",
            "*** Solving... ***\n- Q - -\n- - - Q\nQ - - -\n- - Q -\n----\n- - Q -\nQ - - -\n- - - Q\n- Q - -\n----\n2",
        ],
    );
}

#[test]
fn matrices_as_each_language_prints_them() {
    all_read(
        FIRST,
        &[
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
            "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0",
            "0100\n0001\n1000\n0010",
            "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
            "array([[False,  True, False, False],\n [False, False, False,  True],\n [ True, False, False, False],\n [False, False,  True, False]])",
            "     [,1] [,2] [,3] [,4]\n[1,]    0    1    0    0\n[2,]    0    0    0    1\n[3,]    1    0    0    0\n[4,]    0    0    1    0",
            "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n3  0  0  1  0",
            "board = [0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
            "0;1;0;0\n0;0;0;1\n1;0;0;0\n0;0;1;0",
            "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0",
            ". 1 . .\n. . . 1\n1 . . .\n. . 1 .",
        ],
    );
}

#[test]
fn matrices_may_number_their_queens_in_any_order() {
    let by_row = "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n";
    let by_column = "[[0, 0, 3, 0], [1, 0, 0, 0], [0, 0, 0, 4], [0, 2, 0, 0]]";
    all_read(BOTH, &[&format!("Solution 1\n{by_row}\nSolution 2\n{by_column}")]);
    assert_eq!(read(by_row).unwrap().form, Form::NumberedGrid);
    all_read(FIRST, &[". 1 . .\n. . . 2\n3 . . .\n. . 4 .", "-1 0 -1 -1\n-1 -1 -1 1\n2 -1 -1 -1\n-1 -1 3 -1"]);
    all_read("b4 d3 a2", &["0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 0 0"]);
    all_read("a4 c4 d2 b1", &["1 0 3 0\n0 0 0 0\n0 0 0 4\n0 2 0 0"]);
    all_read("a4; b4; c4; d4", &["0 -1 -1 -1\n1 -1 -1 -1\n2 -1 -1 -1\n3 -1 -1 -1"]);
    // Lists of columns can be mostly zeros too.
    let lists = read("0 0 0 2\n0 0 0 3\n0 0 2 0\n0 0 3 0").unwrap();
    assert_eq!(lists.boards.len(), 4);
}

#[test]
fn lists_of_columns() {
    all_read(
        BOTH,
        &[
            "[1, 3, 0, 2]\n[2, 0, 3, 1]\n",
            "2413\n3142\n",
            "row0,row1,row2,row3,id\n1,3,0,2,1\n2,0,3,1,2\n",
            "［１，３，０，２］\n解２：２　０　３　１",
            "2413\n3142\n2\n",
            "found[0] = 1 3 0 2\nfound[1] = 2, 0, 3, 1",
            "q = [2, 4, 1, 3];\n----------\nq = [3, 1, 4, 2];\n----------\n==========\n",
            "[2 4 1 3 ] [3 1 4 2 ]",
            "?- queens(4, Qs).\nQs = [2, 4, 1, 3] ;\nQs = [3, 1, 4, 2] ;\nfalse.",
            "n = 4\nSolution 1: 1 3 0 2\nSolution #2 - 2 0 3 1\nTook 1523 ms",
            "1. 1 3 0 2\n2. 2 0 3 1",
            "1) (1, 3, 0, 2)\n2) (2, 0, 3, 1)",
            "id,first,second,third,fourth\n1,1,3,0,2\n2,2,0,3,1",
            "- 1 3 0 2 True\n- 2 0 3 1 True",
            "[\n  [\n    1,\n    3,\n    0,\n    2\n  ],\n  [\n    2,\n    0,\n    3,\n    1\n  ]\n]",
            "[[np.int64(1), np.int64(3), np.int64(0), np.int64(2)], [np.int64(2), np.int64(0), np.int64(3), np.int64(1)]]",
            "[1] 2 4 1 3\n[1] 3 1 4 2",
            "2-4-1-3\n3-1-4-2",
            "│ (index) │ 0 │ 1 │ 2 │ 3 │\n│ 0 │ 1 │ 3 │ 0 │ 2 │\n│ 1 │ 2 │ 0 │ 3 │ 1 │",
            "1\n3\n0\n2\n\n2\n0\n3\n1\n",
            "Queen goes in: 2\nQueen goes in: 4\nQueen goes in: 1\nQueen goes in: 3\nQueen goes in: 3\nQueen goes in: 1\nQueen goes in: 4\nQueen goes in: 2",
            "1 3 0 2 2 0 3 1",
            "[\"1\",\"3\",\"0\",\"2\"]\n\"2 0 3 1\"",
        ],
    );
    all_read("a8 e7 h6 f5 c4 g3 b2 d1", &["1 5 8 6 3 7 2 4", "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1"]);
    all_read(
        "b4 d3",
        &[
            "[1, 3, -1, -1]",
            "[1, 3, None, None]",
            "[ 1, 3, undefined, <1 empty item> ]",
            "[1] 2 4 NA NA",
            "[2,4,_1234,_G7]",
            "_ Q _ _\n_ _ _ Q\n_ _ _ _\n_ _ _ _\n",
        ],
    );
    all_read("a4 a3 a2 a1; a4 a3 a2 a1", &["[[0, 0, 0, 0], [0, 0, 0, 0]]"]);
    all_read("", &["[[\"....\",\"....\",\"....\",\"....\"]]"]);
}

#[test]
fn pairs_and_squares() {
    all_read(
        FIRST,
        &[
            "[[0, 1], [1, 3], [2, 0], [3, 2]]",
            "A2, B4, C1, D3",
            "{'Q1': 2, 'Q2': 4, 'Q3': 1, 'Q4': 3}",
            "2 -> 4 -> 1 -> 3",
            "x_1 = 2\nx_2 = 4\nx_3 = 1\nx_4 = 3",
            "q[0] = 2\nq[1] = 4\nq[2] = 1\nq[3] = 3",
            "[Q₃ = 2, Q₁ = 3, Q₀ = 1, Q₂ = 0]",
            "queen0: 1, queen1: 3, queen2: 0, queen3: 2",
            "q(1) = 2\nq(2) = 4\nq(3) = 1\nq(4) = 3",
            "Q_0=1 Q_1=3 Q_2=0 Q_3=2",
            "0-1 1-3 2-0 3-2",
            "R0 C1\nR1 C3\nR2 C0\nR3 C2\n",
            "r1 c2 r2 c4 r3 c1 r4 c3",
            "row,col\n0,1\n1,3\n\n2,0\n3,2\n",
            "Qb4 Qd3 Qa2 Qc1.",
            "Solver v2\n\nb4 d3 a2 c1",
            "Answer: 1\nqueen(1,2) queen(2,4) queen(3,1) queen(4,3)\nSATISFIABLE",
            "{0: 1, 1: 3, 2: 0, 3: 2}",
            "0,1 1,3 2,0 3,2",
            "q[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2",
            "x[1]=2 x[2]=4 x[3]=1 x[4]=3",
            "Q1: 2\nQ2: 4\nQ3: 1\nQ4: 3",
            "Q0=1, Q1=3, Q2=0, Q3=2",
            "Q1 (0,1)\nQ2 (1,3)\nQ3 (2,0)\nQ4 (3,2)",
            "S = [1/2, 2/4, 3/1, 4/3] ;",
            "S = [1-2,2-4,3-1,4-3]",
            "Queen 1 -> column 2\nQueen 2 -> column 4\nQueen 3 -> column 1\nQueen 4 -> column 3",
            "[{\"row\":0,\"col\":1},{\"row\":1,\"col\":3},{\"row\":2,\"col\":0},{\"row\":3,\"col\":2}]",
            "Queen 1: row 1, column 2\nQueen 2: row 2, column 4\nQueen 3: row 3, column 1\nQueen 4: row 4, column 3",
            "Q1: b4\nQ2: d3\nQ3: a2\nQ4: c1",
            "Row 0 -> Column 1\nRow 1 -> Column 3\nRow 2 -> Column 0\nRow 3 -> Column 2",
        ],
    );
    all_read(
        BOTH,
        &[
            "[[(0, 1), (1, 3), (2, 0), (3, 2)], [(0, 2), (1, 0), (2, 3), (3, 1)]]",
            "0 1\n1 3\n2 0\n3 2\n0 2\n1 0\n2 3\n3 1",
            "Solution 1\n(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)\nSolution 2\n(1, 3)\n(2, 1)\n(3, 4)\n(4, 2)",
            "[[\"b4\",\"d3\",\"a2\",\"c1\"],[\"c4\",\"a3\",\"d2\",\"b1\"]]",
        ],
    );
}

#[test]
fn labelled_coordinates_come_in_either_order() {
    // No flip or turn of this board gives it back, so a swap or a wrong pairing would show.
    let columns = [0, 4, 7, 5, 2, 6, 1, 3];
    for (form, between) in [
        ("row=% col=@", " "),
        ("col=@ row=%", " "),
        ("column @, row %", "\n"),
        ("Queen 1: col @, row %", "\n"),
        ("Queen 1 x=@ y=%", "\n"),
        ("{\"col\":@,\"row\":%}", ","),
        ("{\n  \"row\": %,\n  \"col\": @\n}", ",\n"),
        ("{\n  \"col\": @,\n  \"row\": %\n}", ",\n"),
        ("{ x: @, y: % }", ", "),
        ("Point { y: %, x: @ }", ", "),
        ("java.awt.Point[x=@,y=%]", "\n"),
        ("Queen(r=%, c=@)", ", "),
        ("(x, y) = (@, %)", "\n"),
        ("(y, x) = (%, @)", "\n"),
        ("Queen at (col, row) = (@, %)", "\n"),
    ] {
        let queens: Vec<_> = (0..)
            .zip(columns)
            .map(|(row, col)| form.replace('%', &format!("{row}")).replace('@', &format!("{col}")))
            .collect();
        all_read("a8 e7 h6 f5 c4 g3 b2 d1", &[&queens.join(between)]);
    }
}

#[test]
fn a_heading_says_which_number_of_a_pair_is_the_column() {
    let by_column = "col,row\n1,0\n3,1\n0,2\n2,3";
    all_read(
        FIRST,
        &[
            by_column,
            "Solution 1 (x, y): [(1, 0), (3, 1), (0, 2), (2, 3)]",
            "Column\tRow\n2\t1\n4\t2\n1\t3\n3\t4",
            "| x | y |\n|---|---|\n| 1 | 0 |\n| 3 | 1 |\n| 0 | 2 |\n| 2 | 3 |",
            "│ (index) │ col │ row │\n│ 0 │ 1 │ 0 │\n│ 1 │ 3 │ 1 │\n│ 2 │ 0 │ 2 │\n│ 3 │ 2 │ 3 │",
            "None share a column, row or diagonal\n(0, 1) (1, 3) (2, 0) (3, 2)",
        ],
    );
    all_read(BOTH, &["solution,row,col\n1,0,1\n1,1,3\n1,2,0\n1,3,2\n2,0,2\n2,1,0\n2,2,3\n2,3,1"]);
    assert_eq!(read(by_column).unwrap().form, Form::PairsColumnFirst);
}

#[test]
fn a_wrapped_list_may_follow_its_number() {
    all_read(BOTH, &["1 [\n  1, 3,\n  0, 2\n]\n2 [\n  2, 0,\n  3, 1\n]"]);
}

#[test]
fn every_format_that_is_written_reads_back() {
    for (n, most) in [(4, 2), (5, 10), (6, 4), (8, 92), (11, 1200), (17, 3), (27, 1)] {
        let solutions: Vec<_> = Selection::containing(queens(n, "")).solutions().take(most).collect();
        for &(_, format) in Format::WORDS {
            let mut writer = ListWriter::new(format, solutions[0].size());
            let text = writer.opening()
                + &solutions.iter().map(|board| writer.entry(board)).collect::<String>()
                + &writer.closing(false);
            for (text, expected) in [(text, &solutions[..]), (format.text_of(&solutions[0]), &solutions[..1])] {
                let reading = read(&text).unwrap_or_else(|reason| panic!("{format:?} at {n}: {reason}"));
                assert!(
                    reading.boards.iter().map(|(_, board)| board).eq(expected.iter().copied()),
                    "{format:?} at {n}"
                );
                assert_eq!(left_out(&text), [0; 0], "{format:?} at {n}");
            }
        }
    }
}

#[test]
fn the_reading_is_told_and_can_be_switched() {
    let told = |base, transpose, flip| {
        let orientation = Orientation { base, transpose, flip };
        let reading = read_as("[1, 2, 1, 3]", orientation).unwrap();
        (names(&reading), reading.account(orientation).sentence(Lang::ENGLISH))
    };
    let account = "Read 1 board of 4×4, as a list of columns, counting from 0, top row first.";
    assert_eq!(told(None, false, false), ("b4 c3 b2 d1".to_owned(), account.to_owned()));
    assert_eq!(told(Some(1), false, false).0, "a4 b3 a2 c1");
    assert_eq!(told(None, true, false).0, "a3 c3 b2 d1");
    assert_eq!(told(None, false, true).0, "d4 b3 c2 b1");
}

#[test]
fn a_line_that_looks_like_part_of_a_board_is_never_dropped_in_silence() {
    assert_eq!(left_out("[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\nb4 d3"), [6]);
    assert_eq!(left_out("1 3 0 2\n0 2 oops 1\n2 0 3 1"), [2]);
    assert_eq!(left_out("1 3 0 2\n2 0 3 1\n2 0 3"), [3]);
    assert_eq!(left_out("1 3 0 2\n[0, 2]\n2 0 3 1"), [2]);
    assert_eq!(left_out("1302\n2031\n20311"), [3]);
}

#[test]
fn any_symbol_or_bracket_may_draw_a_square() {
    let drawn = |cell: &dyn Fn(bool) -> String| {
        [1, 3, 0, 2].map(|queen| (0..4).map(|col| cell(col == queen)).collect::<String>()).join("\n")
    };
    for empty in "E=:▢口?/%&$^!z\\".chars() {
        for gap in ["", " ", "\t"] {
            all_read(FIRST, &[&drawn(&|is_queen| format!("{}{gap}", if is_queen { 'Q' } else { empty }))]);
        }
    }
    for [queen, empty] in [
        ["[1]", "[0]"],
        ["(Q) ", "( ) "],
        ["[ Q ]", "[   ]"],
        ["{*}", "{.}"],
        ["R ", "- "],
        ["1.000e+00 ", "0.000e+00 "],
        ["1.0 ", "0.0 "],
    ] {
        all_read(FIRST, &[&drawn(&|is_queen| if is_queen { queen } else { empty }.to_owned())]);
    }
}

#[test]
fn framed_boards_may_stand_side_by_side() {
    let rule = "+-+-+-+-+   +-+-+-+-+\n";
    let rows = "| |Q| | |   | | |Q| |\n| | | |Q|   |Q| | | |\n|Q| | | |   | | | |Q|\n| | |Q| |   | |Q| | |\n";
    all_read(
        BOTH,
        &[
            rows,
            &(rule.to_owned() + &rows.replace('\n', &format!("\n{rule}"))),
            "|.Q..|  |..Q.|\n|...Q|  |Q...|\n|Q...|  |...Q|\n|..Q.|  |.Q..|",
            "| . Q . . |  | . . Q . |\n| . . . Q |  | Q . . . |\n| Q . . . |  | . . . Q |\n| . . Q . |  | . Q . . |",
            ".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..",
        ],
    );
}

#[test]
fn unreadable_text_gets_its_line_and_the_reason() {
    let wide = format!("{:?}", Vec::from_iter(0..40));
    let cases = [
        (".Q..\n...Q\nQ..\n..Q.\n", "line 3 has a row of 3 squares"),
        (".Q..\n...Q\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..", "starts on line 1 has 3 rows"),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0", "starts on line 1 has 3 rows"),
        ("{\"x\": [1, 3, 0, 2], \"y\": [0, 1, 2, 3]}", "line 1 gives rows and columns in two lists"),
        ("Rows: 1 2 3 4\nCols: 2 4 1 3", "line 2 gives rows and columns in two lists"),
        ("  Q    \n      Q\nQ      \n    Q  \n", "as if blanks stood for the others"),
        ("  Q   .\n.   . Q\nQ .   .\n.   Q  \n", "has a row of"),
        (".\n12:00:0012:00:00…,0", "no board was found"),
        ("Q1 b4\nQ2 d3\nQ3 a2\nQ4 c1", "Put a colon after each"),
        ("024681013579", "line 1 has 12 digits with nothing between them"),
        ("[ [ [Object], [Object] ] ]", "line 1 has [Object] in place of"),
        ("1 3 0 2\n2 0 4 1", "line 2 a column 4"),
        ("1 3 0 2\n0 2 -858993460 1", "line 2 has a column that is off a 4×4 board, whose columns are 0 to 3"),
        ("1 3 0 2\n0 2 32767 1", "line 2 has a column that is off a 4×4 board, whose columns are 0 to 3"),
        ("[[1,3,0,2],\n[],\n[2,0,3,1]]", "line 2 has an empty list"),
        ("Qs = [1, 3, 6, 8, 2, 4, 9, 7, 5|...] .", "line 1 is cut short"),
        ("[\n[ 1, 3, 0, 2 ],\n... 252 more items\n]", "line 3 is cut short"),
        ("1 3 0 7", "line 1 has a column that is off a 4×4 board, whose columns are 0 to 3"),
        ("0 4 7 5 2 6 1", "may each be a number short"),
        ("-- Q1 -- --\n-- -- -- Q2\nQ3 -- -- --\n-- -- Q4 --", "seem to name queens"),
        ("1Q2/3Q/Q2/2Q1", "line 1 has a row of 3 squares"),
        (&wide, "40×40 board"),
        (&"2413\n".repeat(MOST_BOARDS + 1), "limit of 1,000,000 boards"),
        ("it works on my machine\n", "no board was found"),
        ("Error 404 in v2\n-----\nTotal: 14200", "no board was found"),
    ];
    for (text, expected) in cases {
        let reason = read(text).map(|reading| names(&reading)).unwrap_err().to_string();
        assert!(reason.contains(expected), "{text}: {reason}");
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn no_text_causes_a_panic(
        text in r#"([0-9]{1,2}|[01]{1,5}|[Q.]{1,4}|[ ,\n]|[ ,\n]|[a-e][1-5]|[\[\](){}|"':;/#*X…\r\t-]|row|col|[xy]|None|Q[0-9]|q\[[0-9]\]|=|12:00:00|\PC){0,40}"#,
        base in prop::option::of(0..3_u8),
    ) {
        if let Ok(reading) = read_as(&text, Orientation { base, transpose: true, flip: true }) {
            let size = reading.boards.size();
            prop_assert!(reading.boards.iter().all(|(_, board)| board.size() == size));
        }
    }
}
