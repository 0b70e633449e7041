//! What Compare has workers measure: each method at each size, and the board of a million queens.

use std::{ops::RangeInclusive, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::{
    jobs::{Failure, PlottedRows, Reply, Request, WorkerReply},
    puzzle::methods::{Cost, Method, Status},
    words::keyword::Keyword,
};

pub(crate) const CHARTED: RangeInclusive<u8> = 4..=32;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) enum Million {
    #[default]
    Unasked,
    Solving,
    Solved {
        sample: Rc<PlottedRows>,
        took_ms: u32,
    },
    Failed(Failure),
}

/// Results are kept with their seed, so that going back to a seed finds them again.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Measurements {
    #[serde(skip)]
    pub(crate) seed: u64,
    results: Vec<(Request, Cost, Status)>,
    millions: Vec<(u64, Million)>,
    pub(crate) is_stopped: bool,
    /// Why measuring stopped, if the reader did not stop it.
    pub(crate) failure: Option<Failure>,
}

/// The results for older seeds are forgotten.
const MOST_SEEDS: usize = 8;

impl Measurements {
    pub(crate) fn result(&self, method: Method, n: u8) -> Option<(Cost, Status)> {
        let wanted = self.request(method, n);
        let &(_, cost, status) = self.results.iter().find(|(request, ..)| *request == wanted)?;
        Some((cost, status))
    }

    pub(crate) fn thousandths(&self) -> u32 {
        1000 - (self.unmeasured().count() * 1000).div_ceil(CHARTED.len() * Method::WORDS.len()) as u32
    }

    pub(crate) fn million(&self) -> &Million {
        let kept = self.millions.iter().find(|(seed, _)| *seed == self.seed);
        kept.map_or(&Million::Unasked, |(_, million)| million)
    }

    pub(crate) fn set_million(&mut self, million: Million) {
        self.millions.retain(|(seed, _)| *seed != self.seed);
        self.millions.insert(0, (self.seed, million));
        self.millions.truncate(MOST_SEEDS);
    }

    /// The million has the workers to itself, since it is timed.
    pub(crate) fn requests(&self) -> Vec<Request> {
        match self.million() {
            Million::Solving => vec![Request::Million { seed: self.seed }],
            _ if self.is_stopped => Vec::new(),
            _ => self.unmeasured().collect(),
        }
    }

    pub(crate) fn worker_replied(&mut self, WorkerReply { request, reply, took_ms, .. }: &WorkerReply) {
        match (request, reply) {
            _ if !self.requests().contains(request) => {}
            (_, &Reply::Measured(cost, status)) => self.add_result(request.clone(), cost, status),
            (Request::Measure { .. }, Reply::Failed(cause)) => {
                self.is_stopped = true;
                self.failure = Some(cause.clone());
            }
            (_, Reply::Million(sample)) => {
                self.set_million(Million::Solved { sample: sample.clone(), took_ms: *took_ms })
            }
            (_, Reply::Failed(cause)) => self.set_million(Million::Failed(cause.clone())),
            _ => {}
        }
    }

    fn add_result(&mut self, request: Request, cost: Cost, status: Status) {
        if self.results.len() >= CHARTED.len() * (Method::WORDS.len() + MOST_SEEDS) {
            self.results.retain(
                |(request, ..)| matches!(request, Request::Measure { seed, .. } if [0, self.seed].contains(seed)),
            );
        }
        self.results.push((request, cost, status));
    }

    fn request(&self, method: Method, n: u8) -> Request {
        let seed = if method.is_exhaustive() { 0 } else { self.seed };
        Request::Measure { method, n, seed }
    }

    fn unmeasured(&self) -> impl Iterator<Item = Request> {
        let runs = CHARTED.flat_map(|n| Method::all().map(move |method| (method, n)));
        runs.filter(|&(method, n)| self.result(method, n).is_none()).map(|(method, n)| self.request(method, n))
    }
}
