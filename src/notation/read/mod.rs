//! Reads boards from text as programs print it and people paste it.
//!
//! `token`, `word` and `scan` reduce the text to sequences of numbers and marks (`scanned`). The form
//! that most sequences have picks one parser: `grid`, `list`, `points` or `fen`. Any other line that
//! looks like part of a board is reported as left out.

mod axis;
mod error;
mod fen;
mod grid;
mod list;
mod marks;
mod numbered;
mod points;
mod scan;
mod scanned;
#[cfg(test)]
mod tests;
mod token;
mod word;

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

pub use self::error::ReadError;
use self::{
    scan::Scanner,
    scanned::{Item, Scanned, Sequence, Shape},
};
use super::MOST_BYTES;
use crate::{
    board::{MOST_QUEENS, Placement, Size, Symmetry},
    search::Effort,
    words::{listed, plural},
};

/// Enough for all 365,596 solutions of n = 14, but not for those of n = 15.
const MOST_BOARDS: usize = 1_000_000;
/// The same limit, for the rows or pairs that make up those boards.
const MOST_SEQUENCES: usize = 12_000_000;
/// Beyond this many, the lines that were left out are counted and not named.
const MOST_NAMED_LINES: usize = 5;

/// How to read the rows and columns of a text, which the text itself does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orientation {
    /// The number of the first row and column: 0 or 1, and any other is refused. Without it, the numbers in the text decide.
    pub base: Option<u8>,
    /// What would be read as rows are columns.
    pub transpose: bool,
    /// The bottom row comes first.
    pub flip: bool,
}

/// The boards of a text. There is at least one, and all have the same size.
pub(crate) struct Reading {
    /// Each with the line on which it starts.
    pub(crate) boards: Vec<(u32, Placement)>,
    /// How the text was understood, in words.
    pub(crate) account: String,
    /// The base that was used, if the form has one.
    pub(crate) base: Option<u8>,
    pub(crate) left_out: Vec<u32>,
}

/// The result of one parser.
struct Parsed {
    boards: Vec<(u32, Placement)>,
    /// The form in words, such as "a list of columns".
    form: String,
    base: Option<u8>,
}

/// In a tie, the later form wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Digits,
    Pairs,
    Squares,
    Lists,
    Fen,
    Grid,
}

pub(crate) struct Reader {
    text: Rc<String>,
    orientation: Orientation,
    scanner: Scanner,
}

/// Why a text of this many bytes is refused, if it is.
pub fn too_large(bytes: u64) -> Option<ReadError> {
    (bytes > MOST_BYTES as u64).then_some(ReadError::TooLarge)
}

impl Reader {
    pub(crate) fn new(text: Rc<String>, orientation: Orientation) -> Self {
        Self { text, orientation, scanner: Scanner::default() }
    }

    pub(crate) fn thousandths(&self) -> u32 {
        (self.scanner.offset as u64 * 1000 / self.text.len().max(1) as u64) as u32
    }

    /// Does one slice of work, and in the end returns the boards or the reason why there are none.
    pub(crate) fn work(&mut self) -> Option<Result<Reading, ReadError>> {
        if let Some(error) = too_large(self.text.len() as u64) {
            return Some(Err(error));
        }
        if let Some(base @ 2..) = self.orientation.base {
            return Some(Err(ReadError::Base { base }));
        }
        let is_scanned = self.scanner.work(&self.text, &mut Effort::slice());
        if self.scanner.scanned.sequences.len() > MOST_SEQUENCES {
            return Some(Err(ReadError::TooManyBoards));
        }
        is_scanned.then(|| self.read())
    }

    fn read(&mut self) -> Result<Reading, ReadError> {
        if self.text.trim().is_empty() {
            return Err(ReadError::Empty);
        }
        let mut scanned = std::mem::take(&mut self.scanner.scanned);
        let base = self.orientation.base;
        if let Some(error) = scanned.error {
            return Err(error);
        }
        let were_numbered = numbered::erase_numbers(&mut scanned);
        let main_form = main_form(&scanned);
        let mut parsed = match main_form {
            Some(Form::Grid) if were_numbered => grid::read(&scanned)
                .map(|parsed| Parsed { form: "a grid with a number for each queen".to_owned(), ..parsed }),
            Some(Form::Grid) => grid::read(&scanned),
            Some(Form::Fen) => fen::read(&scanned),
            Some(form @ (Form::Lists | Form::Digits)) => list::read(&scanned, form == Form::Digits, base),
            Some(form) => points::read(&scanned, form == Form::Squares, base),
            None => read_without_queens(&scanned, base),
        }?;

        for (line, board) in &mut parsed.boards {
            let (line, queens) = (*line, board.len());
            if queens > MOST_QUEENS {
                return Err(ReadError::TooManyQueens { line, queens });
            }
            if self.orientation.transpose {
                *board = board.image(Symmetry::Transpose);
            }
            if self.orientation.flip {
                *board = board.image(Symmetry::Flip);
            }
        }

        let mut details = vec![parsed.form];
        details.extend(parsed.base.map(|base| format!("counting from {base}")));
        if self.orientation.transpose {
            details.push("with rows and columns swapped".to_owned());
        }
        details.push(match self.orientation.flip {
            true => "bottom row first".to_owned(),
            false => "top row first".to_owned(),
        });
        let (boards, details) = (parsed.boards, details.join(", "));
        let (count, n) = (boards.len() as u64, boards[0].1.size());
        let mut sentences = vec![plural!(
            count,
            "Read {count} board of {n}×{n}, as {details}.",
            "Read {count} boards of {n}×{n}, each as {details}."
        )];
        let left_out = left_out(&scanned, main_form, n);
        sentences.extend(left_out_sentence(&left_out));
        Ok(Reading { boards, account: sentences.join(" "), base: parsed.base, left_out })
    }
}

/// The form that a sequence has, unless it could as well be a rule, a frame or a blank.
fn form_of(sequence: &Sequence, items: &[Item]) -> Option<Form> {
    let may_be_queen = |item: &Item| item.mark().is_some_and(|mark| mark.may_be_queen()) || *item == Item::Number(1);
    let is_plain = items.iter().all(|item| *item == items[0]) && !items[0].mark().is_some_and(|mark| mark.is_queen());
    Some(match sequence.shape {
        Shape::Fen => Form::Fen,
        Shape::Square => Form::Squares,
        _ if grid::is_row(sequence, items) => {
            return (!is_plain && items.iter().any(may_be_queen)).then_some(Form::Grid);
        }
        Shape::Digits if list::could_be_columns(items, sequence.has_prose) => Form::Digits,
        Shape::Digits => return None,
        _ if list::is_list(sequence, items) => Form::Lists,
        _ if points::is_pair(sequence, items) => Form::Pairs,
        _ => return None,
    })
}

/// The form that most items have. Those on a line with prose count half.
fn main_form(scanned: &Scanned) -> Option<Form> {
    let mut scores = BTreeMap::new();
    for sequence in &scanned.sequences {
        if let Some(form) = form_of(sequence, scanned.items(sequence)) {
            let weight = if sequence.has_prose { 1 } else { 2 };
            *scores.entry(form).or_insert(0) += weight * u64::from(sequence.len);
        }
    }
    let best = scores.into_iter().max_by_key(|&(_, score)| score);
    best.map(|(form, _)| form)
}

/// A solver that stores its board without copying it prints only empty grids, or lists of one number.
fn read_without_queens(scanned: &Scanned, base: Option<u8>) -> Result<Parsed, ReadError> {
    let has = |is_wanted: fn(&Sequence, &[Item]) -> bool| {
        !scanned
            .select(|sequence, items| sequence.shape != Shape::Digits && sequence.len > 3 && is_wanted(sequence, items))
            .is_empty()
    };
    let as_grids = has(grid::is_row).then(|| grid::read(scanned).ok()).flatten();
    as_grids.or_else(|| has(list::is_list).then(|| list::read(scanned, false, base).ok())?).ok_or(ReadError::NoBoard)
}

/// The lines that no board was read from, though they look like part of one.
fn left_out(scanned: &Scanned, main_form: Option<Form>, size: Size) -> Vec<u32> {
    let looks_like_board = |sequence: &&Sequence| match (sequence.shape, scanned.items(sequence)) {
        _ if sequence.is_used.get() => false,
        (Shape::Digits, _) => !sequence.has_prose,
        // What is left of a list with a word in it.
        (Shape::Spaced, [Item::Number(..=32)]) => main_form == Some(Form::Lists),
        (_, items) => form_of(sequence, items).is_some(),
    };
    // Three digits make a number, and not a word of digits.
    let is_digit_short = |sequence: &Sequence| {
        (main_form, size.get(), sequence.shape) == (Some(Form::Digits), 4, Shape::Stacked)
            && scanned.items(sequence).iter().any(|item| item.number() > Some(9))
    };
    let is_left_out = |sequences: &&[Sequence]| {
        let items: Vec<_> =
            sequences.iter().filter(looks_like_board).flat_map(|sequence| scanned.items(sequence)).copied().collect();
        items.len() > 1 + usize::from(sequences[0].has_prose) && !list::is_header(&items)
            || is_digit_short(&sequences[0])
    };
    scanned.sequences.chunk_by(|a, b| a.line == b.line).filter(is_left_out).map(|sequences| sequences[0].line).collect()
}

fn left_out_sentence(lines: &[u32]) -> Option<String> {
    let mut names: Vec<_> = lines.iter().take(MOST_NAMED_LINES).map(u32::to_string).collect();
    let (count, others) = (lines.len() as u64, (lines.len() - names.len()) as u64);
    names.extend((others > 0).then(|| plural!(others, "{others} more", "{others} more")));
    let names = listed(&names);
    (count > 0).then(|| {
        plural!(
            count,
            "Line {names} looks like part of a board in another form or size, and was left out.",
            "Lines {names} look like parts of boards in another form or size, and were left out."
        )
    })
}

/// Builds the boards, unless there are none or too many.
fn build_boards<T>(
    sources: impl ExactSizeIterator<Item = T>,
    board: impl Fn(T) -> Result<(u32, Placement), ReadError>,
) -> Result<Vec<(u32, Placement)>, ReadError> {
    match sources.len() {
        0 => Err(ReadError::NoBoard),
        1..=MOST_BOARDS => sources.map(board).collect(),
        _ => Err(ReadError::TooManyBoards),
    }
}

fn board_size(n: usize, line: u32) -> Result<Size, ReadError> {
    let size = u8::try_from(n).ok().and_then(|n| Size::new(n).ok());
    size.ok_or(ReadError::BoardTooLarge { line, n })
}
