use std::rc::Rc;

use super::{
    attempt::{Attempt, Outcome},
    exercise::Exercise,
    grade::{Fault, queens_in},
    sentences,
    work::Work,
};
use crate::{
    check::program::Finding,
    figure::drawing::Picture,
    figure::listing::Language,
    figure::narration::Sentence,
    figure::settings::{Input, Settings},
    jobs::{Reply, Request, WorkerReply},
    modes::check::program::{Job, MOST_SOURCE_BYTES, Refusal, SandboxReply},
    puzzle::board::Placement,
    words::Lang,
};

/// Of what the reader's code prints, so that a print in a loop does not flood the page.
const MOST_PRINTED: usize = 2000;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Choose(Input),
    Edit(String),
    Run,
    Stop,
    Replied(Job, SandboxReply),
    Hint,
    /// In the place of the work that it has.
    TakeIn(Work),
    /// The editor has come, and with it what packs a link.
    EditorLoaded,
}

/// The exercise that is open, with the reader's work on all four.
pub(crate) struct Workshop {
    pub(crate) exercise: Exercise,
    pub(crate) work: Work,
    /// How many have been asked for. The one after the last is an answer.
    pub(crate) hints: usize,
    attempt: Option<Attempt>,
    /// The one that the settings name, if an exercise can be written in it. It overrules the last one used.
    named_language: Option<Input>,
    runs: u32,
}

fn language_of(settings: &Settings) -> Option<Input> {
    match settings.language {
        Language::Python => Some(Input::Python),
        Language::JavaScript => Some(Input::JavaScript),
        _ => None,
    }
}

impl Workshop {
    pub(crate) fn new(settings: &Settings) -> Self {
        let named_language = language_of(settings);
        Self { exercise: Exercise::Safe, work: Work::default(), hints: 0, attempt: None, named_language, runs: 0 }
    }

    pub(crate) fn follow(&mut self, settings: &Settings) {
        let before = self.language();
        self.named_language = language_of(settings);
        if self.language() != before {
            self.attempt = None;
        }
    }

    pub(crate) fn open(&mut self, exercise: Exercise) {
        if exercise != self.exercise {
            self.exercise = exercise;
            self.hints = 0;
            self.attempt = None;
        }
    }

    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::Choose(language) => {
                self.work.choose(language);
                self.named_language = Some(language);
                self.attempt = None;
            }
            Action::Edit(code) => self.work.write(self.exercise, self.language(), code.into(), false),
            Action::Run => self.start(),
            Action::Stop => self.stop(),
            Action::Replied(job, reply) => {
                if let Some(attempt) = &mut self.attempt
                    && attempt.wanted_job() == Some(&job)
                {
                    attempt.take_reply(reply);
                }
            }
            Action::Hint => self.hints = self.exercise.hints().len().min(self.hints) + 1,
            Action::TakeIn(work) => self.work = work,
            Action::EditorLoaded => {}
        }
    }

    fn start(&mut self) {
        self.runs += 1;
        let mut attempt = Attempt::new(self.exercise, self.language(), self.code(), Job::seed_of_run(self.runs));
        if attempt.job.source.len() > MOST_SOURCE_BYTES {
            attempt.result = Some(Outcome::Refused(Refusal::TooLong));
        }
        self.attempt = Some(attempt);
    }

    pub(crate) fn stop(&mut self) {
        self.attempt.take_if(|attempt| attempt.result.is_none());
    }

    pub(crate) fn language(&self) -> Input {
        self.named_language.or(self.work.language()).unwrap_or(Input::Python)
    }

    pub(crate) fn code(&self) -> Rc<String> {
        self.work.code(self.exercise, self.language())
    }

    /// LeetCode calls a Python solver as the method of a class.
    pub(crate) fn code_for_leetcode(&self) -> String {
        let code = self.code();
        if self.language() == Input::JavaScript || code.contains("class Solution") {
            return code.to_string();
        }
        format!("{}\n\n\n{}", code.trim_end(), include_str!("python/leetcode.txt"))
    }

    pub(crate) fn is_passed(&self, exercise: Exercise) -> bool {
        self.work.is_passed(exercise, self.language())
    }

    pub(crate) fn has_just_failed(&self) -> bool {
        self.failure().is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.result.is_none())
    }

    /// Thousandths of the runtime that have come.
    pub(crate) fn loading(&self) -> Option<u32> {
        self.attempt.as_ref()?.loading
    }

    pub(crate) fn job(&self) -> Option<Job> {
        self.attempt.as_ref()?.wanted_job().cloned()
    }

    pub(crate) fn seed(&self) -> Option<u32> {
        self.attempt.as_ref().map(|attempt| attempt.job.seed)
    }

    pub(crate) fn request(&self) -> Option<Request> {
        self.attempt.as_ref()?.request()
    }

    pub(crate) fn worker_replied(&mut self, WorkerReply { request, reply, .. }: &WorkerReply) {
        let code = self.code();
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.request().as_ref() == Some(request)) else {
            return;
        };
        match reply {
            Reply::Judgement(judgement) => attempt.take_judgement(judgement.clone()),
            Reply::Failed(cause) => attempt.result = Some(Outcome::Refused(Refusal::NotJudged(cause.clone()))),
            _ => {}
        }
        if matches!(attempt.result, Some(Outcome::Passed)) {
            self.work.write(attempt.exercise, attempt.job.language, code, true);
        }
    }

    fn failure(&self) -> Option<(&Attempt, &Fault)> {
        let attempt = self.attempt.as_ref()?;
        if let Some(Outcome::Failed(fault)) = &attempt.result { Some((attempt, fault)) } else { None }
    }

    /// The line that is to blame, until the code is edited.
    pub(crate) fn faulty_line(&self) -> Option<u32> {
        let (attempt, fault) = self.failure()?;
        let watching = attempt.watching.as_ref()?;
        let is_in_code = matches!(fault, Fault::OfRun | Fault::At { answer: None, .. })
            && matches!(
                watching.judgement.finding,
                Finding::Move(_) | Finding::Crash { line: 1.., .. } | Finding::Endless { .. }
            );
        if is_in_code && attempt.job.source == self.code() { watching.line() } else { None }
    }

    /// What the code printed in the call that failed.
    pub(crate) fn printed(&self) -> &str {
        let printed = match self.failure() {
            Some((_, Fault::At { printed, .. })) => printed,
            Some((Attempt { watching: Some(watching), .. }, _)) => &watching.judgement.output,
            _ => "",
        };
        &printed[..printed.floor_char_boundary(MOST_PRINTED)]
    }

    /// The board on which the code went wrong.
    pub(crate) fn picture(&self) -> Option<Picture> {
        let (attempt, fault) = self.failure()?;
        let watching = attempt.watching.as_ref()?;
        let position = |queens: Placement| Picture::of_position(queens, Placement::empty(queens.size()));
        match fault {
            Fault::At { position: at, .. } => Some(Picture { pointed: Some(at.square()), ..position(at.queens()) }),
            Fault::Returned if let Some(queens) = queens_in(watching.judgement.returned.as_ref()?, attempt.size()) => {
                Some(Picture { shows_attacks: false, ..position(queens) })
            }
            Fault::OfRun | Fault::Returned => Some(watching.picture()),
            Fault::Slow { .. } => None,
        }
    }

    pub(crate) fn verdict(&self, lang: Lang) -> Sentence {
        sentences::verdict(self.attempt.as_ref(), self.is_passed(self.exercise), lang)
    }
}
