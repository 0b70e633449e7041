//! Reads all that a solver may print: boards, a log of moves, a count, or one board that is too large to draw.

mod count;
mod foreign;
mod log;
mod long_list;
mod numbers;

use std::rc::Rc;

pub(crate) use self::log::{Log, Move};
use super::{Boards, Orientation, ReadError, Reader, error::Crash, read::Reading};
use crate::{board::Size, words::in_turn};

pub(crate) struct Output {
    pub(crate) content: Content,
    /// How the text was understood, in words.
    pub(crate) account: String,
    /// The base that was used, if the form has one.
    pub(crate) base: Option<u8>,
    pub(crate) left_out: Vec<u32>,
    /// Whether the text may mean a larger board than it shows.
    pub(crate) may_need_size: bool,
    /// The line of an error message, at which the reading stopped.
    pub(crate) crash: Option<(u32, Crash)>,
}

pub(crate) enum Content {
    Boards(Boards),
    Log(Log),
    Count(Size, u64),
    /// Its line, and each row's column from 0.
    LongList(u32, Vec<u32>),
}

impl Output {
    fn new(content: Content, account: String, base: Option<u8>) -> Self {
        Self { content, account, base, left_out: Vec::new(), may_need_size: false, crash: None }
    }
}

pub(crate) struct OutputReader {
    reader: Reader,
    orientation: Orientation,
    size: Option<Size>,
    crash: Option<(u32, Crash)>,
}

impl OutputReader {
    pub(crate) fn new(text: Rc<String>, orientation: Orientation, size: Option<Size>) -> Self {
        let (text, crash) = match foreign::error_message(&text) {
            Some((before, line, crash)) => (before.to_owned().into(), Some((line, crash))),
            None => (text, None),
        };
        Self { reader: Reader::new(text, orientation, size), orientation, size, crash }
    }

    pub(crate) fn thousandths(&self) -> u32 {
        self.reader.thousandths()
    }

    /// Does one slice of work, and in the end returns what the text holds or the reason why it cannot be told.
    pub(crate) fn work(&mut self) -> Option<Result<Output, ReadError>> {
        let boards = self.reader.work()?;
        Some(match (self.choose(boards), self.crash) {
            (Err(_) | Ok(Output { content: Content::Count(..), .. }), Some((line, crash))) => {
                Err(ReadError::Crashed { line, crash })
            }
            (output, crash) => output.map(|output| Output { crash, ..output }),
        })
    }

    fn choose(&self, reading: Result<Reading, ReadError>) -> Result<Output, ReadError> {
        if let Err(error @ (ReadError::Empty | ReadError::TooLarge | ReadError::Base { .. })) = reading {
            return Err(error);
        }
        let (text, boards) = (self.reader.text(), reading.as_ref().ok().map(|reading| &reading.boards));
        if let Some(error) = foreign::refusal(text, boards) {
            return Err(error);
        }
        let log = || log::read(text, boards, self.orientation, self.size);
        let long_list = || boards.is_none().then(|| long_list::read(text, self.orientation.base, self.size))?;
        if let Some(output) = log().or_else(long_list).or_else(|| count::read(text, boards, self.size)) {
            return output;
        }
        let Reading { boards, account, base, left_out } = reading?;
        // A search that never turns back starts in the corner, and its log looks like a small board.
        let is_from_corner = boards.len() == 1 && boards.get(0).contains(boards.size().square(0, 0));
        let doubt = match boards.size().get() {
            _ if self.size.is_some() => None,
            1 => Some(tr!("If it is a count of solutions, give n.")),
            5 if is_from_corner && base.is_some() && lines(text).count() >= 5 => {
                Some(tr!("If it is a log of moves on a larger board, give n."))
            }
            _ => None,
        };
        let account = doubt.map_or(account.clone(), |doubt| in_turn(&account, doubt));
        Ok(Output { left_out, may_need_size: doubt.is_some(), ..Output::new(Content::Boards(boards), account, base) })
    }
}

/// Each line with its number from 1, whichever way the lines end.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}
