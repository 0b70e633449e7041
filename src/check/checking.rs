//! A check in progress, in slices: reads the text, counts the solutions, judges, lists the missing, and tries known bugs.

use std::{rc::Rc, task::Poll};

use super::{
    CheckOptions, Group, Report, ShownGroup, Undecided, Verdict,
    answer::Answer,
    diagnosis::Diagnosis,
    judge::judge,
    output::{LongList, Output, OutputReader},
    report::MOST_SHOWN,
    totals::Totals,
};
use crate::{
    puzzle::board::{Placement, Size},
    puzzle::effort::Effort,
    puzzle::solutions::{Selection, Walk},
};

pub(crate) struct Checking {
    options: CheckOptions,
    stage: Stage,
}

enum Stage {
    Starting(Rc<String>),
    Reading(Box<OutputReader>),
    Counting(Box<Output>, Totals),
    Explaining(Box<Explaining>),
    Done,
}

struct Explaining {
    report: Report,
    answer: Answer,
    long_list: Option<LongList>,
    walk: Walk,
    first_missing: Vec<Placement>,
    diagnosis: Diagnosis,
}

impl Checking {
    pub(crate) fn new(text: Rc<String>, options: CheckOptions) -> Self {
        Self { options, stage: Stage::Starting(text) }
    }

    pub(crate) fn thousandths(&self) -> u32 {
        match &self.stage {
            Stage::Starting(_) => 0,
            Stage::Reading(reader) => reader.thousandths() * 4 / 5,
            Stage::Counting(..) => 800,
            Stage::Explaining(_) | Stage::Done => 900,
        }
    }

    /// Does one slice of work, and in the end returns the verdict or the reason why there is none.
    pub(crate) fn work(&mut self) -> Result<Option<Verdict>, Undecided> {
        let CheckOptions { orientation, n, needs_all } = self.options;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Starting(text) => Stage::Reading(OutputReader::new(text, orientation, n.and_then(Size::of))?.into()),
            Stage::Reading(mut reader) => match reader.work().transpose()? {
                Some(output) => {
                    let others = output.others.iter().map(|other| other.boards.size());
                    let sizes = output.claims.iter().filter_map(|claim| claim.n).chain(others).chain([output.size]);
                    let totals = Totals::new(sizes);
                    Stage::Counting(output.into(), totals)
                }
                None => Stage::Reading(reader),
            },
            Stage::Counting(output, mut totals) => {
                if totals.work() {
                    let long_list = output.long_list.clone();
                    let (report, answer) = judge(*output, &totals, orientation, needs_all)?;
                    let walk = Walk::new(Selection::containing(Placement::empty(answer.boards.size())));
                    let (first_missing, diagnosis) = (Vec::new(), Diagnosis::default());
                    Stage::Explaining(Explaining { report, answer, long_list, walk, first_missing, diagnosis }.into())
                } else {
                    Stage::Counting(output, totals)
                }
            }
            Stage::Explaining(mut explaining) => {
                if explaining.work() {
                    return Ok(Some(explaining.verdict()));
                }
                Stage::Explaining(explaining)
            }
            Stage::Done => return Err(Undecided::Empty),
        };
        Ok(None)
    }
}

impl Explaining {
    /// Says whether all is done.
    fn work(&mut self) -> bool {
        let wanted = self.report.missing.unwrap_or(0).min(MOST_SHOWN as u64);
        let mut effort = Effort::slice();
        while self.report.lists_missing() && (self.first_missing.len() as u64) < wanted {
            match self.walk.next(&mut effort) {
                Poll::Pending => return false,
                Poll::Ready(None) => break,
                Poll::Ready(Some(solution)) if self.answer.contains(&solution) => {}
                Poll::Ready(Some(solution)) => self.first_missing.push(solution),
            }
        }
        self.diagnosis.work(&self.report, &self.answer)
    }

    fn verdict(mut self) -> Verdict {
        self.report.cause = self.diagnosis.cause();
        if !self.first_missing.is_empty() {
            let missing = ShownGroup::of_missing(self.report.missing.unwrap_or(0), &self.first_missing);
            let groups = &mut self.report.groups;
            groups.insert(groups.iter().take_while(|shown| shown.group != Group::Valid).count(), missing);
        }
        Verdict::new(self.report, self.answer, self.long_list)
    }
}
