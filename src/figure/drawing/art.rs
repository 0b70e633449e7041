//! The artwork. A square is 100 units wide. Each subpath starts with an absolute move and is relative
//! from there, so that copies can be stamped into one path, and shifted.

use std::fmt::Write;

use super::squares;
pub(crate) use super::squares::UNIT;
use crate::puzzle::board::{Line, Size, Square};

/// A five-pointed crown with a pearl on each point, on a band and a foot.
pub(crate) const QUEEN: &str = "m28 66-10-28a5 5 0 1 1 3-2l12 17-1-25a5 5 0 1 1 3-1l9 23 4-26\
    a5 5 0 1 1 4 0l4 26 9-23a5 5 0 1 1 3 1l-1 25 12-17a5 5 0 1 1 3 2l-10 28q-22-5-44 0z\
    m0 3q22-5 44 0l-1 6q-21-4-42 0zm0 9q22-4 44 0q5 2 5 7q-27 3-54 0q0-5 5-7z";

/// A shape to stamp: where in the square it starts, and the path from there.
#[derive(Clone, Copy)]
pub(crate) struct Mark(i32, i32, &'static str);

/// The same queen for squares of a few pixels, where pearls and gaps would blur.
pub(crate) const SMALL_QUEEN: Mark = Mark(20, 92, "l-16-72 29 24 17-40 17 40 29-24-16 72z");
/// The full queen, as a mark.
pub(super) const PEARLED_QUEEN: Mark = Mark(0, 0, QUEEN);
pub(super) const HATCH: Mark =
    Mark(0, 20, "l20-20m20 0-40 40m0 20 60-60m20 0-80 80m0 20 100-100m0 20-80 80m20 0 60-60m0 20-40 40m20 0 20-20");
/// Each is a whole square to fill, and stripes across it.
pub(super) const LEVEL_STRIPES: Mark = Mark(0, 0, "h100v100h-100zm0 25h100m-100 25h100m-100 25h100");
pub(super) const UPRIGHT_STRIPES: Mark = Mark(0, 0, "h100v100h-100zm25 0v100m25-100v100m25-100v100");
pub(super) const RISING_STRIPES: Mark = Mark(0, 0, "h100v100h-100zm0 50 50-50m50 0-100 100m50 0 50-50");
pub(super) const FALLING_STRIPES: Mark = Mark(0, 0, "h100v100h-100zm0 50 50 50m50 0-100-100m50 0 50 50");
pub(super) const FRAME: Mark = Mark(2, 2, "h96v96h-96z");
/// A line of no length, which shows as its round cap. A cross or a queen hides it.
pub(crate) const DOT: Mark = Mark(50, 50, "h0");
pub(super) const CROSS: Mark = Mark(39, 39, "l22 22m0-22-22 22");
pub(crate) const LARGE_CROSS: Mark = Mark(24, 24, "l52 52m0-52-52 52");
pub(crate) const RING: Mark = Mark(37, 50, "a13 13 0 1 0 0-1z");
/// For squares whose middle is taken by a number.
pub(super) const CORNER_CROSS: Mark = Mark(78, 10, "l12 12m0-12-12 12");
/// A drawing pin in the bottom right corner.
pub(super) const PIN: Mark = Mark(82, 66, "h12v3l-2 1v6l4 4v2h-7l-1 9-1-9h-7v-2l4-4v-6l-2-1z");

/// Down and right, in which a queen attacks.
pub(super) const DIRECTIONS: [(i8, i8); 8] = [(1, -1), (1, 0), (1, 1), (-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1)];

/// Larger boards are "dense", and have bolder marks.
pub(crate) const LARGEST_ROOMY: u8 = 16;

pub(crate) fn corner(square: Square) -> (i32, i32) {
    (i32::from(square.col()) * UNIT, i32::from(square.row()) * UNIT)
}

/// One path with a copy of the mark on each of the squares.
pub(crate) fn stamp(Mark(right, down, shape): Mark, squares: &mut dyn Iterator<Item = Square>) -> String {
    let mut path = String::new();
    for (x, y) in squares.map(corner) {
        // Writing to a `String` cannot fail.
        let _ = write!(path, "M{} {}{shape}", x + right, y + down);
    }
    path
}

pub(crate) fn view_box(size: Size) -> String {
    squares::view_box(size.get())
}

pub(crate) fn whole_board(size: Size) -> String {
    squares::all(size.get())
}

pub(crate) fn dark_squares(size: Size) -> String {
    squares::dark(size.get())
}

/// The squares that are wanted, as one rectangle for each run of them in a row.
pub(super) fn area(size: Size, is_wanted: &dyn Fn(Square) -> bool) -> String {
    let squares: Vec<_> = size.squares().filter(|&square| is_wanted(square)).collect();
    let rectangle = |run: &[Square]| {
        let ((x, y), width) = (corner(run[0]), run.len() as i32 * UNIT);
        format!("M{x} {y}h{width}v{UNIT}h-{width}")
    };
    squares.chunk_by(|left, right| left.offset(0, 1) == Some(*right)).map(rectangle).collect()
}

/// A line between two squares that stops short of the queen at its start, and of any at its end.
pub(crate) fn line(from: Square, to: Square, ends_on_queen: bool) -> String {
    let ((x1, y1), (x2, y2)) = (corner(from), corner(to));
    let (right, down) = ((x2 - x1).signum(), (y2 - y1).signum());
    let gap = if right != 0 && down != 0 { 30 } else { 38 };
    let (x1, y1) = (x1 + 50 + right * gap, y1 + 50 + down * gap);
    let gap = if ends_on_queen { gap } else { 0 };
    let (x2, y2) = (x2 + 50 - right * gap, y2 + 50 - down * gap);
    format!("M{x1} {y1}l{} {}", x2 - x1, y2 - y1)
}

/// A line from one square's middle to another's.
pub(super) fn ray(from: Square, to: Square) -> String {
    let ((x1, y1), (x2, y2)) = (corner(from), corner(to));
    format!("M{} {}l{} {}", x1 + 50, y1 + 50, x2 - x1, y2 - y1)
}

/// A line with an open head, clear of any queen on either square.
pub(super) fn arrow(from: Square, to: Square) -> String {
    let ((x1, y1), (x2, y2)) = (corner(from), corner(to));
    let length = ((x2 - x1).pow(2) + (y2 - y1).pow(2)).isqrt().max(1);
    let along = |far: i32, aside: i32| {
        (((x2 - x1) * far - (y2 - y1) * aside) / length, ((y2 - y1) * far + (x2 - x1) * aside) / length)
    };
    let [(x, y), (right, down), (a, b), (c, d)] =
        [along(30, 0), along(length - 30 - if length > 150 { 44 } else { 30 }, 0), along(-22, 15), along(-22, -15)];
    format!("M{} {}l{right} {down}m{a} {b}l{} {}l{c} {d}", x1 + 50 + x, y1 + 50 + y, -a, -b)
}

/// An outline just inside a whole row or column.
pub(crate) fn line_frame(size: Size, Line { order, index }: Line) -> String {
    let [(left, top), (right, bottom)] = [0, size.last()].map(|nth| corner(order.square(size, index, nth)));
    let (width, height) = (right - left + UNIT - 4, bottom - top + UNIT - 4);
    format!("M{} {}h{width}v{height}h-{width}z", left + 2, top + 2)
}

/// A line through two squares, from edge to edge.
pub(super) fn band((first, second): (Square, Square)) -> String {
    let (down, right) = (second.row().cmp(&first.row()) as i8, second.col().cmp(&first.col()) as i8);
    let edge = |sign: i8| {
        (0..first.size().get() as i8).rev().find_map(|far| first.offset(sign * far * down, sign * far * right))
    };
    ray(edge(-1).unwrap_or(first), edge(1).unwrap_or(second))
}
