//! One press of Run: the program is traced and judged at n, and then at each size from 1 to 8 if it takes one.

use std::rc::Rc;

use crate::{
    check::program::{Correction, Doubt, Finding, Judgement, Outcome, Start},
    figure::settings::Input,
    jobs::{Failure, Request},
};

/// A solver with a grid runs 300,000 lines at n = 8. Past this it runs on, and its lines are not noted.
pub(crate) const MOST_LINES: u32 = 1_000_000;
/// In characters. All the boards of n = 10 as grids have 150,000.
pub(crate) const MOST_OUTPUT: u32 = 1_000_000;
const SECONDS_AT_N: u32 = 10;
const SECONDS_AT_OTHERS: u32 = 5;
/// A search that repairs a board never ends where there is no solution.
const SECONDS_BELOW_FOUR: u32 = 1;
const LARGEST_TRIED: u8 = 8;

/// What the sandbox is asked to do. The same job always runs the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    pub(crate) language: Input,
    pub(crate) source: Rc<String>,
    /// An expression to evaluate after it, with `{}` in the place of n. With none, the sandbox looks for one.
    pub(crate) call: Option<Rc<String>>,
    /// Each run has its own.
    pub(crate) seed: u32,
    pub(crate) n: u8,
    /// The sizes with which its function is called first, so that what they leave behind shows.
    pub(crate) earlier: Vec<u8>,
    /// The position at which to stop and read the variables, in place of a trace.
    pub(crate) at: Option<u32>,
    pub(crate) seconds: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum SandboxReply {
    /// Thousandths of the runtime have come. With none, the job has started.
    Loading(Option<u32>),
    Trace(Rc<String>),
    Look(Look),
    Refused(Refusal),
}

/// A program's state as a line begins.
#[derive(Clone, Debug, Default)]
pub(crate) struct Look {
    pub(crate) line: u32,
    /// From the newest.
    pub(crate) calls: Vec<String>,
    pub(crate) variables: Vec<(String, String)>,
}

/// Why nothing can be run.
#[derive(Clone, Debug)]
pub(crate) enum Refusal {
    TooLong,
    NoPython,
    NoSandbox,
    /// With the cause that the browser gave.
    NotLoaded(String),
    NotJudged(Failure),
}

/// The program at one size.
pub(crate) struct Case {
    pub(crate) job: Job,
    trace: Option<Rc<String>>,
    pub(crate) judgement: Option<Rc<Judgement>>,
    /// The correction with which that was made.
    judged_with: Correction,
}

pub(crate) struct Run {
    /// In the order in which they run. There is at least one.
    pub(crate) cases: Vec<Case>,
    /// The sizes that are still to come, from the last.
    pub(crate) waiting: Vec<u8>,
    pub(crate) loading: Option<u32>,
    pub(crate) refusal: Option<Refusal>,
    pub(crate) is_stopped: bool,
    pub(crate) correction: Correction,
}

impl Job {
    /// The multiplier spreads small numbers over all 32 bits.
    pub(crate) fn seed_of_run(number: u32) -> u32 {
        number.wrapping_mul(0x9e37_79b9)
    }
}

impl Case {
    fn new(job: Job) -> Self {
        Self { job, trace: None, judgement: None, judged_with: Correction::default() }
    }

    pub(crate) fn finding(&self) -> Option<&Finding> {
        Some(&self.judgement.as_ref()?.finding)
    }

    /// Whether it came to its own end soon enough to be run again before each later size.
    fn is_quick(&self) -> bool {
        let Some(judgement) = &self.judgement else { return false };
        let was_ended = matches!(
            judgement.finding,
            Finding::Endless { .. } | Finding::Unknown(Doubt::Time | Doubt::Output | Doubt::Died)
        );
        !was_ended && !judgement.is_cut
    }
}

impl Run {
    pub(super) fn new(language: Input, source: Rc<String>, seed: u32, n: u8) -> Self {
        let job = Job { language, source, call: None, seed, n, earlier: Vec::new(), at: None, seconds: SECONDS_AT_N };
        Self {
            cases: vec![Case::new(job)],
            waiting: Vec::new(),
            loading: None,
            refusal: None,
            is_stopped: false,
            correction: Correction::default(),
        }
    }

    pub(crate) fn first(&self) -> &Case {
        &self.cases[0]
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.refusal.is_none() && self.cases.iter().any(|case| case.judgement.is_none())
    }

    /// The index of the first case that is wrong.
    pub(crate) fn first_wrong(&self) -> Option<usize> {
        self.cases.iter().position(|case| case.finding().map(Finding::outcome) == Some(Outcome::Wrong))
    }

    /// A size that cannot tell does not undo what n shows.
    pub(crate) fn outcome(&self) -> Outcome {
        let is_right_somewhere = self.cases.iter().any(|case| case.finding() == Some(&Finding::Right));
        match self.first().finding() {
            _ if self.first_wrong().is_some() => Outcome::Wrong,
            Some(Finding::Declined) if is_right_somewhere => Outcome::Right,
            finding => finding.map_or(Outcome::Unknown, Finding::outcome),
        }
    }

    pub(super) fn job(&self) -> Option<&Job> {
        let untraced = self.cases.iter().find(|case| case.trace.is_none())?;
        if self.refusal.is_some() { None } else { Some(&untraced.job) }
    }

    pub(super) fn take_trace(&mut self, job: &Job, trace: Rc<String>) {
        self.loading = None;
        if let Some(case) = self.cases.iter_mut().find(|case| case.job == *job) {
            case.trace = Some(trace);
        }
    }

    pub(super) fn stop(&mut self) {
        self.is_stopped = true;
        self.waiting.clear();
    }

    fn request_for(&self, case: &Case) -> Option<Request> {
        if self.refusal.is_some() || case.judgement.is_some() && case.judged_with == self.correction {
            return None;
        }
        Some(Request::Judge { trace: case.trace.clone()?, n: case.job.n, correction: self.correction })
    }

    pub(super) fn requests(&self) -> Vec<Request> {
        self.cases.iter().filter_map(|case| self.request_for(case)).collect()
    }

    /// Returns the index of its case.
    pub(super) fn take_judgement(&mut self, request: &Request, judgement: Rc<Judgement>) -> Option<usize> {
        let index = self.cases.iter().position(|case| self.request_for(case).as_ref() == Some(request))?;
        let case = &mut self.cases[index];
        let n = case.job.n;
        case.judged_with = self.correction;
        if case.judgement.replace(judgement.clone()).is_some() {
            return Some(index);
        }
        let is_lacking = matches!(judgement.finding, Finding::Unknown(Doubt::Unsupported(_) | Doubt::Input));
        if index == 0 && judgement.start != Start::Fixed && !is_lacking && !self.is_stopped {
            self.waiting = (1..=LARGEST_TRIED).rev().filter(|&size| size != n).collect();
        }
        if judgement.finding == Finding::Unknown(Doubt::Time) && n >= 4 {
            self.waiting.retain(|&size| size < n);
        }
        if let Some(n) = self.waiting.pop() {
            let is_called = matches!(judgement.start, Start::Called(_));
            let earlier =
                self.cases.iter().filter(|case| is_called && case.is_quick()).map(|case| case.job.n).collect();
            let seconds = if n < 4 { SECONDS_BELOW_FOUR } else { SECONDS_AT_OTHERS };
            // The earlier calls run again within that time.
            let seconds = if is_called { SECONDS_AT_OTHERS } else { seconds };
            self.cases.push(Case::new(Job { n, earlier, seconds, ..self.first().job.clone() }));
        }
        Some(index)
    }
}
