//! Boards drawn a row at a time, in marks or in 0 and 1.

use std::collections::BTreeSet;

use super::{
    Parsed, ReadError, board_size, build_boards, keep_size,
    scanned::{Item, Scanned, Sequence, Shape, commonest, groups},
};
use crate::board::{Placement, Size};

const ONE: Item = Item::Number(1);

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

/// How this text draws a board.
struct Style {
    /// `None` for any mark that is always a queen.
    queen: Option<Item>,
    /// Whether a number stands before each row, and after it.
    labels: [bool; 2],
    /// A mark that stands at both ends of every row, and nowhere else.
    frame: Option<Item>,
}

impl Style {
    fn of(rows: &[&[Item]]) -> Self {
        let has_queen = rows.iter().any(|row| row.iter().any(|&item| is_sure_queen(item)));
        // The queen is the mark that most often occurs exactly once in a row. A 1 at either end could be the row's number.
        let lone_marks = rows.iter().filter(|_| !has_queen).flat_map(|row| {
            let may_be_queen = |&(at, &item): &(usize, &Item)| {
                item.mark().is_some_and(|mark| mark.may_be_queen()) || item == ONE && at % (row.len() - 1).max(1) > 0
            };
            let mut candidates = row.iter().enumerate().filter(may_be_queen).map(|(_, &item)| item).collect::<Vec<_>>();
            candidates.sort();
            let alone: Vec<_> =
                candidates.chunk_by(Item::eq).filter(|alike| alike.len() == 1).map(|alike| alike[0]).collect();
            alone
        });
        let mut style =
            Self { queen: (!has_queen).then(|| commonest(lone_marks).unwrap_or(ONE)), labels: [false; 2], frame: None };
        style.labels = [<[Item]>::first, <[Item]>::last].map(|end| {
            let mut ends = rows.iter().filter(|row| style.has_queen(row)).map(|row| end(row).copied());
            ends.clone().all(|item| item.and_then(Item::number).is_some())
                && ends.any(|item| item != Some(Item::Number(0)) && item != style.queen)
        });
        let mut with_queens = rows.iter().filter(|row| style.has_queen(row)).peekable();
        let frame = with_queens.peek().map(|row| row[0]).filter(|&item| item.mark().is_some() && !style.is_queen(item));
        style.frame = frame.filter(|frame| with_queens.all(|row| matches!(row, [first, inner @ .., last] if first == frame && last == frame && inner.len() > 1 && !inner.contains(frame))));
        style
    }

    fn is_queen(&self, item: Item) -> bool {
        self.queen.map_or(is_sure_queen(item), |queen| queen == item)
    }

    fn has_queen(&self, row: &[Item]) -> bool {
        row.iter().any(|&item| self.is_queen(item))
    }

    fn squares<'a>(&self, mut row: &'a [Item]) -> &'a [Item] {
        if let (Some(_), [_, inner @ .., _]) = (self.frame, row) {
            return inner;
        }
        if let (true, [Item::Number(_), rest @ ..]) = (self.labels[0], row) {
            row = rest;
        }
        match (self.labels[1], row) {
            (true, [rest @ .., Item::Number(_)]) => rest,
            _ => row,
        }
    }
}

fn is_sure_queen(item: Item) -> bool {
    item.mark().is_some_and(|mark| mark.is_queen())
}

pub(super) fn read(scanned: &Scanned, size: Option<Size>) -> Result<Parsed, ReadError> {
    let mut rows = scanned.select(is_row);
    let style = Style::of(&Vec::from_iter(rows.iter().map(|row| scanned.items(row))));
    let squares = |row: &Sequence| style.squares(scanned.items(row));
    keep_size(&mut rows, size, |row| squares(row).len());
    let mut typical_rows = rows.clone();
    if rows.iter().any(|row| style.has_queen(squares(row))) {
        typical_rows.retain(|row| style.has_queen(squares(row)));
    }
    let width = commonest(typical_rows.iter().map(|row| squares(row).len())).unwrap_or_default();
    let mut marks = BTreeSet::new();
    for row in &typical_rows {
        marks.extend(squares(row).chunk_by(Item::eq).map(|alike| &alike[0]));
    }

    // A row with no queen could be a rule or a frame, unless it is drawn just like the others.
    let is_alike = |row: &Sequence| {
        row.shape == typical_rows[0].shape
            && squares(row).len() == width
            && squares(row).iter().all(|item| marks.contains(item))
    };
    rows.retain(|row| style.has_queen(squares(row)) || is_alike(row));
    if are_rules_between_boards(rows.iter().map(|row| style.has_queen(squares(row))), width) {
        rows.retain(|row| style.has_queen(squares(row)));
    }
    if let Some(odd) = rows.iter().find(|row| squares(row).len() != width) {
        return Err(ReadError::RowLength { line: odd.line, squares: squares(odd).len() as u64, width });
    }

    let queens_in = |row: &Sequence| squares(row).iter().filter(|&&item| style.is_queen(item)).count();
    let first_queens = queens_in(typical_rows[0]);
    let (n, height) = match (width.isqrt(), width / first_queens.max(1)) {
        // Each "row" is a whole board of n² squares.
        (n, _) if n * n == width && (width > 32 || first_queens > 1 && !rows.len().is_multiple_of(width)) => (n, 1),
        // Boards stand side by side.
        (_, n @ 4..)
            if n * first_queens == width
                && rows.iter().all(|row| queens_in(row) == first_queens)
                && groups(&rows).all(|group| group.len() == n) =>
        {
            (n, n)
        }
        _ => (width, width),
    };
    let size = board_size(n, typical_rows[0].line)?;
    check_heights(&rows, height)?;

    let board_width = n * n / height;
    let sources = rows.chunks(height).flat_map(|rows| (0..width).step_by(board_width).map(move |left| (rows, left)));
    let board = |(rows, left): (&[&Sequence], usize)| {
        let squares = rows.iter().flat_map(|row| &squares(row)[left..][..board_width]).zip(size.squares());
        let queens = squares.filter_map(|(&item, square)| style.is_queen(item).then_some(square));
        Ok((rows[0].line, Placement::of(size, queens)))
    };
    rows.iter().for_each(|row| row.is_used.set(true));
    let form = match marks.iter().find(|&&&item| style.is_queen(item)) {
        Some(Item::Mark(mark)) if mark.character() == 'T' => tr!("a grid with true for a queen").to_owned(),
        Some(Item::Mark(mark)) => tr!("a grid with {mark} for a queen", mark = mark.character()),
        Some(_) => tr!("a grid with 1 for a queen").to_owned(),
        None => tr!("a grid with no queen").to_owned(),
    };
    Ok(Parsed { boards: build_boards(size, sources, board)?, form, base: None })
}

/// Whether each row with no queen stands alone between whole boards, as `----` does when `-` is a square too.
fn are_rules_between_boards(have_queens: impl Iterator<Item = bool>, height: usize) -> bool {
    let have_queens: Vec<_> = have_queens.collect();
    let mut stretches = have_queens.chunk_by(bool::eq);
    have_queens.contains(&true)
        && stretches.all(|rows| match rows[0] {
            true => rows.len().is_multiple_of(height),
            false => rows.len() == 1,
        })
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
            return match done > height
                && rows[done - begun].separators.breaks == rows[done - begun - 1].separators.breaks
            {
                true => wrong_height(done - begun - height, height + begun),
                false => wrong_height(done - begun, begun),
            };
        }
        done += group.len();
    }
    match done % height {
        0 => Ok(()),
        begun => wrong_height(done - begun, begun),
    }
}
