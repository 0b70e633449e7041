//! What Compare has workers find out: each method's cost at each size, and what the reader asks for with a button.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    jobs::{Failure, Reply, Request, WorkerReply},
    puzzle::methods::{Cost, Runner, Status, Tally},
};

pub(crate) const CHARTED: RangeInclusive<u8> = 4..=32;
/// Older ones are forgotten.
const MOST_ANSWERS: usize = 16;
const MOST_RESULTS: usize = 1000;

/// To a request for a million queens, or for a thousand starts.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Answer {
    /// With the thousandths that are done.
    Awaited(u32),
    Million {
        took_ms: u32,
    },
    Tally(Tally),
    Failed(Failure),
}

/// Results are kept with their request, so that going back to a seed finds them again.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Measurements {
    results: Vec<(Request, Cost, Status)>,
    /// Latest first.
    answers: Vec<(Request, Answer)>,
    pub(crate) is_stopped: bool,
    /// Why measuring stopped, if the reader did not stop it.
    pub(crate) failure: Option<Failure>,
}

fn request(runner: Runner, n: u8, seed: u64) -> Request {
    Request::Measure { runner, n, seed: if runner.method.is_exhaustive() { 0 } else { seed } }
}

impl Measurements {
    pub(crate) fn result(&self, runner: Runner, n: u8, seed: u64) -> Option<(Cost, Status)> {
        let wanted = request(runner, n, seed);
        let &(_, cost, status) = self.results.iter().find(|(request, ..)| *request == wanted)?;
        Some((cost, status))
    }

    pub(crate) fn unmeasured(&self, seed: u64) -> Vec<Request> {
        let runs = CHARTED.flat_map(|n| Runner::ALL.map(|runner| request(runner, n, seed)));
        runs.filter(|run| self.results.iter().all(|(request, ..)| request != run)).collect()
    }

    pub(crate) fn thousandths(&self, seed: u64) -> u32 {
        1000 - (self.unmeasured(seed).len() * 1000).div_ceil(CHARTED.len() * Runner::ALL.len()) as u32
    }

    pub(crate) fn answer(&self, wanted: &Request) -> Option<&Answer> {
        self.answers.iter().find(|(request, _)| request == wanted).map(|(_, answer)| answer)
    }

    pub(super) fn set_answer(&mut self, request: &Request, answer: Option<Answer>) {
        self.answers.retain(|(other, _)| other != request);
        if let Some(answer) = answer {
            self.answers.insert(0, (request.clone(), answer));
            self.answers.truncate(MOST_ANSWERS);
        }
    }

    pub(super) fn worker_replied(&mut self, WorkerReply { request, reply, took_ms, .. }: &WorkerReply) {
        let answer = match (request, reply) {
            (_, &Reply::Measured(cost, status)) => {
                if self.results.len() == MOST_RESULTS {
                    self.results.retain(|(request, ..)| matches!(request, Request::Measure { seed: 0, .. }));
                }
                return self.results.push((request.clone(), cost, status));
            }
            (Request::Measure { .. }, Reply::Failed(cause)) => {
                self.is_stopped = true;
                self.failure = Some(cause.clone());
                return;
            }
            _ if !matches!(self.answer(request), Some(Answer::Awaited(_))) => return,
            (_, &Reply::Progress(done)) => Answer::Awaited(done),
            (_, Reply::Million) => Answer::Million { took_ms: *took_ms },
            (_, &Reply::Tally(tally)) => Answer::Tally(tally),
            (_, Reply::Failed(cause)) => Answer::Failed(cause.clone()),
            _ => return,
        };
        self.set_answer(request, Some(answer));
    }
}
