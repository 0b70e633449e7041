//! One press of Run: the reader's function is called at one size after another, until one is wrong.

use std::rc::Rc;

use super::{
    exercise::Exercise,
    grade::{Fault, grade},
    lines::Lines,
};
use crate::{
    check::program::{Correction, Judgement},
    figure::settings::{Input, Speed},
    jobs::Request,
    modes::check::program::{Job, Refusal, SandboxReply, Watching},
    puzzle::board::Size,
};

const SECONDS: u32 = 10;
/// The board that a reader knows comes first, and the odd small ones after the usual ones.
const SIZES: [u8; 8] = [4, 5, 6, 7, 1, 2, 3, 8];
/// The sizes whose lines for each square are compared.
pub(super) const SMALL_N: u8 = 6;
pub(super) const LARGE_N: u8 = 8;

pub(super) struct Attempt {
    pub(super) exercise: Exercise,
    /// The one under way, or else the last.
    pub(super) job: Job,
    trace: Option<Rc<String>>,
    /// The sizes that are still to come, from the last.
    waiting: Vec<u8>,
    pub(super) loading: Option<u32>,
    /// The last run that has been judged.
    pub(super) watching: Option<Watching>,
    /// At the last of the two sizes that are compared.
    pub(super) lines: Lines,
    pub(super) result: Option<Outcome>,
}

pub(super) enum Outcome {
    Passed,
    Failed(Fault),
    Refused(Refusal),
}

impl Attempt {
    pub(super) fn new(exercise: Exercise, language: Input, source: Rc<String>, seed: u32) -> Self {
        let call = Some(exercise.call(language).into());
        let later = if exercise == Exercise::Safe { &[] } else { &SIZES[1..] };
        Self {
            exercise,
            job: Job { language, source, call, seed, n: SIZES[0], earlier: Vec::new(), at: None, seconds: SECONDS },
            trace: None,
            waiting: later.iter().rev().copied().collect(),
            loading: None,
            watching: None,
            lines: Lines::default(),
            result: None,
        }
    }

    pub(super) fn size(&self) -> Size {
        Size::of(self.job.n).unwrap_or(Size::FOUR)
    }

    pub(super) fn wanted_job(&self) -> Option<&Job> {
        if self.result.is_none() && self.trace.is_none() { Some(&self.job) } else { None }
    }

    pub(super) fn take_reply(&mut self, reply: SandboxReply) {
        match reply {
            SandboxReply::Loading(thousandths) => self.loading = thousandths,
            SandboxReply::Trace(trace) => self.trace = Some(trace),
            SandboxReply::Refused(refusal) => self.result = Some(Outcome::Refused(refusal)),
            SandboxReply::Look(_) => {}
        }
    }

    pub(super) fn request(&self) -> Option<Request> {
        let trace = self.trace.clone().filter(|_| self.result.is_none())?;
        Some(Request::Judge { trace, n: self.job.n, correction: Correction::default() })
    }

    pub(super) fn take_judgement(&mut self, judgement: Rc<Judgement>) {
        self.trace = None;
        self.loading = None;
        let graded = grade(self.exercise, self.size(), &judgement).and_then(|()| self.weigh(&judgement));
        self.watching = Some(Watching::new(0, judgement, self.size(), Speed::DEFAULT));
        match (graded, self.waiting.pop()) {
            (Err(fault), _) => self.result = Some(Outcome::Failed(fault)),
            (Ok(()), None) => self.result = Some(Outcome::Passed),
            // A judge calls it more than once, so what one call leaves behind must not spoil the next.
            (Ok(()), Some(n)) => self.job = Job { n, earlier: vec![SIZES[0]], ..self.job.clone() },
        }
    }

    /// Looks at the number of lines that a right answer took.
    fn weigh(&mut self, judgement: &Judgement) -> Result<(), Fault> {
        if ![SMALL_N, LARGE_N].contains(&self.job.n) {
            return Ok(());
        }
        let lines = Lines::of(judgement, self.size());
        let smaller = std::mem::replace(&mut self.lines, lines);
        match self.exercise {
            _ if self.job.n == SMALL_N => {}
            // A formula can afford a board that nobody has written out, and a table of answers cannot.
            Exercise::One if lines.are_too_few_for_one => self.waiting.push(20 + (self.job.seed % 12) as u8),
            Exercise::All | Exercise::Fast if lines.are_too_few_for_all => self.waiting.push(LARGE_N + 1),
            Exercise::Fast if let Some((small, large)) = smaller.growth_to(lines) => {
                return Err(Fault::Slow { small, large });
            }
            _ => {}
        }
        Ok(())
    }
}
