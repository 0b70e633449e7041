//! Reads boards from text as programs print it and people paste it.
//!
//! `token`, `word` and `scan` reduce the text to sequences of numbers and marks (`scanned`). Then one parser after
//! another takes the sequences of one form and size: `grid`, `list`, `points` or `fen`. Each gives a [`Reading`].

mod account;
mod axis;
mod coverage;
mod fen;
mod grid;
mod list;
mod marks;
mod numbered;
mod plain;
mod points;
mod scan;
mod scanned;
#[cfg(test)]
mod tests;
mod token;
mod word;

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    account::{Account, Form},
    axis::Axis,
    plain::plain_text,
};
use self::{
    scan::Scanner,
    scanned::{Item, Scanned, Sequence, Shape},
};
use super::{Boards, MOST_BOARDS, ReadError};
use crate::{
    puzzle::board::{MOST_QUEENS, Placement, Size, Symmetry},
    puzzle::effort::Effort,
};

/// The most rows or pairs that the boards of a text may be made of.
const MOST_SEQUENCES: usize = 12_000_000;
/// Enough for boards of every size.
const MOST_PASSES: usize = 40;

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

/// Some boards of one form and size. There is at least one.
pub(crate) struct Reading {
    pub(crate) boards: Boards,
    pub(crate) form: Form,
    pub(crate) base: Option<u8>,
    /// The lines that they stand on, in order.
    pub(crate) lines: Vec<u32>,
}

impl Reading {
    fn new(boards: Boards, form: Form, base: Option<u8>) -> Self {
        Self { boards, form, base, lines: Vec::new() }
    }

    pub(crate) fn account(&self, Orientation { transpose, flip, .. }: Orientation) -> Account {
        let (count, n) = (self.boards.len() as u64, self.boards.size().get().into());
        Account { count, n, form: self.form, base: self.base, transpose, flip }
    }
}

/// All the boards of a text.
#[derive(Default)]
pub(crate) struct Readings {
    /// The one that covers most of the text comes first. Any other holds a solution.
    pub(crate) found: Vec<Reading>,
    /// The other lines that look like part of a board.
    pub(crate) left_out: Vec<u32>,
    /// Why most of the text could not be read, if it could not.
    pub(crate) error: Option<ReadError>,
}

impl Readings {
    /// For a caller who wants one board.
    pub(crate) fn first(self) -> Result<Reading, ReadError> {
        self.found.into_iter().next().ok_or(self.error.unwrap_or(ReadError::NoBoard))
    }
}

/// In a tie, the later one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Parser {
    Digits,
    Pairs,
    Squares,
    Lists,
    Fen,
    Grid,
}

/// What the user, or the text's own words, say of the boards.
#[derive(Clone, Copy)]
struct Known {
    base: Option<u8>,
    size: Option<Size>,
}

/// What the caller has found out about some lines. Both lists are in order.
#[derive(Default)]
pub(crate) struct Hints {
    /// These hold no board.
    pub(crate) skipped: Vec<u32>,
    /// These each name a queen's row and column.
    pub(crate) pairs: Vec<(u32, [u8; 2])>,
}

pub(crate) struct Reader {
    text: Rc<String>,
    orientation: Orientation,
    size: Option<Size>,
    scanner: Scanner,
}

impl Reader {
    /// `text` has been through [`plain_text`].
    pub(crate) fn new(text: Rc<String>, orientation: Orientation, size: Option<Size>, hints: Hints) -> Self {
        Self { text, orientation, size, scanner: Scanner::new(hints) }
    }

    pub(crate) fn thousandths(&self) -> u32 {
        (self.scanner.offset as u64 * 1000 / self.text.len().max(1) as u64) as u32
    }

    /// Does one slice of work, and in the end returns the boards.
    pub(crate) fn work(&mut self) -> Option<Result<Readings, ReadError>> {
        let is_scanned = self.scanner.work(&self.text, &mut Effort::slice());
        if self.scanner.scanned.sequences.len() > MOST_SEQUENCES {
            return Some(Err(ReadError::TooManyBoards));
        }
        is_scanned.then(|| self.read())
    }

    fn read(&mut self) -> Result<Readings, ReadError> {
        let mut scanned = std::mem::take(&mut self.scanner.scanned);
        if let Some(error) = scanned.error {
            return Err(error);
        }
        numbered::erase_numbers(&mut scanned);
        let known = Known { base: self.orientation.base, size: self.size };
        let mut readings = Readings::default();
        let mut used = Vec::new();
        for pass in 0..MOST_PASSES {
            let Some(parser) = next_parser(&scanned, known, pass == 0) else { break };
            let (part, outcome) = parser.read(&scanned, known);
            if part.is_empty() {
                break;
            }
            for sequence in &part {
                sequence.is_taken.set(true);
            }
            match outcome.and_then(|reading| coverage::accept(&scanned, &part, reading, pass == 0)) {
                Ok(reading) => {
                    used.extend(&reading.lines);
                    readings.found.push(self.oriented(reading));
                }
                Err(error @ (ReadError::TooManyBoards | ReadError::MayHaveUnusedSlots { .. })) => return Err(error),
                Err(error) if pass == 0 => readings.error = Some(error),
                Err(_) => {}
            }
        }
        used.sort_unstable();
        readings.left_out = coverage::left_out(&scanned, &used, readings.found.first());
        Ok(readings)
    }

    fn oriented(&self, mut reading: Reading) -> Reading {
        if self.orientation.transpose {
            reading.boards = reading.boards.image(Symmetry::Transpose);
        }
        if self.orientation.flip {
            reading.boards = reading.boards.image(Symmetry::Flip);
        }
        reading
    }
}

impl Parser {
    /// The parser for a sequence, unless that could as well be a rule, a frame or a blank.
    fn of(sequence: &Sequence, items: &[Item]) -> Option<Self> {
        let (parser, fits) = match sequence.shape {
            Shape::Fen => (Self::Fen, true),
            Shape::Square => (Self::Squares, true),
            _ if grid::is_row(sequence, items) => (Self::Grid, grid::may_hold_queen(items)),
            Shape::Digits => (Self::Digits, list::could_be_columns(items, sequence.has_prose)),
            _ if list::is_list(sequence, items) => (Self::Lists, true),
            _ => (Self::Pairs, points::is_pair(sequence, items)),
        };
        if fits { Some(parser) } else { None }
    }

    /// Picks the sequences of one size from those that are not taken yet, and reads them.
    fn read(self, scanned: &Scanned, known: Known) -> (Vec<&Sequence>, Result<Reading, ReadError>) {
        let part = match self {
            Self::Grid => grid::select(scanned),
            Self::Fen => fen::select(scanned),
            Self::Lists | Self::Digits => list::select(scanned, self == Self::Digits, known),
            Self::Pairs | Self::Squares => points::select(scanned, self == Self::Squares),
        };
        let outcome = match self {
            _ if part.is_empty() => Err(ReadError::NoBoard),
            Self::Grid => grid::read(scanned, &part),
            Self::Fen => fen::read(scanned, &part),
            Self::Lists | Self::Digits => list::read(scanned, &part, known),
            Self::Pairs | Self::Squares => points::read(scanned, &part, known),
        };
        (part, outcome)
    }
}

/// The parser for most of the items that are left. Those on a line with prose count half.
fn next_parser(scanned: &Scanned, known: Known, is_first: bool) -> Option<Parser> {
    let mut votes = BTreeMap::new();
    for sequence in scanned.sequences.iter().filter(|sequence| !sequence.is_taken.get()) {
        if let Some(parser) = Parser::of(sequence, scanned.items(sequence)) {
            *votes.entry(parser).or_insert(0) += if sequence.has_prose { 1 } else { 2 } * u64::from(sequence.len);
        }
    }
    let gives_solution =
        |parser: Parser| parser.read(scanned, known).1.is_ok_and(|reading| reading.boards.has_real_solution());
    match votes.iter().max_by_key(|&(_, votes)| votes) {
        // The rows of a matrix would pass for lists too.
        Some((Parser::Lists, _)) if votes.contains_key(&Parser::Grid) && gives_solution(Parser::Grid) => {
            Some(Parser::Grid)
        }
        Some((&parser, _)) => Some(parser),
        // A solver that stores its board without copying it prints only empty grids, or lists of one number.
        None if is_first => [Parser::Grid, Parser::Lists].into_iter().find(|parser| {
            let (part, outcome) = parser.read(scanned, known);
            outcome.is_ok() && (part[0].len > 3 || known.size.is_some_and(|size| size.get() == 1))
        }),
        None => None,
    }
}

/// Builds the boards, unless there are too many.
fn build_boards(
    size: Size,
    sources: impl Iterator<Item = Result<(u32, Placement), ReadError>>,
) -> Result<Boards, ReadError> {
    let mut boards = Boards::new(size);
    for source in sources {
        let (line, queens) = source?;
        if boards.len() == MOST_BOARDS {
            return Err(ReadError::TooManyBoards);
        }
        if queens.len() > MOST_QUEENS {
            return Err(ReadError::TooManyQueens { line, queens: queens.len() });
        }
        boards.push(line, &queens);
    }
    Ok(boards)
}

fn board_size(n: usize, line: u32) -> Result<Size, ReadError> {
    Size::of(n).ok_or(ReadError::BoardTooLarge { line, n })
}
