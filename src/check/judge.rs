//! Checks a text in slices: reads it, judges each board, counts the solutions, finds the missing, and tries known bugs.

use std::{collections::HashMap, rc::Rc, sync::OnceLock, task::Poll};

use super::{
    CheckOptions, FaultKind, Group, LongList, MOST_SHOWN, Replay, Subject, Verdict, bugs::Diagnosis, symmetry,
};
use crate::{
    board::{Packed, Placement, Size},
    notation::{Boards, Content, Output, OutputReader, ReadError},
    search::Effort,
    solutions::{Count, Counter, Selection, Walk},
};

/// The largest board whose missing solutions are counted. That takes a fifth of a second.
const LARGEST_COUNTED: u8 = 16;
const BOARDS_A_SLICE: usize = 200;

/// Each different board, and the index at which it first stands.
pub(super) type Seen = HashMap<Packed, u32>;

/// A check in progress.
pub(crate) struct Judge {
    needs_all: bool,
    reader: OutputReader,
    judging: Option<Judging>,
}

/// The work that follows the reading of the text.
struct Judging {
    verdict: Verdict,
    seen: Seen,
    counter: Option<Counter>,
    count: Option<Count>,
    walk: Walk,
    diagnosis: Diagnosis,
}

impl Judge {
    pub(crate) fn new(text: Rc<String>, CheckOptions { orientation, n, needs_all }: CheckOptions) -> Self {
        Self {
            needs_all,
            reader: OutputReader::new(text, orientation, n.and_then(|n| Size::new(n).ok())),
            judging: None,
        }
    }

    pub(crate) fn thousandths(&self) -> u32 {
        let judged = self
            .judging
            .as_ref()
            .map_or(0, |Judging { verdict, .. }| verdict.judged.len() * 1000 / verdict.boards.len().max(1));
        (self.reader.thousandths() + judged as u32) / 2
    }

    /// Does one slice of work, and in the end returns the verdict or the reason why there is none.
    pub(crate) fn work(&mut self) -> Option<Result<Verdict, ReadError>> {
        match &mut self.judging {
            None => match self.reader.work()?.and_then(|output| Judging::new(output, self.needs_all)) {
                Ok(judging) => self.judging = Some(judging),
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
    fn new(output: Output, needs_all: bool) -> Result<Self, ReadError> {
        let (subject, boards) = match output.content {
            Content::Boards(boards) => (Subject::Boards, boards),
            Content::Count(size, _) if size.get() > LARGEST_COUNTED => {
                return Err(ReadError::CountTooLarge { largest: LARGEST_COUNTED });
            }
            Content::Count(size, claimed) => (Subject::Count { claimed, right: 0 }, Boards::new(size)),
            Content::LongList(line, columns) => {
                (Subject::LongList(LongList::new(line, columns)), Boards::new(Size::MAX))
            }
            Content::Log(log) => {
                let replay = Replay::new(log.size, log.order, log.placings.iter().copied());
                let (fault, boards) = (replay.first_fault(&log.mentions, log.has_tries), replay.full_boards());
                // A crash is why such a log ends.
                let fault = fault.filter(|fault| fault.kind != FaultKind::EndsEarly || output.crash.is_none());
                (Subject::Log { replay, fault, has_tries: log.has_tries }, boards)
            }
        };
        let size = boards.size();
        let verdict = Verdict {
            reading: output.account,
            base: output.base,
            left_out: output.left_out,
            may_need_size: output.may_need_size,
            crash: output.crash.map(|(line, crash)| {
                tr!("The program then crashed, on line {line}. {advice}.", line, advice = crash.advice())
            }),
            judged: Vec::with_capacity(boards.len()),
            listed: OnceLock::new(),
            distinct: matches!(&subject, Subject::LongList(list) if list.first_clashes.is_empty()).into(),
            missing: None,
            first_missing: Vec::new(),
            causes: Vec::new(),
            remarks: Vec::new(),
            advice: None,
            subject,
            boards,
        };
        Ok(Self {
            verdict,
            seen: Seen::new(),
            counter: (size.get() <= LARGEST_COUNTED).then(|| Counter::of_board(size)),
            count: None,
            walk: Walk::new(Selection::containing(Placement::empty(size))),
            diagnosis: Diagnosis::new(needs_all),
        })
    }

    /// Says whether all is done.
    fn work(&mut self) -> bool {
        let unjudged = self.verdict.judged.len()..self.verdict.boards.len();
        if !unjudged.is_empty() {
            unjudged.take(BOARDS_A_SLICE).for_each(|index| self.judge(index));
        } else if let Some(counter) = self.counter.as_mut().filter(|_| self.count.is_none()) {
            self.count = counter.work();
            self.verdict.missing = self.count.map(|count| match &mut self.verdict.subject {
                Subject::Count { claimed, right } => {
                    *right = count.total;
                    count.total.saturating_sub(*claimed)
                }
                _ => count.total - self.verdict.distinct,
            });
        } else {
            return self.find_missing() && self.diagnosis.work(&self.verdict, &self.seen);
        }
        false
    }

    fn judge(&mut self, index: usize) {
        let queens = self.verdict.boards.get(index);
        let first = *self.seen.entry(queens.into()).or_insert(index as u32);
        let group = match () {
            () if queens.has_clash() => Group::Clashing,
            () if queens.len() < usize::from(queens.size().get()) => Group::Unfinished,
            () if first != index as u32 => Group::Repeated,
            () => Group::Valid,
        };
        self.verdict.distinct += u64::from(group == Group::Valid);
        self.verdict.judged.push((group, first));
    }

    /// Lists the first missing solutions, and says whether that is done. A count does not tell which they are.
    fn find_missing(&mut self) -> bool {
        let missing = self.verdict.missing.filter(|_| matches!(self.verdict.subject, Subject::Boards));
        let mut effort = Effort::slice();
        while (self.verdict.first_missing.len() as u64) < missing.unwrap_or(0).min(MOST_SHOWN as u64) {
            match self.walk.next(&mut effort) {
                Poll::Pending => return false,
                Poll::Ready(None) => break,
                Poll::Ready(Some(solution)) if self.seen.contains_key(&solution.into()) => {}
                Poll::Ready(Some(solution)) => self.verdict.first_missing.push(solution),
            }
        }
        true
    }

    fn verdict(self) -> Verdict {
        let (causes, advice) = self.diagnosis.conclusion(&self.verdict);
        Verdict { causes, advice, remarks: symmetry::remarks(&self.verdict, &self.seen, self.count), ..self.verdict }
    }
}
