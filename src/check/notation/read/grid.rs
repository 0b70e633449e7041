//! Boards drawn a row at a time, in marks or in 0 and 1.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Form, ReadError, Reading, board_size, build_boards,
    scanned::{Item, Scanned, Sequence, Shape, commonest, groups},
};
use crate::puzzle::board::Placement;

const ONE: Item = Item::Number(1);
/// So many rows are enough to tell how a text draws its boards.
const MOST_SAMPLED: usize = 2000;

/// Whether the items are marks, or 0 and 1 after a number that may name the row.
pub(super) fn is_row(sequence: &Sequence, items: &[Item]) -> bool {
    let is_binary = |items: &[Item]| items.iter().all(|&item| item == ONE || item == Item::Number(0));
    match (sequence.shape, items) {
        (Shape::Square | Shape::Fen | Shape::Stacked, _) => false,
        _ if sequence.has_prose && items.len() < 3 => false,
        _ if items.iter().any(|item| item.mark().is_some()) => true,
        (Shape::Spaced, [first, inner @ .., last]) => {
            items.len() > 2 && is_binary(inner) && (first == last || is_binary(&[*last]))
        }
        (shape, _) => shape != Shape::Spaced && is_binary(items),
    }
}

/// Whether a row is more than a rule, a frame or a blank.
pub(super) fn may_hold_queen(row: &[Item]) -> bool {
    let may_be_queen = |item: &Item| item.mark().is_some_and(|mark| mark.may_be_queen()) || *item == ONE;
    is_sure_queen(row[0]) || row.iter().any(may_be_queen) && row.iter().any(|item| *item != row[0])
}

/// How this text draws a board.
struct Style {
    /// `None` for any mark that is always a queen.
    queen: Option<Item>,
    /// How many items before each row's squares, and after them, are its number or its frame.
    margins: [usize; 2],
}

impl Style {
    fn of(scanned: &Scanned, rows: &[&Sequence]) -> Self {
        let rows = Vec::from_iter(rows.iter().take(MOST_SAMPLED).map(|row| scanned.items(row)));
        let mut style = Self { queen: None, margins: [0; 2] };
        if !rows.iter().any(|row| style.has_queen(row)) {
            style.queen = Some(commonest(rows.iter().flat_map(|row| lone_marks(row))).unwrap_or(ONE));
        }
        let rows = Vec::from_iter(rows.into_iter().filter(|row| style.has_queen(row)));
        let is_framed = |row: &&[Item]| match row {
            [first, inner @ .., last] => {
                *first == rows[0][0] && last == first && inner.len() > 1 && !inner.contains(first)
            }
            _ => false,
        };
        if rows.first().is_some_and(|row| row[0].mark().is_some() && !style.is_queen(row[0]))
            && rows.iter().all(is_framed)
        {
            style.margins = [1, 1];
            return style;
        }
        style.margins = [<[Item]>::first, <[Item]>::last].map(|end| {
            let mut ends = rows.iter().filter_map(|row| end(row).copied());
            let is_label = ends.clone().all(|item| item.number().is_some())
                && ends.any(|item| item != Item::Number(0) && !style.is_queen(item));
            usize::from(is_label)
        });
        style
    }

    fn is_queen(&self, item: Item) -> bool {
        self.queen.map_or(is_sure_queen(item), |queen| queen == item)
    }

    fn has_queen(&self, row: &[Item]) -> bool {
        row.iter().any(|&item| self.is_queen(item))
    }

    fn squares<'a>(&self, row: &'a [Item]) -> &'a [Item] {
        row.get(self.margins[0]..row.len().saturating_sub(self.margins[1])).unwrap_or_default()
    }
}

fn is_sure_queen(item: Item) -> bool {
    item.mark().is_some_and(|mark| mark.is_queen())
}

/// The marks that occur once in a row, and may be a queen. A 1 at either end could be the row's number.
fn lone_marks(row: &[Item]) -> Vec<Item> {
    let may_be_queen = |&(at, &item): &(usize, &Item)| match item.mark() {
        Some(mark) => mark.may_be_queen(),
        None => item == ONE && at > 0 && at + 1 < row.len(),
    };
    let mut marks = Vec::from_iter(row.iter().enumerate().filter(may_be_queen).map(|(_, &item)| item));
    marks.sort();
    marks.chunk_by(Item::eq).filter(|alike| alike.len() == 1).map(|alike| alike[0]).collect()
}

/// The rows of the commonest width, with any row that is a square short or long.
pub(super) fn select(scanned: &Scanned) -> Vec<&Sequence> {
    let mut rows = scanned.select(is_row);
    let mut typical = rows.clone();
    if rows.iter().any(|row| may_hold_queen(scanned.items(row))) {
        typical.retain(|row| may_hold_queen(scanned.items(row)));
    }
    let mut rows_of_length = BTreeMap::new();
    for row in &typical {
        *rows_of_length.entry(row.len).or_insert(0) += 1;
    }
    let Some((&length, _)) = rows_of_length.iter().max_by_key(|&(_, count)| count) else { return rows };
    typical.retain(|row| row.len == length);
    let style = Style::of(scanned, &typical);
    let squares = |row: &Sequence| style.squares(scanned.items(row));
    if typical.iter().any(|row| style.has_queen(squares(row))) {
        typical.retain(|row| style.has_queen(squares(row)));
    }
    let marks = BTreeSet::from_iter(typical.iter().take(MOST_SAMPLED).flat_map(|row| squares(row)));
    let shape = typical[0].shape;

    rows.retain(|row| {
        if !style.has_queen(squares(row)) {
            // It could be a rule or a frame, unless it is drawn just like the others.
            return row.len == length && row.shape == shape && squares(row).iter().all(|item| marks.contains(item));
        }
        // Too few rows of another width to be a board of their own are broken ones.
        row.len == length
            || row.len > 1 && !row.has_prose && rows_of_length.get(&row.len).is_some_and(|&count| count < 4)
    });
    let have_queens = rows.iter().map(|row| style.has_queen(squares(row)));
    if are_rules_between_boards(have_queens, squares(typical[0]).len()) {
        rows.retain(|row| style.has_queen(squares(row)));
    }
    rows
}

pub(super) fn read(scanned: &Scanned, rows: &[&Sequence]) -> Result<Reading, ReadError> {
    let style = Style::of(scanned, rows);
    let squares = |row: &Sequence| style.squares(scanned.items(row));
    let width = commonest(rows.iter().map(|row| squares(row).len())).unwrap_or_default();
    if let Some(odd) = rows.iter().find(|row| squares(row).len() != width) {
        return Err(ReadError::RowLength { line: odd.line, squares: squares(odd).len() as u64, width });
    }
    let queens = squares(rows[0]).iter().filter(|&&item| style.is_queen(item)).count();
    let Layout { n, height, stride } = Layout::of(rows, width, queens);
    let size = board_size(n, rows[0].line)?;
    let unstacked = board_by_board(rows, n);
    if unstacked.is_none() {
        check_heights(rows, height)?;
    }
    let rows = unstacked.as_deref().unwrap_or(rows);

    let board = |rows: &[&Sequence], left: usize| {
        let items = rows.iter().flat_map(|row| &squares(row)[left..][..n * n / height]);
        let queens = items.zip(size.squares()).filter(|&(&item, _)| style.is_queen(item));
        Ok((rows[0].line, Placement::of(size, queens.map(|(_, square)| square))))
    };
    let boards = rows.chunks(height).flat_map(|rows| (0..width).step_by(stride).map(move |left| board(rows, left)));
    let queen = rows.iter().flat_map(|row| squares(row)).find(|&&item| style.is_queen(item));
    let form = match queen {
        _ if scanned.had_numbered_queens => Form::NumberedGrid,
        Some(Item::Mark(mark)) => Form::Grid(Some(mark.character())),
        Some(_) => Form::Grid(Some('1')),
        None => Form::Grid(None),
    };
    Ok(Reading::new(build_boards(size, boards)?, form, None))
}

/// The rows of one board after another, if each line has a row of several boards, as `.Q..  ..Q.` has.
fn board_by_board<'a>(rows: &[&'a Sequence], n: usize) -> Option<Vec<&'a Sequence>> {
    let mut lines = rows.chunk_by(|a, b| a.separators.lines == b.separators.lines).peekable();
    let side_by_side = lines.peek()?.len();
    if side_by_side < 2 || side_by_side.is_multiple_of(n) {
        return None;
    }
    let mut ordered = Vec::new();
    for band in Vec::from_iter(lines).chunks(n) {
        if band.len() < n || band.iter().any(|line| line.len() != band[0].len()) {
            return None;
        }
        ordered.extend((0..band[0].len()).flat_map(|nth| band.iter().map(move |line| line[nth])));
    }
    Some(ordered)
}

/// Where the boards lie in the rows.
struct Layout {
    n: usize,
    /// How many rows of the text a board takes.
    height: usize,
    /// From the left of one board to the left of the one beside it.
    stride: usize,
}

impl Layout {
    /// `queens` is the number in the first row.
    fn of(rows: &[&Sequence], width: usize, queens: usize) -> Self {
        // Boards stand side by side. If they have frames, the space between two reads as one more square.
        let n = groups(rows).next().map_or(0, <[_]>::len);
        for gap in [0, 1] {
            if n >= 4 && queens > 1 && queens * (n + gap) == width + gap {
                return Self { n, height: n, stride: n + gap };
            }
        }
        // Each "row" is a whole board.
        let side = width.isqrt();
        if side >= 4 && side * side == width && (width > 32 || queens > 1 && !rows.len().is_multiple_of(width)) {
            return Self { n: side, height: 1, stride: width };
        }
        Self { n: width, height: width, stride: width }
    }
}

/// Whether each row with no queen stands alone between whole boards, as `----` does when `-` is a square too.
fn are_rules_between_boards(have_queens: impl Iterator<Item = bool>, height: usize) -> bool {
    let have_queens: Vec<_> = have_queens.collect();
    let mut stretches = have_queens.chunk_by(bool::eq);
    have_queens.contains(&true)
        && stretches.all(|rows| if rows[0] { rows.len().is_multiple_of(height) } else { rows.len() == 1 })
}

/// A stray blank line within a board does no harm, but a board must not end in the middle of a block of rows.
fn check_heights(rows: &[&Sequence], height: usize) -> Result<(), ReadError> {
    let wrong_height = |first: usize, count: usize| {
        Err(ReadError::RowCount { line: rows[first].line, rows: count as u64, columns: height })
    };
    let mut done = 0;
    for group in groups(rows) {
        let begun = done % height;
        if begun > 0 && begun + group.len() > height {
            let start = done - begun;
            let runs_on = done > height && rows[start].separators.breaks == rows[start - 1].separators.breaks;
            return if runs_on { wrong_height(start - height, height + begun) } else { wrong_height(start, begun) };
        }
        done += group.len();
    }
    match done % height {
        0 => Ok(()),
        begun => wrong_height(done - begun, begun),
    }
}
