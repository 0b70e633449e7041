//! Checks a text in slices: reads the text, judges each board, counts the solutions, finds the missing.

use std::{collections::HashMap, rc::Rc, task::Poll};

use super::{CheckedBoard, Group, MOST_SHOWN, Verdict, pattern::ClashCounts};
use crate::{
    board::Placement,
    notation::{Orientation, ReadError, Reader, Reading},
    search::Effort,
    solutions::{Count, Counter, Selection, Walk},
};

/// The largest board whose missing solutions are counted. That takes a fifth of a second.
const LARGEST_COUNTED: u8 = 16;
const BOARDS_A_SLICE: usize = 200;

/// A check in progress.
pub(crate) struct Judge {
    reader: Reader,
    judging: Option<Judging>,
}

/// The work that follows the reading of the text.
struct Judging {
    verdict: Verdict,
    unjudged: std::vec::IntoIter<(u32, Placement)>,
    /// Each different board, and the index at which it first stands.
    seen: HashMap<Placement, usize>,
    clashes: ClashCounts,
    counter: Option<Counter>,
    count: Option<Count>,
    walk: Walk,
}

impl Judge {
    pub(crate) fn new(text: Rc<String>, orientation: Orientation) -> Self {
        Self { reader: Reader::new(text, orientation), judging: None }
    }

    pub(crate) fn thousandths(&self) -> u32 {
        let judged = self.judging.as_ref().map_or(0, |judging| {
            let done = judging.verdict.boards.len();
            done * 1000 / (done + judging.unjudged.len())
        });
        (self.reader.thousandths() + judged as u32) / 2
    }

    /// Does one slice of work, and in the end returns the verdict or the reason why there is none.
    pub(crate) fn work(&mut self) -> Option<Result<Verdict, ReadError>> {
        match &mut self.judging {
            None => match self.reader.work()? {
                Ok(reading) => self.judging = Some(Judging::new(reading)),
                Err(error) => return Some(Err(error)),
            },
            Some(judging) => {
                if judging.work() {
                    return self.judging.take().map(|judging| Ok(judging.verdict()));
                }
            }
        }
        None
    }
}

impl Judging {
    fn new(reading: Reading) -> Self {
        let size = reading.boards[0].1.size();
        Self {
            verdict: Verdict {
                size,
                reading: reading.account,
                base: reading.base,
                left_out: reading.left_out,
                boards: Vec::with_capacity(reading.boards.len()),
                distinct: 0,
                missing: None,
                first_missing: Vec::new(),
                patterns: Vec::new(),
            },
            unjudged: reading.boards.into_iter(),
            seen: HashMap::new(),
            clashes: ClashCounts::default(),
            counter: (size.get() <= LARGEST_COUNTED).then(|| Counter::of_board(size)),
            count: None,
            walk: Walk::new(Selection::containing(Placement::empty(size))),
        }
    }

    /// Says whether all is done.
    fn work(&mut self) -> bool {
        if self.unjudged.len() > 0 {
            for _ in 0..BOARDS_A_SLICE {
                if let Some((line, queens)) = self.unjudged.next() {
                    self.judge(line, queens);
                }
            }
        } else if let Some(counter) = self.counter.as_mut().filter(|_| self.count.is_none()) {
            self.count = counter.work();
            self.verdict.missing = self.count.map(|count| count.total - self.verdict.distinct);
        } else {
            return self.find_missing();
        }
        false
    }

    fn judge(&mut self, line: u32, queens: Placement) {
        let index = self.verdict.boards.len();
        let first = *self.seen.entry(queens).or_insert(index);
        let duplicate_of = (first != index).then_some(first);
        let group = match duplicate_of {
            _ if self.clashes.add(&queens) => Group::Clashing,
            _ if queens.len() < usize::from(queens.size().get()) => Group::Unfinished,
            Some(_) => Group::Repeated,
            None => Group::Valid,
        };
        self.verdict.distinct += u64::from(group == Group::Valid);
        self.verdict.boards.push(CheckedBoard { line, queens, group, duplicate_of });
    }

    /// Lists the first missing solutions, and says whether that is done.
    fn find_missing(&mut self) -> bool {
        let wanted = self.verdict.missing.unwrap_or(0).min(MOST_SHOWN as u64);
        let mut effort = Effort::slice();
        while (self.verdict.first_missing.len() as u64) < wanted {
            match self.walk.next(&mut effort) {
                Poll::Pending => return false,
                Poll::Ready(None) => break,
                Poll::Ready(Some(solution)) if self.seen.contains_key(&solution) => {}
                Poll::Ready(Some(solution)) => self.verdict.first_missing.push(solution),
            }
        }
        true
    }

    fn verdict(self) -> Verdict {
        Verdict { patterns: self.clashes.patterns(&self.verdict, &self.seen, self.count), ..self.verdict }
    }
}
