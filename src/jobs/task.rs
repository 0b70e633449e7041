//! Does what a request asks, in slices, so that it can run on the main thread where no worker may start.

use std::task::Poll;

use super::{Failure, MILLION, Reply, Request};
use crate::{
    check::{
        Checking,
        notation::{Hints, Orientation, Reader, Readings, plain_text},
        program::judge,
    },
    jobs::bytes,
    puzzle::board::Size,
    puzzle::effort::Effort,
    puzzle::methods::{Limit, Setup, Starts, is_solution, repair},
    puzzle::solutions::{CountJob, Counter, Index, Selection, Walk},
    puzzle::write::ListWriter,
};

/// Each call does a few milliseconds of work at most.
type Slice = Box<dyn FnMut() -> Reply>;

/// A request that is being worked on.
pub struct Task {
    work: Slice,
    reply: Reply,
}

impl Task {
    /// Starts on a request in the form that the page sends.
    pub fn new(request: &[u8]) -> Self {
        let work =
            bytes::decode(request).and_then(start).unwrap_or_else(|| Box::new(|| Reply::Failed(Failure::Garbled)));
        Self { work, reply: Reply::Progress(0) }
    }

    /// Does one slice of the work, and says whether all of it is done.
    pub fn work(&mut self) -> bool {
        if !self.reply.is_last() {
            self.reply = (self.work)();
        }
        self.reply.is_last()
    }

    /// The answer or, until there is one, the progress.
    pub fn reply(&self) -> Vec<u8> {
        bytes::encode(&self.reply)
    }
}

fn start(request: Request) -> Option<Slice> {
    Some(match request {
        Request::Count { n, shard, shards } => {
            let mut counter = Counter::new(CountJob::shard(Size::new(n).ok()?, shard, shards));
            Box::new(move || counter.work().map_or(Reply::Progress(0), Reply::Count))
        }
        Request::IndexPart { pins, part } => {
            let mut counter = Index::new(&pins.unpacked()).ok()?.part_counter(part);
            Box::new(move || counter().map_or(Reply::Progress(0), Reply::Counts))
        }
        Request::List { pins, unique, format, count, is_cut_short } => {
            let pins = pins.unpacked();
            list(Walk::new(Selection { pins, unique }), ListWriter::new(format, pins.size()), count, is_cut_short)
        }
        Request::Check { text, options } => {
            let mut checking = Checking::new(text, options);
            Box::new(move || match checking.work() {
                Ok(None) => Reply::Progress(checking.thousandths()),
                Ok(Some(verdict)) => Reply::Report(verdict.into_report().into()),
                Err(reason) => Reply::Failed(reason.into()),
            })
        }
        Request::Judge { trace, n, correction } => {
            let size = Size::new(n).ok()?;
            Box::new(move || Reply::Judgement(judge(&trace, size, correction).into()))
        }
        Request::Read { text, n } => {
            let mut reader =
                Reader::new(plain_text(text), Orientation::default(), n.and_then(Size::of), Hints::default());
            Box::new(move || match reader.work().map(|readings| readings.and_then(Readings::first)) {
                None => Reply::Progress(reader.thousandths()),
                Some(Ok(reading)) => {
                    Reply::Board(reading.boards.get(0).into(), reading.account(Orientation::default()))
                }
                Some(Err(error)) => Reply::Failed(error.into()),
            })
        }
        Request::Measure { runner, n, seed } => {
            let mut solver = runner.solver(Size::new(n).ok()?, seed);
            Box::new(move || {
                let is_done = solver.run(Limit::BUDGET, &mut Effort::slice());
                if is_done { Reply::Measured(solver.cost(), solver.outcome()) } else { Reply::Progress(0) }
            })
        }
        Request::Starts { method, n, sideways } => {
            let mut starts = Starts::new(Setup { sideways, ..Setup::new(method, Size::new(n).ok()?) });
            Box::new(
                move || if starts.work() { Reply::Tally(starts.tally) } else { Reply::Progress(starts.tally.runs()) },
            )
        }
        Request::Million { seed } => million(seed),
    })
}

/// The first slice repairs a board and the second tests it. Each takes up to a tenth of a second.
fn million(seed: u64) -> Slice {
    let mut repaired: Option<Vec<u32>> = None;
    Box::new(move || match &repaired {
        None => {
            repaired = repair(MILLION, seed);
            if repaired.is_some() { Reply::Progress(0) } else { Reply::Failed(Failure::GaveUp) }
        }
        Some(columns) if is_solution(columns) => Reply::Million,
        Some(_) => Reply::Failed(Failure::GaveUp),
    })
}

fn list(mut walk: Walk, mut writer: ListWriter, count: u64, is_cut_short: bool) -> Slice {
    let (mut text, mut written) = (writer.opening(), 0);
    Box::new(move || {
        let mut effort = Effort::slice();
        while written < count {
            match walk.next(&mut effort) {
                Poll::Pending => return Reply::Progress((written * 1000 / count) as u32),
                Poll::Ready(None) => break,
                Poll::Ready(Some(solution)) => text += &writer.entry(&solution),
            }
            written += 1;
        }
        text += &writer.closing(is_cut_short);
        Reply::File(std::mem::take(&mut text).into())
    })
}
