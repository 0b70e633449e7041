//! What the page asks of a worker, and what it gets back.

mod task;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
pub use task::Task;

use crate::{
    board::Packed,
    check::Report,
    methods::{Method, Status, Work},
    notation::{Format, Orientation},
    solutions::Count,
};

pub(crate) const MILLION: u32 = 1_000_000;

/// The columns of evenly spaced rows of a huge solution.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sample(pub(crate) Vec<u32>);

/// A piece of work. The same request always has the same answer, so one can be run again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Request {
    Count {
        n: u8,
        shard: usize,
        shards: usize,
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
        orientation: Orientation,
    },
    /// The first board of a text.
    Read {
        text: Rc<String>,
    },
    /// A method's work up to its first solution.
    Measure {
        method: Method,
        n: u8,
        seed: u64,
    },
    Million {
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reply {
    /// Thousandths of the work are done. Every other reply is the last.
    Progress(u32),
    Failed(String),
    Count(Count),
    File(Rc<String>),
    Report(Rc<Report>),
    /// With how the text was read, in words.
    Board(Packed, String),
    Measured(Work, Status),
    Million(Rc<Sample>),
}

impl Request {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }
}

impl Reply {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        postcard::from_bytes(bytes)
            .unwrap_or_else(|_| Self::Failed("a worker’s answer was garbled".to_owned()))
    }

    pub(crate) fn is_last(&self) -> bool {
        !matches!(self, Self::Progress(_))
    }
}
