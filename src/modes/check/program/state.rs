use super::{
    drafts::{Drafts, MOST_SOURCE_BYTES},
    run::{Job, Refusal, Run, SandboxReply},
    sentences,
    watching::{Inspector, Watching},
};
use crate::{
    check::program::Correction,
    figure::drawing::{Labels, Picture},
    figure::narration::Sentence,
    figure::player::{Control, Player},
    figure::settings::{Host, Input, OwnListing, Settings, Speed},
    jobs::{Reply, Request, WorkerReply},
    modes::check::beside::board_picture,
    modes::{self, Activity, ModeState},
    puzzle::board::{Placement, Size},
    words::Lang,
};

/// The smallest board on which every known bug shows.
const USUAL_N: u8 = 6;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Says what is in the box.
    Choose(Input),
    /// The whole code, after a change in the editor.
    Edit(String),
    /// The reader's own code, in place of what is there.
    Paste(String),
    /// Someone else's, from a link, a post or a listing.
    Open(Input, String),
    OpenExample {
        is_buggy: bool,
    },
    BringBack,
    /// What an earlier visit, or another window, has stored.
    TakeIn(Drafts),
    /// The editor has come, and with it what packs a link.
    EditorLoaded,
    Run,
    Stop,
    Replied(Job, SandboxReply),
    OpenCase(usize),
    Correct(Correction),
    NextLine,
    PreviousLine,
    GoToVerdict,
    Inspect(Inspector),
    PutOnBoard(Option<String>),
}

pub(crate) struct State {
    pub(crate) input: Input,
    pub(crate) drafts: Drafts,
    pub(crate) run: Option<Run>,
    pub(crate) watching: Option<Watching>,
    pub(super) size: Size,
    /// Whether the reader has moved from where the run opened, so that a later size must not take its place.
    has_moved: bool,
    runs: u32,
    speed: Speed,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::Choose(input) => self.choose(input),
            Action::Edit(code) => self.drafts.edit(code),
            Action::Paste(code) => self.open(|drafts| drafts.replace(drafts.language(), &code, true)),
            Action::Open(language, code) => self.open(|drafts| drafts.replace(language, &code, false)),
            Action::OpenExample { is_buggy } => {
                self.open(|drafts| drafts.replace(drafts.language(), &example(drafts.language(), is_buggy), false));
                self.start();
            }
            Action::BringBack => self.open(Drafts::bring_back),
            Action::TakeIn(stored) => {
                self.drafts.take_in(stored);
                if self.input != Input::Output && !self.drafts.code().is_empty() {
                    self.input = self.drafts.language();
                }
                self.set_input(self.input);
            }
            Action::EditorLoaded => {}
            Action::Run => self.start(),
            Action::Stop => {
                if let Some(run) = &mut self.run {
                    run.stop();
                }
            }
            Action::Replied(job, reply) => self.take_reply(&job, reply),
            Action::OpenCase(index) => {
                self.has_moved = true;
                self.watch(index);
            }
            Action::Correct(correction) => {
                if let Some(run) = &mut self.run {
                    run.correction = correction;
                }
            }
            action => self.apply_to_watching(action),
        }
    }

    fn apply_to_watching(&mut self, action: Action) {
        let Some(watching) = &mut self.watching else { return };
        self.has_moved = true;
        match action {
            Action::NextLine => watching.go_to_position(watching.position() + 1),
            Action::PreviousLine => watching.go_to_position(watching.position().saturating_sub(1)),
            Action::GoToVerdict => watching.go_to_verdict(),
            Action::Inspect(inspector) => watching.inspector = inspector,
            Action::PutOnBoard(name) => watching.on_board = name,
            _ => {}
        }
    }

    fn choose(&mut self, input: Input) {
        if self.input == Input::Output {
            self.size = Size::of(USUAL_N).unwrap_or(self.size);
        }
        self.set_input(input);
    }

    fn set_input(&mut self, input: Input) {
        if input != self.input {
            self.forget_run();
        }
        self.input = input;
        if input != Input::Output {
            self.drafts.set_language(input);
        }
    }

    fn open(&mut self, change: impl FnOnce(&mut Drafts)) {
        change(&mut self.drafts);
        self.forget_run();
        self.choose(self.drafts.language());
    }

    fn forget_run(&mut self) {
        self.run = None;
        self.watching = None;
        self.has_moved = false;
    }

    pub(crate) fn can_run(&self) -> bool {
        self.input != Input::Output && !self.drafts.code().trim().is_empty()
    }

    fn start(&mut self) {
        self.forget_run();
        if !self.can_run() {
            return;
        }
        self.runs += 1;
        let mut run = Run::new(self.input, self.drafts.code().clone(), Job::seed_of_run(self.runs), self.size.get());
        if self.drafts.code().len() > MOST_SOURCE_BYTES {
            run.refusal = Some(Refusal::TooLong);
        }
        self.run = Some(run);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_busy)
    }

    /// Whether the code has been edited since it ran, so that the run's lines are no longer its own.
    pub(crate) fn is_stale(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.first().job.source != *self.drafts.code())
    }

    /// What it wants from the sandbox. The variables on show come before the other sizes, except during playback.
    pub(crate) fn job(&self) -> Option<Job> {
        let run = self.run.as_ref()?;
        let is_playing = self.player().is_some_and(Player::is_playing);
        let look = self.watching.as_ref().and_then(|watching| {
            let at = Some(watching.position_to_look_at()?);
            Some(Job { at, ..run.cases.get(watching.case)?.job.clone() })
        });
        match run.job() {
            _ if run.refusal.is_some() => None,
            Some(job) if look.is_none() || is_playing || run.is_stopped => Some(job.clone()),
            _ => look,
        }
    }

    fn take_reply(&mut self, job: &Job, reply: SandboxReply) {
        let Some(run) = self.run.as_mut().filter(|run| run.first().job.seed == job.seed) else { return };
        match reply {
            SandboxReply::Loading(thousandths) => run.loading = thousandths,
            SandboxReply::Refused(refusal) => run.refusal = Some(refusal),
            SandboxReply::Trace(trace) => run.take_trace(job, trace),
            SandboxReply::Look(look) => {
                if let (Some(watching), Some(position)) = (&mut self.watching, job.at)
                    && run.cases[watching.case].job.n == job.n
                {
                    watching.take_look(position, look);
                }
            }
        }
    }

    fn watch(&mut self, index: usize) {
        let Some(case) = self.run.as_ref().and_then(|run| run.cases.get(index)) else { return };
        if let Some(judgement) = case.judgement.clone() {
            self.watching =
                Some(Watching::new(index, judgement, Size::of(case.job.n).unwrap_or(self.size), self.speed));
        }
    }
}

/// The buggy one never frees a falling diagonal.
fn example(language: Input, is_buggy: bool) -> String {
    let right =
        if language == Input::JavaScript { include_str!("example.js.txt") } else { include_str!("example.py.txt") };
    let is_kept = |line: &&str| !is_buggy || !(line.contains("diffs.remove") || line.contains("diffs.delete"));
    right.split_inclusive('\n').filter(is_kept).collect()
}

impl ModeState for State {
    fn new(settings: &Settings, _: Host) -> Self {
        let mut state = Self {
            input: Input::Output,
            drafts: Drafts::default(),
            run: None,
            watching: None,
            size: settings.size,
            has_moved: false,
            runs: 0,
            speed: settings.speed,
        };
        state.follow(settings);
        state
    }

    fn reopen(&mut self, settings: &Settings, _: Host) {
        self.follow(settings);
    }

    fn follow(&mut self, settings: &Settings) {
        if settings.size != self.size {
            self.forget_run();
        }
        self.size = settings.size;
        self.speed = settings.speed;
        self.set_input(settings.input);
        if self.input != Input::Output && !settings.listing.is_empty() {
            self.apply(Action::Open(self.input, settings.listing.code.to_string()));
        }
        if let Some(watching) = &mut self.watching {
            watching.players.set_speed(settings.speed);
        }
    }

    fn update_settings(&self, settings: &mut Settings) {
        settings.input = self.input;
        // It has gone into the editor, and is the reader's to change.
        settings.listing = OwnListing::default();
        if self.input != Input::Output && settings.size != self.size {
            settings.resize(self.size);
        }
    }

    /// Its squares are named as the program counts them.
    fn overrule(&self, settings: &mut Settings) {
        let search = self.watching.as_ref().and_then(|watching| watching.judgement.search.as_ref());
        settings.labels =
            Some(if search.is_some_and(|search| search.base() == 1) { Labels::OneBased } else { Labels::Index });
    }

    fn picture(&self) -> Picture {
        self.watching.as_ref().map_or_else(|| board_picture(Placement::empty(self.size)), Watching::picture)
    }

    fn sentence(&self, _: Labels, lang: Lang) -> Sentence {
        sentences::of_state(self.run.as_ref(), self.watching.as_ref(), self.can_run(), self.is_stale(), lang)
    }

    fn shortcut(&self, letter: &str) -> Option<modes::Action> {
        match letter {
            "." => Some(Action::NextLine.into()),
            "," => Some(Action::PreviousLine.into()),
            _ => None,
        }
    }

    fn requests(&self) -> Vec<Request> {
        let judging = self.run.iter().flat_map(Run::requests);
        judging.chain(self.watching.as_ref().and_then(Watching::request)).collect()
    }

    fn worker_replied(&mut self, WorkerReply { request, reply, .. }: &WorkerReply) {
        let Some(run) = &mut self.run else { return };
        match (request, reply) {
            (_, Reply::Progress(_)) => {}
            (_, Reply::Judgement(judgement)) => {
                let Some(index) = run.take_judgement(request, judgement.clone()) else { return };
                let is_shown = self.watching.as_ref().is_none_or(|watching| watching.case == index);
                if is_shown || run.first_wrong() == Some(index) && !self.has_moved {
                    self.watch(index);
                }
            }
            (Request::Read { text, .. }, reply) if let Some(watching) = &mut self.watching => {
                let board = if let Reply::Board(queens, _) = reply { Some(queens.unpacked()) } else { None };
                watching.take_board(text.clone(), board);
            }
            (Request::Judge { .. }, Reply::Failed(cause)) => run.refusal = Some(Refusal::NotJudged(cause.clone())),
            _ => {}
        }
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.watching.as_ref()?.players.theirs)
    }

    fn activity(&self) -> Activity {
        self.player().map_or(Activity::default(), Activity::of)
    }

    fn control(&mut self, control: Control) {
        let is_playing = self.player().is_some_and(Player::is_playing);
        match (&mut self.run, &mut self.watching) {
            (Some(run), _) if control == Control::Pause && run.is_busy() && !is_playing => run.stop(),
            (_, Some(watching)) => {
                self.has_moved |= !control.is_for_a_panel();
                watching.control(control);
            }
            _ => {}
        }
    }

    fn tick(&mut self, elapsed_ms: f64) {
        if let Some(watching) = &mut self.watching {
            watching.players.theirs.tick(elapsed_ms);
        }
    }

    fn has_work(&self) -> bool {
        self.watching.as_ref().is_some_and(|watching| watching.players.has_work())
    }

    fn work(&mut self) {
        if let Some(watching) = &mut self.watching {
            watching.players.work();
        }
    }
}
