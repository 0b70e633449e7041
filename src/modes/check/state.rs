use super::{output, program};
use crate::{
    figure::drawing::{Labels, Picture},
    figure::narration::Sentence,
    figure::player::{Control, Player},
    figure::settings::{Host, Input, Settings},
    jobs::{Request, WorkerReply, bytes},
    modes::{self, Activity, ModeState},
    words::Lang,
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Output(output::Action),
    Program(program::Action),
    /// The text in the box is a program in this language.
    RunAs(Input),
    /// The text that a post starts with, for whichever box it shows.
    StartWith(String),
}

impl From<output::Action> for modes::Action {
    fn from(action: output::Action) -> Self {
        Action::Output(action).into()
    }
}

impl From<program::Action> for modes::Action {
    fn from(action: program::Action) -> Self {
        Action::Program(action).into()
    }
}

/// Each box keeps its text while the other is shown.
pub(crate) struct State {
    pub(crate) output: output::State,
    pub(crate) program: program::State,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::Output(action) => self.output.apply(action),
            // A reader may paste their program first, and then choose its language.
            Action::Program(program::Action::Choose(language))
                if !self.shows_program() && self.output.is_source_code() =>
            {
                self.program.apply(program::Action::Choose(language));
                self.program.apply(program::Action::Paste(self.output.text.to_string()));
                self.output.apply(output::Action::Paste(Default::default()));
            }
            Action::Program(action) => self.program.apply(action),
            Action::RunAs(language) => {
                self.apply(Action::Program(program::Action::Choose(language)));
                self.program.apply(program::Action::Run);
            }
            Action::StartWith(text) if self.shows_program() => {
                self.program.apply(program::Action::Open(self.program.input, text));
            }
            Action::StartWith(text) => self.output.apply(output::Action::Paste(text.into())),
        }
    }

    pub(crate) fn shows_program(&self) -> bool {
        self.program.input != Input::Output
    }

    /// Whether the reader has yet to choose what is in the box, or to put anything there.
    pub(crate) fn is_unused(&self) -> bool {
        !self.shows_program() && self.output.text.is_empty() && self.program.drafts.code().is_empty()
    }

    fn shown(&self) -> &dyn ModeState {
        if self.shows_program() { &self.program } else { &self.output }
    }

    fn shown_mut(&mut self) -> &mut dyn ModeState {
        if self.shows_program() { &mut self.program } else { &mut self.output }
    }
}

impl ModeState for State {
    fn new(settings: &Settings, host: Host) -> Self {
        Self { output: ModeState::new(settings, host), program: ModeState::new(settings, host) }
    }

    fn reopen(&mut self, settings: &Settings, _: Host) {
        self.follow(settings);
    }

    fn follow(&mut self, settings: &Settings) {
        self.output.follow(settings);
        self.program.follow(settings);
    }

    fn update_settings(&self, settings: &mut Settings) {
        self.program.update_settings(settings);
    }

    fn save(&self) -> Vec<u8> {
        [self.output.save(), bytes::encode(&self.program.drafts)].concat()
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        // Earlier releases saved no drafts.
        if let Some((_, drafts)) = bytes::decode::<(output::Saved, _)>(saved) {
            self.program.drafts = drafts;
        }
        self.output.restore(saved)
    }

    fn picture(&self) -> Picture {
        self.shown().picture()
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        self.shown().sentence(labels, lang)
    }

    fn shortcut(&self, letter: &str) -> Option<modes::Action> {
        self.shown().shortcut(letter)
    }

    fn overrule(&self, settings: &mut Settings) {
        self.shown().overrule(settings);
    }

    fn requests(&self) -> Vec<Request> {
        self.shown().requests()
    }

    fn worker_replied(&mut self, reply: &WorkerReply) {
        self.shown_mut().worker_replied(reply);
    }

    fn player(&self) -> Option<&Player> {
        self.shown().player()
    }

    fn activity(&self) -> Activity {
        self.shown().activity()
    }

    fn control(&mut self, control: Control) {
        self.shown_mut().control(control);
    }

    fn tick(&mut self, elapsed_ms: f64) {
        self.shown_mut().tick(elapsed_ms);
    }

    fn has_work(&self) -> bool {
        self.shown().has_work()
    }

    fn work(&mut self) {
        self.shown_mut().work();
    }
}
