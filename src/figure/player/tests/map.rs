use std::{collections::BTreeMap, ops::Range};

use super::*;
use crate::figure::views::MARGIN;

/// Of the bars, in pixels.
const ACROSS: usize = (WIDTH - 2 * MARGIN) as usize;
/// How far from its step a thing may be drawn, in pixels.
const SLACK: usize = 3;
/// With more rows under a queen, a plain search takes too long to tell whether she leads to a solution.
const MOST_ROWS_TRIED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Colour {
    Blank,
    Grey,
    Gold,
}

fn unpinned(n: u8) -> Board {
    pinned(n, &[], 0, false)
}

/// The numbers of each piece of the map's path of this class.
fn pieces(map: &Drawing, class: &str) -> Vec<Vec<i32>> {
    let shape = part(map, "bars").unwrap().shapes.iter().find(|shape| shape.class == class).unwrap();
    let Form::Path(path) = &shape.form else { panic!("{class} is no path") };
    let numbers = |piece: &str| piece.split([' ', 'h', 'v', 'z']).filter_map(|number| number.parse().ok()).collect();
    path.split('M').skip(1).map(numbers).collect()
}

/// The colour of each pixel along each row that has a bar. A bar takes in the gap after it.
fn rows(map: &Drawing) -> Vec<Vec<Colour>> {
    let mut rows = BTreeMap::new();
    for (class, colour) in [("bars-without-solution", Colour::Grey), ("bars-with-solution", Colour::Gold)] {
        for bar in pieces(map, class) {
            let row = rows.entry(bar[1]).or_insert_with(|| vec![Colour::Blank; ACROSS]);
            let (left, right) = (bar[0].max(0) as usize, (bar[0] + bar[2] + 1).max(0) as usize);
            row.iter_mut().take(right).skip(left).for_each(|pixel| *pixel = colour);
        }
    }
    rows.into_values().collect()
}

fn check(board: &Board, from: usize, length: usize) {
    let (moments, from, range) = range(board, from, length);
    let map = drawing(board, &format!("view=map&{range}")).unwrap();
    let (moments, depth) = (&moments[from..], board.open_lines().len());
    let steps_near = |x: usize| -> Range<usize> {
        x.saturating_sub(SLACK) * moments.len() / ACROSS..((x + SLACK) * moments.len() / ACROSS + 1).min(moments.len())
    };

    let mut has_solution = BTreeMap::new();
    let mut can_be = |colour, moment: &Moment, row: usize| match moment.placed.get(..=row) {
        None => colour == Colour::Blank,
        Some(_) if depth - row - 1 > MOST_ROWS_TRIED => colour != Colour::Blank,
        Some(queens) => {
            let is_gold = has_solution.entry(queens.to_vec()).or_insert_with(|| !board.solutions(queens, 1).is_empty());
            colour == if *is_gold { Colour::Gold } else { Colour::Grey }
        }
    };
    let mut rows = rows(&map);
    rows.resize(depth, vec![Colour::Blank; ACROSS]);
    for (row, pixels) in rows.iter().enumerate() {
        for (x, &colour) in pixels.iter().enumerate() {
            let is_right = moments[steps_near(x)].iter().any(|moment| can_be(colour, moment, row));
            assert!(is_right, "{board:?}, {range}: row {row} is {colour:?} at {x}");
        }
    }

    let dots = Vec::from_iter(pieces(&map, "solution-dots").iter().map(|dot| steps_near(dot[0] as usize)));
    let solutions = Vec::from_iter((0..moments.len()).filter(|&step| moments[step].event == Event::Solution));
    assert!(solutions.iter().all(|step| dots.iter().any(|dot| dot.contains(step))), "{range}: a dot is missing");
    assert!(dots.iter().all(|dot| solutions.iter().any(|step| dot.contains(step))), "{range}: a dot is false");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_pixel_and_dot_is_true_of_a_step_there(
        board in any_board(),
        from in prop_oneof![Just(0), 0..100_000_usize],
        length in prop_oneof![0..1500_usize, 0..200_000_usize],
    ) {
        check(&board, from, length);
    }
}

#[test]
fn a_queen_is_gold_for_a_solution_outside_the_range() {
    // The first solution is at step 21,625.
    for from in [0, 21_524, 21_525, 21_625, 21_626, 30_000] {
        check(&unpinned(15), from, 100);
    }
}

#[test]
fn a_long_range_is_drawn_to_its_end() {
    check(&unpinned(15), 0, 1_000_000);
    let rows = rows(&drawing(&unpinned(32), "view=map&to=100000000").unwrap());
    // The first solution is at step 2.9 billion. It has the first queen of these steps, and none of the 16th.
    assert!(rows[0][SLACK..].iter().all(|&colour| colour == Colour::Gold));
    assert!(rows[15][SLACK..].iter().all(|&colour| colour == Colour::Grey));
}

#[test]
fn the_map_under_a_board_covers_its_range_too() {
    let map = shown(&unpinned(15), "to=1000000").0.map();
    assert_eq!((map.window, map.samples.last().unwrap().step), (0..1_000_001, 1_000_000));
}

#[test]
fn a_range_with_no_end_in_reach_is_not_walked() {
    assert_eq!(drawing(&unpinned(32), "view=map&to=9000000000000"), Err(vec![Problem::LongMap]));
    let map = shown(&unpinned(32), "to=9000000000000").0.map();
    assert!(map.samples.last().unwrap().step + 1 >= map.window.end);
}
