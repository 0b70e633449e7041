//! Reads all that a solver may print: boards, a log of moves, a count, or one board that is too large to draw.

mod count;
mod foreign;
mod log;
mod long_list;
mod numbers;

use std::rc::Rc;

pub(crate) use self::log::{Log, Move};
use super::{Boards, Orientation, ReadError, Reader, error::Crash, read::Reading};
use crate::board::Size;

pub(crate) struct Output {
    pub(crate) content: Content,
    /// How the text was understood, in words.
    pub(crate) account: String,
    /// The base that was used, if the form has one.
    pub(crate) base: Option<u8>,
    pub(crate) left_out: Vec<u32>,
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
        Self { content, account, base, left_out: Vec::new(), crash: None }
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
        if let Some(output) =
            count::read(text, boards, self.size).or_else(|| log::read(text, boards, self.orientation, self.size))
        {
            return output;
        }
        match reading {
            Ok(Reading { boards, mut account, base, left_out }) => {
                if boards.size().get() == 1 && self.size.is_none() {
                    account += " If it is a count of solutions, give n.";
                }
                Ok(Output { left_out, ..Output::new(Content::Boards(boards), account, base) })
            }
            Err(error) => long_list::read(text, self.orientation.base, self.size).unwrap_or(Err(error)),
        }
    }
}

/// Each line with its number from 1, whichever way the lines end.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}
