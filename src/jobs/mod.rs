//! What the page asks of a worker, and what it gets back.

pub(crate) mod bytes;
mod task;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
pub use task::Task;

use crate::{
    check::{
        CheckOptions, Report, Undecided,
        notation::{Account, ReadError},
        program::{Correction, Judgement},
    },
    puzzle::board::Packed,
    puzzle::methods::{Cost, Method, Runner, Status, Tally},
    puzzle::solutions::Count,
    puzzle::write::Format,
    words::Lang,
};

pub(crate) const MILLION: u32 = 1_000_000;

/// A piece of work. The same request always has the same answer, so one can be run again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Request {
    Count {
        n: u8,
        shard: usize,
        shards: usize,
    },
    /// A part of the index of the solutions with these pins.
    IndexPart {
        pins: Packed,
        part: usize,
    },
    /// The first `count` solutions, as a file.
    List {
        pins: Packed,
        unique: bool,
        format: Format,
        count: u64,
        is_cut_short: bool,
    },
    Check {
        text: Rc<String>,
        options: CheckOptions,
    },
    /// The verdict on a program that was given this n.
    Judge {
        trace: Rc<String>,
        n: u8,
        correction: Correction,
    },
    /// The first board of a text.
    Read {
        text: Rc<String>,
        n: Option<u8>,
    },
    /// A method's cost up to its first solution.
    Measure {
        runner: Runner,
        n: u8,
        seed: u64,
    },
    /// How a method that repairs fares from a thousand random boards.
    Starts {
        method: Method,
        n: u8,
        sideways: u64,
    },
    Million {
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reply {
    /// Thousandths of the work are done. Every other reply is the last.
    Progress(u32),
    Failed(Failure),
    Count(Count),
    Counts(Vec<u64>),
    File(Rc<String>),
    Report(Rc<Report>),
    Judgement(Rc<Judgement>),
    /// With how the text was read.
    Board(Packed, Account),
    Measured(Cost, Status),
    Tally(Tally),
    /// It has been solved and verified.
    Million,
}

/// Why a request has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Failure {
    Unreadable(ReadError),
    Undecided(Undecided),
    GaveUp,
    Garbled,
    /// With the cause that the browser gave.
    WorkerStopped(String),
}

impl Failure {
    /// A clause, to follow "because".
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(cause) => cause.in_words(lang),
            Self::Undecided(cause) => cause.in_words(lang),
            Self::GaveUp => tr!(lang, "min-conflicts gave up").to_owned(),
            Self::Garbled => tr!(lang, "a message between the page and a worker was garbled").to_owned(),
            Self::WorkerStopped(cause) => cause.clone(),
        }
    }
}

impl From<ReadError> for Failure {
    fn from(cause: ReadError) -> Self {
        Self::Unreadable(cause)
    }
}

impl From<Undecided> for Failure {
    fn from(cause: Undecided) -> Self {
        Self::Undecided(cause)
    }
}

/// A reply as it reaches a mode.
#[derive(Debug)]
pub(crate) struct WorkerReply {
    pub(crate) request: Request,
    pub(crate) reply: Reply,
    pub(crate) took_ms: u32,
    /// How many requests are worked on at a time.
    pub(crate) workers: usize,
}

impl Reply {
    pub(crate) fn is_last(&self) -> bool {
        !matches!(self, Self::Progress(_))
    }
}
