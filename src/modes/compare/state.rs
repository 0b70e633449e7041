use super::{
    measurements::{Answer, Measurements},
    race,
};
use crate::{
    figure::drawing::{Labels, Picture},
    figure::narration::Sentence,
    figure::player::{Control, FoundSolution, Player},
    figure::settings::{Host, Panel, Problem, Settings},
    jobs::{Request, WorkerReply, bytes},
    modes::{self, Activity, ModeState, search},
    words::Lang,
};

/// Starts what is saved. Measurements in any other form are dropped, and made again.
const SAVED_FORM: &str = "seven runners";

#[derive(Clone, Debug)]
pub(crate) enum Action {
    SetMeasuring(bool),
    /// Starts or stops the request that the view has a button for.
    SetAsking(bool),
    StopMapping,
}

pub(crate) enum Shown {
    Race(Box<race::State>),
    Alone(Box<search::State>),
}

pub(crate) struct State {
    pub(crate) shown: Shown,
    pub(crate) measurements: Measurements,
    /// As they were last opened or followed.
    settings: Settings,
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::StopMapping => {
                if let Shown::Race(race) = &mut self.shown {
                    race.stop_mapping();
                }
            }
            Action::SetMeasuring(is_on) => {
                self.measurements.is_stopped = !is_on;
                self.measurements.failure = None;
            }
            Action::SetAsking(is_on) => {
                self.measurements.set_answer(&self.question(), is_on.then_some(Answer::Awaited(0)))
            }
        }
    }

    /// The chart is a race's counters and its map, so either name shows it.
    pub(crate) fn shows_chart(&self) -> bool {
        let Settings { method, panels, .. } = self.settings;
        method.is_none() && (panels.has(Panel::Stats) || panels.has(Panel::Map))
    }

    /// A race has a button for a million queens, and a method that repairs has one for a thousand starts.
    fn question(&self) -> Request {
        let Settings { method, size, seed, sideways, .. } = self.settings;
        match method {
            Some(method) => Request::Starts { method, n: size.get(), sideways },
            None => Request::Million { seed },
        }
    }

    pub(crate) fn answer(&self) -> Option<&Answer> {
        self.measurements.answer(&self.question())
    }

    fn inner(&self) -> &dyn ModeState {
        match &self.shown {
            Shown::Race(race) => &**race,
            Shown::Alone(search) => &**search,
        }
    }

    fn inner_mut(&mut self) -> &mut dyn ModeState {
        match &mut self.shown {
            Shown::Race(race) => &mut **race,
            Shown::Alone(search) => &mut **search,
        }
    }
}

fn open(settings: &Settings, host: Host) -> Shown {
    match settings.method {
        Some(_) => Shown::Alone(search::State::new(settings, host).into()),
        None => Shown::Race(race::State::new(settings, host).into()),
    }
}

impl ModeState for State {
    fn new(settings: &Settings, host: Host) -> Self {
        Self { shown: open(settings, host), measurements: Measurements::default(), settings: settings.clone() }
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        match &mut self.shown {
            Shown::Alone(search) if settings.method.is_some() => search.reopen(settings, host),
            shown => *shown = open(settings, host),
        }
        self.settings = settings.clone();
    }

    fn picture(&self) -> Picture {
        self.inner().picture()
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        self.inner().sentence(labels, lang)
    }

    fn recall(&mut self) {
        self.inner_mut().recall();
    }

    fn save(&self) -> Vec<u8> {
        bytes::encode(&(SAVED_FORM, &self.measurements, self.inner().save()))
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let (form, measurements, inner): (String, _, Vec<u8>) = bytes::decode(saved)?;
        if form != SAVED_FORM {
            return None;
        }
        self.measurements = measurements;
        self.inner_mut().restore(&inner)
    }

    fn shortcut(&self, letter: &str) -> Option<modes::Action> {
        self.inner().shortcut(letter)
    }

    /// The million has the workers to itself, since it is timed.
    fn requests(&self) -> Vec<Request> {
        if let Some(Answer::Awaited(_)) = self.answer() {
            vec![self.question()]
        } else if self.shows_chart() && !self.measurements.is_stopped {
            self.measurements.unmeasured(self.settings.seed)
        } else {
            self.inner().requests()
        }
    }

    fn worker_replied(&mut self, reply: &WorkerReply) {
        self.measurements.worker_replied(reply);
        self.inner_mut().worker_replied(reply);
    }

    fn player(&self) -> Option<&Player> {
        self.inner().player()
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.inner_mut().player_mut()
    }

    fn activity(&self) -> Activity {
        self.inner().activity()
    }

    fn follow(&mut self, settings: &Settings) {
        self.inner_mut().follow(settings);
        self.settings = settings.clone();
    }

    fn update_settings(&self, settings: &mut Settings) {
        self.inner().update_settings(settings);
    }

    fn control(&mut self, control: Control) {
        self.inner_mut().control(control);
    }

    fn has_work(&self) -> bool {
        self.inner().has_work()
    }

    fn work(&mut self) {
        self.inner_mut().work();
    }

    /// A solution's number is its place in our own search, which a method need not share.
    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        self.inner_mut().take_solutions().into_iter().map(|found| FoundSolution { number: None, ..found }).collect()
    }

    fn take_problems(&mut self) -> Vec<Problem> {
        self.inner_mut().take_problems()
    }
}
