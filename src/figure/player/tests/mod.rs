//! Reads each view's finished drawing, and holds it to a plain walk.

mod map;
mod walk;

use std::ops::RangeInclusive;

use proptest::{collection::vec, prelude::*};

use self::walk::{Board, Event, Moment};
use crate::{
    figure::drawing::{
        board::small_board,
        parts::{Drawing, Form, Part},
    },
    figure::player::Player,
    figure::settings::{Host, MOST_TILES, Problem},
    modes::Link,
    puzzle::board::{Order, Placement},
    puzzle::search::Search,
    testing::{seeded, size},
    words::Lang,
};

const WIDTH: i32 = 800;

/// Has up to `most_pins` safe pins.
fn boards(sizes: RangeInclusive<u8>, most_pins: usize) -> impl Strategy<Value = Board> {
    (sizes, vec(any::<(u8, u8)>(), 0..=most_pins), any::<bool>())
        .prop_map(|(n, wishes, by_columns)| pinned(n, &wishes, usize::MAX, by_columns))
}

fn pinned(n: u8, wishes: &[(u8, u8)], most: usize, by_columns: bool) -> Board {
    let mut pins = Placement::empty(size(n));
    for (row, col) in wishes {
        let square = size(n).square(row % n, col % n);
        if pins.len() < most && pins.attackers(square).next().is_none() {
            pins = pins.with(square);
        }
    }
    Board { pins, order: if by_columns { Order::Columns } else { Order::Rows } }
}

/// Most have more than 14 open rows, so that the search's end is unknown.
fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![boards(1..=14, 3), boards(15..=17, 0), boards(17..=32, 2)]
}

fn shown(board: &Board, query: &str) -> (Player, Link) {
    let (n, order) = (board.pins.size(), format!("{:?}", board.order).to_lowercase());
    let queens = if board.pins.is_empty() { String::new() } else { format!("&queens={}", board.pins) };
    let (link, problems) = Link::parse(&format!("n={n}&order={order}{queens}&{query}"), Host::Page);
    assert_eq!(problems, []);
    let mut shown = Player::new(Box::new(Search::in_order(&board.pins, board.order).unwrap()), &link.settings);
    while shown.has_work() {
        shown.work();
    }
    (shown, link)
}

fn drawing(board: &Board, query: &str) -> Result<Drawing, Vec<Problem>> {
    let (mut shown, link) = shown(board, query);
    shown.view(&link.settings, Lang::ENGLISH)(WIDTH).ok_or_else(|| shown.take_problems())
}

/// The walk up to the end of a range, and the range's first step. A search that ends sooner moves the range back.
fn range(board: &Board, from: usize, length: usize) -> (Vec<Moment>, usize, String) {
    let moments = board.walk(from + length);
    let to = moments.len() - 1;
    let from = to.saturating_sub(length);
    (moments, from, format!("from={from}&to={to}"))
}

fn part<'a>(drawing: &'a Drawing, id: &str) -> Option<&'a Part> {
    drawing.parts.iter().find(|part| part.id == id)
}

fn texts(part: &Part) -> Vec<&str> {
    let texts = part.shapes.iter().flat_map(|shape| match &shape.form {
        Form::Texts(_, texts) => texts.as_slice(),
        _ => &[],
    });
    texts.map(|(.., text)| text.as_str()).collect()
}

/// Whether the small board with this number has these queens, in either of their shapes.
fn has_queens(drawing: &Drawing, number: usize, queens: &Placement, pins: &Placement) -> bool {
    let drawn = &part(drawing, &format!("{number} board")).unwrap().shapes;
    // After the queens come the crosses.
    let count = small_board(queens, pins, &[], 1).parts[0].shapes.len() - 1;
    [1, 1000].iter().any(|&side| small_board(queens, pins, &[], side).parts[0].shapes[..count] == drawn[..count])
}

/// A node for each queen that stands at some step from `from` on, after the root: its queens, and its last step.
fn nodes(moments: &[Moment], from: usize) -> Vec<(&Moment, usize)> {
    let mut nodes = Vec::new();
    for (step, moment) in moments.iter().enumerate() {
        if matches!(moment.event, Event::Start | Event::Place(_)) {
            let stay = moments[step..].iter().take_while(|later| later.placed.len() >= moment.placed.len()).count();
            if step + stay > from {
                nodes.push((moment, step + stay - 1));
            }
        }
    }
    nodes
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_tree_has_a_node_for_each_queen_of_its_range(board in any_board(), from in 0..30_000_usize, length in 0..500_usize) {
        let (moments, from, range) = range(&board, from, length);
        let tree = drawing(&board, &format!("view=tree&nodes=dots&{range}")).unwrap();
        let tops = Vec::from_iter((0..).map_while(|index| Some(part(&tree, &format!("node {index}"))?.y)));
        let level = tops.get(1).map_or(1, |second| second - tops[0]);
        let depths = Vec::from_iter(tops.iter().map(|top| ((top - tops[0]) / level) as usize));
        prop_assert_eq!(depths, Vec::from_iter(nodes(&moments, from).iter().map(|(moment, _)| moment.placed.len())));
    }

    #[test]
    fn a_tree_shows_each_board_and_how_it_ended(board in any_board(), from in 0..30_000_usize, rows in 0..4_usize) {
        let n = usize::from(board.pins.size().get());
        let (moments, from, range) = range(&board, from, rows * n);
        let tree = drawing(&board, &format!("view=tree&nodes=boards&{range}")).unwrap();
        for (index, (moment, last)) in nodes(&moments, from).into_iter().enumerate() {
            prop_assert!(has_queens(&tree, index, &board.with(&moment.placed), &board.pins), "node {}", index);
            let under = moments[..=last].iter().rev().take_while(|earlier| !std::ptr::eq(*earlier, moment));
            let events = Vec::from_iter(under.map(|moment| moment.event));
            let is_dead_end = events.len() == n && events.iter().all(|event| matches!(event, Event::Reject(_)));
            let notes = texts(part(&tree, &format!("node {index}")).unwrap());
            prop_assert_eq!(notes.contains(&"dead end") || notes.contains(&"×"), is_dead_end);
            prop_assert_eq!(notes.contains(&"solution") || notes.contains(&"✓"), events == [Event::Solution]);
        }
    }

    #[test]
    fn a_strip_has_each_step_of_its_range(board in any_board(), from in 0..30_000_usize, length in 0..MOST_TILES, brief: bool) {
        let (moments, from, range) = range(&board, from, length);
        let strip = drawing(&board, &format!("view=strip&brief={brief}&{range}")).unwrap();
        let mut tiles = 0;
        for (step, Moment { event, placed }) in moments.iter().enumerate().skip(from) {
            let found = || moments[..=step].iter().filter(|moment| moment.event == Event::Solution).count();
            let (caption, subject) = match *event {
                Event::Reject(_) if brief => continue,
                Event::Start => ("Start".to_owned(), None),
                Event::Place(square) => (format!("Place {square}"), None),
                Event::Reject(square) => (format!("Reject {square}"), Some(square)),
                Event::Remove(square) => (format!("Take back {square}"), Some(square)),
                Event::Solution => (format!("Solution {}", found()), None),
            };
            let tile = part(&strip, &tiles.to_string()).unwrap();
            prop_assert_eq!(texts(tile), [caption]);
            let prefix = format!("{tiles} ");
            let is_piece = |part: &Part| part.shapes.iter().any(|shape| shape.form == Form::Queen);
            let pieces = strip.parts.iter().filter(|part| part.id.starts_with(&prefix) && is_piece(part));
            let squares = pieces.map(|piece| {
                let index = |pixels: i32| (pixels * 10 / piece.scale) as u8;
                board.pins.size().square(index(piece.y - tile.y), index(piece.x - tile.x))
            });
            let drawn = Vec::from_iter(squares.filter(|&square| Some(square) != subject));
            prop_assert_eq!(Placement::of(board.pins.size(), drawn), board.with(placed));
            tiles += 1;
        }
        prop_assert!(part(&strip, &tiles.to_string()).is_none());
    }

    /// The larger boards have 15 open rows.
    #[test]
    fn a_gallery_has_every_solution_in_order(
        board in prop_oneof![
            3 => boards(1..=10, 3),
            1 => (26..=30_u8, vec(any::<(u8, u8)>(), 200), any::<bool>())
                .prop_map(|(n, wishes, by_columns)| pinned(n, &wishes, usize::from(n) - 15, by_columns)),
        ],
        unique: bool,
    ) {
        let mut expected: Vec<Placement> = Vec::new();
        for solution in board.solutions(&[], 8 * MOST_TILES + 1) {
            if !unique || solution.family().iter().all(|(_, image)| !expected.contains(image)) {
                expected.push(solution);
            }
        }
        let gallery = drawing(&board, &format!("view=gallery&unique={unique}"));
        if expected.len() > MOST_TILES {
            prop_assert_eq!(gallery, Err(vec![Problem::LargeGallery]));
            return Ok(());
        }
        let gallery = gallery.unwrap();
        for (index, solution) in expected.iter().enumerate() {
            prop_assert!(has_queens(&gallery, index, solution, &board.pins), "solution {}", index);
        }
        prop_assert_eq!(texts(part(&gallery, "0").unwrap()) == ["No solution"], expected.is_empty());
        prop_assert!(part(&gallery, &expected.len().max(1).to_string()).is_none());
    }
}
