//! Reads boards from text as programs print it and people paste it.
//!
//! `token`, `word` and `scan` reduce the text to sequences of numbers and marks (`scanned`). The form
//! that most sequences have picks one parser: `grid`, `list`, `points` or `fen`. Any other line that
//! looks like part of a board is reported as left out, and `coverage` refuses a reading that leaves out too much.

pub(super) mod axis;
mod coverage;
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

use self::{
    scan::Scanner,
    scanned::{Item, Scanned, Sequence, Shape},
};
use super::{Boards, MOST_BOARDS, ReadError, too_large};
use crate::{
    board::{MOST_QUEENS, Placement, Size, Symmetry},
    search::Effort,
    words::{in_turn, with_commas},
};

/// The most rows or pairs that the boards of a text may be made of.
const MOST_SEQUENCES: usize = 12_000_000;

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
    pub(crate) boards: Boards,
    /// How the text was understood, in words.
    pub(crate) account: String,
    /// The base that was used, if the form has one.
    pub(crate) base: Option<u8>,
    pub(crate) left_out: Vec<u32>,
}

/// The result of one parser.
struct Parsed {
    boards: Boards,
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
    /// Of boards in several sizes, those of this one are read.
    size: Option<Size>,
    scanner: Scanner,
}

impl Reader {
    pub(crate) fn new(text: Rc<String>, orientation: Orientation, size: Option<Size>) -> Self {
        Self { text: with_ascii_digits(text), orientation, size, scanner: Scanner::default() }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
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
        let (Orientation { base, transpose, flip }, size) = (self.orientation, self.size);
        if let Some(error) = scanned.error {
            return Err(error);
        }
        let were_numbered = numbered::erase_numbers(&mut scanned);
        let main_form = main_form(&scanned);
        let parsed = match main_form {
            Some(Form::Grid) if were_numbered => grid::read(&scanned, size)
                .map(|parsed| Parsed { form: tr!("a grid with a number for each queen").to_owned(), ..parsed }),
            Some(Form::Grid) => grid::read(&scanned, size),
            Some(Form::Fen) => fen::read(&scanned, size),
            Some(form @ (Form::Lists | Form::Digits)) => list::read(&scanned, form == Form::Digits, base, size),
            Some(form) => points::read(&scanned, form == Form::Squares, base, size),
            None => read_without_queens(&scanned, base, size),
        }?;

        let (n, mut boards) = (parsed.boards.size(), parsed.boards);
        coverage::refuse_if_unsure(&scanned, &boards)?;
        if let Some(given) = size.filter(|&given| given != n) {
            return Err(ReadError::OtherSize { line: boards.line(0), found: n.get().into(), n: given.get() });
        }
        for (_, symmetry) in
            [(transpose, Symmetry::Transpose), (flip, Symmetry::Flip)].into_iter().filter(|&(is_on, _)| is_on)
        {
            boards = Boards::of(n, boards.iter().map(|(line, board)| (line, board.image(symmetry))));
        }

        let mut details = vec![parsed.form];
        details.extend(parsed.base.map(|base| tr!("counting from {base}", base)));
        if transpose {
            details.push(tr!("with rows and columns swapped").to_owned());
        }
        details.push(match flip {
            true => tr!("bottom row first").to_owned(),
            false => tr!("top row first").to_owned(),
        });
        let (count, details) = (boards.len() as u64, with_commas(&details));
        let account = plural!(
            count,
            "Read {count} board of {n}×{n}, as {details}.",
            "Read {count} boards of {n}×{n}, each as {details}.",
            n,
            details
        );
        let left_out = coverage::left_out(&scanned, main_form, n);
        let account = coverage::left_out_sentence(&left_out).map_or(account.clone(), |more| in_turn(&account, &more));
        Ok(Reading { boards, account, base: parsed.base, left_out })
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
fn read_without_queens(scanned: &Scanned, base: Option<u8>, size: Option<Size>) -> Result<Parsed, ReadError> {
    let has = |is_wanted: fn(&Sequence, &[Item]) -> bool| {
        !scanned
            .select(|sequence, items| sequence.shape != Shape::Digits && sequence.len > 3 && is_wanted(sequence, items))
            .is_empty()
    };
    let as_grids = has(grid::is_row).then(|| grid::read(scanned, size).ok()).flatten();
    as_grids
        .or_else(|| has(list::is_list).then(|| list::read(scanned, false, base, size).ok())?)
        .ok_or(ReadError::NoBoard)
}

/// Builds the boards, unless there are none or too many.
fn build_boards<T>(
    size: Size,
    sources: impl Iterator<Item = T>,
    board: impl Fn(T) -> Result<(u32, Placement), ReadError>,
) -> Result<Boards, ReadError> {
    let mut boards = Boards::new(size);
    for source in sources {
        match board(source)? {
            _ if boards.len() == MOST_BOARDS => return Err(ReadError::TooManyBoards),
            (line, queens) if queens.len() > MOST_QUEENS => {
                return Err(ReadError::TooManyQueens { line, queens: queens.len() });
            }
            (line, queens) => boards.push(line, &queens),
        }
    }
    if boards.len() > 0 { Ok(boards) } else { Err(ReadError::NoBoard) }
}

/// Keeps only what belongs to boards of the given size, if anything does.
fn keep_size<T>(all: &mut Vec<T>, size: Option<Size>, size_of: impl Fn(&T) -> usize) {
    let has_size = |one: &T| size.is_some_and(|size| size_of(one) == usize::from(size.get()));
    if all.iter().any(has_size) {
        all.retain(has_size);
    }
}

/// Chinese and Japanese keyboards type wide forms of the digits and signs.
fn with_ascii_digits(text: Rc<String>) -> Rc<String> {
    let ascii = |wide: char| matches!(wide, '！'..='～').then(|| char::from((u32::from(wide) - 0xfee0) as u8));
    match !text.is_ascii() && text.chars().any(|character| ascii(character).is_some()) {
        true => Rc::new(text.chars().map(|character| ascii(character).unwrap_or(character)).collect()),
        false => text,
    }
}

fn board_size(n: usize, line: u32) -> Result<Size, ReadError> {
    let size = u8::try_from(n).ok().and_then(|n| Size::new(n).ok());
    size.ok_or(ReadError::BoardTooLarge { line, n })
}
