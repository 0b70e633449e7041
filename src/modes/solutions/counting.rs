//! The count of a whole board, put together from shards that workers answer in any order.

use serde::{Deserialize, Serialize};

use crate::{
    jobs::{Failure, Reply, Request, WorkerReply},
    puzzle::board::Size,
    puzzle::solutions::Count,
};

/// It takes some ten minutes of one core.
pub(crate) const LARGEST_COUNTED: u8 = 20;
/// It takes about a second of one core, so it needs no click.
const LARGEST_UNASKED: u8 = 17;
/// More than any machine has workers.
const MOST_OFFERED: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    TooLarge,
    /// Not started, or stopped.
    Waiting {
        thousandths: u32,
    },
    Running {
        thousandths: u32,
        seconds_left: Option<u32>,
    },
    Failed(Failure),
    Done(Count),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Counting {
    n: u8,
    /// Each shard's count, once it is in. Answering a shard twice changes nothing.
    shards: Vec<Option<Count>>,
    is_running: bool,
    failure: Option<Failure>,
    /// What the shards so far would have taken, spread over the workers.
    spent_ms: f64,
}

impl Counting {
    pub(crate) fn new(size: Size) -> Self {
        // Shards of a few tenths of a second at most keep the progress bar moving.
        let shards = match size.get() {
            ..15 => 1,
            n @ ..=LARGEST_COUNTED => 2 << (2 * (n - 15)),
            _ => 0,
        };
        Self {
            n: size.get(),
            shards: vec![None; shards],
            is_running: size.get() <= LARGEST_UNASKED,
            failure: None,
            spent_ms: 0.0,
        }
    }

    /// Whether it starts with no click.
    pub(crate) fn is_short(&self) -> bool {
        self.n <= LARGEST_UNASKED
    }

    pub(crate) fn n(&self) -> u8 {
        self.n
    }

    /// Whether a saved count is cut into the shards that this release uses.
    pub(crate) fn is_valid(&self) -> bool {
        Size::new(self.n).is_ok_and(|size| Self::new(size).shards.len() == self.shards.len())
    }

    pub(crate) fn progress(&self) -> Progress {
        let (done, all) = (self.shards.iter().flatten().count(), self.shards.len());
        let thousandths = (1000 * done / all.max(1)) as u32;
        match &self.failure {
            _ if all == 0 => Progress::TooLarge,
            _ if done == all => Progress::Done(self.shards.iter().flatten().copied().sum()),
            Some(cause) => Progress::Failed(cause.clone()),
            None if self.is_running => {
                let left_ms = self.spent_ms * (all - done) as f64 / done as f64;
                // The first few shards are too little to judge by.
                let seconds_left = if done >= 4 { Some((left_ms / 1000.0) as u32 + 1) } else { None };
                Progress::Running { thousandths, seconds_left }
            }
            None => Progress::Waiting { thousandths },
        }
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = Request> {
        let open = (0..self.shards.len()).filter(|&shard| self.is_running && self.shards[shard].is_none());
        open.take(MOST_OFFERED).map(|shard| Request::Count { n: self.n, shard, shards: self.shards.len() })
    }

    pub(crate) fn set_running(&mut self, is_running: bool) {
        self.is_running = is_running;
        self.failure = None;
    }

    /// A short count goes on whenever its mode is shown.
    pub(crate) fn pause(&mut self) {
        self.is_running &= self.is_short();
    }

    pub(crate) fn worker_replied(&mut self, answer: &WorkerReply) {
        let Request::Count { n, shard, .. } = answer.request else {
            return;
        };
        match &answer.reply {
            _ if n != self.n => {}
            Reply::Count(count) => {
                self.shards[shard] = Some(*count);
                self.spent_ms += f64::from(answer.took_ms) / answer.workers as f64;
            }
            Reply::Failed(cause) => {
                self.is_running = false;
                self.failure = Some(cause.clone());
            }
            _ => {}
        }
    }
}
