//! What Compare mode has workers measure: each method at each size, and the board of a million queens.

use std::{collections::BTreeMap, ops::RangeInclusive, rc::Rc};

use super::{Action, Answer};
use crate::{
    jobs::{Reply, Request, Sample},
    methods::{Method, Status, Work},
    settings::Keyword,
};

pub(crate) const CHARTED: RangeInclusive<u8> = 4..=32;

pub(crate) enum Million {
    Unasked,
    Solving,
    Solved { sample: Rc<Sample>, took_ms: u32 },
    Failed(String),
}

pub(crate) struct Trials {
    seed: u64,
    results: BTreeMap<(u8, u8), (Work, Status)>,
    pub(crate) is_measuring: bool,
    /// Why measuring stopped, if the reader did not stop it.
    pub(crate) failure: Option<String>,
    pub(crate) million: Million,
}

impl Trials {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            results: BTreeMap::new(),
            is_measuring: true,
            failure: None,
            million: Million::Unasked,
        }
    }

    pub(crate) fn result(&self, method: Method, n: u8) -> Option<(Work, Status)> {
        self.results.get(&(method as u8, n)).copied()
    }

    pub(crate) fn thousandths(&self) -> u32 {
        (self.results.len() * 1000 / (CHARTED.len() * Method::WORDS.len())) as u32
    }

    /// What is wanted from workers. The million has them to itself, since it is timed.
    pub(crate) fn requests(&self) -> Vec<Request> {
        let seed = self.seed;
        if matches!(self.million, Million::Solving) {
            return vec![Request::Million { seed }];
        }
        let runs = CHARTED.flat_map(|n| Method::WORDS.iter().map(move |&(_, method)| (method, n)));
        let open =
            runs.filter(|&(method, n)| self.is_measuring && self.result(method, n).is_none());
        open.map(|(method, n)| Request::Measure {
            method,
            n,
            seed: if method == Method::MinConflicts {
                seed
            } else {
                0
            },
        })
        .collect()
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.results
            .retain(|&(method, _), _| method != Method::MinConflicts as u8);
        (self.seed, self.million) = (seed, Million::Unasked);
    }

    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::SetCounting(is_on) => (self.is_measuring, self.failure) = (is_on, None),
            Action::SolveMillion(true) => self.million = Million::Solving,
            Action::SolveMillion(false) => self.million = Million::Unasked,
            Action::Hear(answer) if self.requests().contains(&answer.request) => self.hear(&answer),
            _ => {}
        }
    }

    fn hear(&mut self, answer: &Answer) {
        match (&answer.request, &answer.reply) {
            (&Request::Measure { method, n, .. }, &Reply::Measured(work, status)) => {
                self.results.extend([((method as u8, n), (work, status))])
            }
            (Request::Measure { .. }, Reply::Failed(reason)) => {
                (self.is_measuring, self.failure) = (false, Some(reason.clone()))
            }
            (_, Reply::Million(sample)) => {
                self.million = Million::Solved {
                    sample: sample.clone(),
                    took_ms: answer.took_ms,
                }
            }
            (_, Reply::Failed(reason)) => self.million = Million::Failed(reason.clone()),
            _ => {}
        }
    }
}
