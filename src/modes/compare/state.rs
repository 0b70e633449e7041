use super::{
    measurements::{Measurements, Million},
    sentences,
};
use crate::{
    figure::drawing::{Labels, Picture},
    figure::narration::{Narrator, Sentence},
    figure::player::{Control, FoundSolution, Pace, Player},
    figure::settings::{Host, Panel, Panels, Settings},
    jobs::{Request, WorkerReply, bytes},
    modes::ModeState,
    puzzle::methods::{Method, Race},
    puzzle::timeline::{Goal, Moment, Status},
    words::{Lang, keyword::Keyword},
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    SetMeasuring(bool),
    SetSolvingMillion(bool),
}

pub(crate) struct State {
    /// The one method that is shown, if they do not race.
    pub(crate) method: Option<Method>,
    pub(crate) player: Player,
    pub(crate) measurements: Measurements,
    pub(crate) shows_measurements: bool,
    /// The methods whose solution on the board has been reported.
    reported: Vec<Method>,
}

/// The chart is this mode's counters and its map, so either name shows it.
fn shows_measurements(settings: &Settings) -> bool {
    settings.panels.has(Panel::Stats) || settings.panels.has(Panel::Map)
}

/// A race has no range and no panels.
fn for_player(&Settings { step, speed, autoplay, looping, .. }: &Settings) -> Settings {
    Settings { step, speed: speed.or_default(), autoplay, looping, panels: Panels::NONE, ..Settings::default() }
}

impl State {
    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::SetMeasuring(is_on) => {
                self.measurements.is_stopped = !is_on;
                self.measurements.failure = None;
            }
            Action::SetSolvingMillion(true) => self.measurements.set_million(Million::Solving),
            Action::SetSolvingMillion(false) => self.measurements.set_million(Million::Unasked),
        }
    }

    /// Each method that is shown, with its moment.
    pub(crate) fn lanes(&self) -> Vec<(Method, &Moment)> {
        let methods = Method::all().filter(|&method| self.method.is_none_or(|only| only == method));
        methods.zip(&self.player.moment().lanes).collect()
    }

    pub(crate) fn picture_of(&self, lane: &Moment) -> Picture {
        if lane.is_last() { Picture::of(lane) } else { self.player.pace().simplify(Picture::of(lane)) }
    }

    pub(crate) fn sentence_of(&self, lane: &Moment, labels: Labels, lang: Lang) -> Sentence {
        if !lane.is_last() && self.player.pace() > Pace::Slow {
            return sentences::running(lang);
        }
        sentences::last_step(lane, Narrator { size: lane.size(), labels, lang })
    }
}

impl ModeState for State {
    fn new(settings: &Settings, _: Host) -> Self {
        let race = Race::new(settings.method, settings.size, settings.seed);
        let mut measurements = Measurements::default();
        measurements.seed = settings.seed;
        Self {
            method: settings.method,
            player: Player::new(Box::new(race), &for_player(settings)),
            measurements,
            shows_measurements: shows_measurements(settings),
            reported: Vec::new(),
        }
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        self.measurements = std::mem::replace(self, Self::new(settings, host)).measurements;
        self.measurements.seed = settings.seed;
    }

    fn picture(&self) -> Picture {
        self.picture_of(self.player.moment())
    }

    fn sentence(&self, labels: Labels, lang: Lang) -> Sentence {
        match self.lanes()[..] {
            [(_, alone)] => self.sentence_of(alone, labels, lang),
            ref lanes => sentences::standings(lanes, lang),
        }
    }

    fn save(&self) -> Vec<u8> {
        bytes::encode(&self.measurements)
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        self.measurements.seed = std::mem::replace(&mut self.measurements, bytes::decode(saved)?).seed;
        Some(())
    }

    fn requests(&self) -> Vec<Request> {
        if self.shows_measurements { self.measurements.requests() } else { Vec::new() }
    }

    fn worker_replied(&mut self, reply: &WorkerReply) {
        self.measurements.worker_replied(reply);
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.player)
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        Some(&mut self.player)
    }

    fn follow(&mut self, settings: &Settings) {
        self.player.follow(&for_player(settings));
        self.shows_measurements = shows_measurements(settings);
    }

    fn update_settings(&self, settings: &mut Settings) {
        // A range locks a race, and does not shorten it.
        *settings = Settings { locked: settings.is_locked(), from: None, to: None, ..settings.clone() };
        self.player.update_settings(settings);
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::NextSolution => self.player.control(Control::Go(Goal::END)),
            Control::PreviousSolution | Control::ClickSquare(_) => {}
            control => self.player.control(control),
        }
    }

    /// A jump back passes through earlier steps, so only its end counts.
    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        if self.player.destination().is_some() {
            return Vec::new();
        }
        let mut solved = self.lanes();
        solved.retain(|(_, lane)| lane.status == Status::Solved);
        solved.sort_by_key(|(_, lane)| lane.stats.tried);
        let news = solved.iter().filter(|(method, _)| !self.reported.contains(method));
        let found = news.map(|(_, lane)| FoundSolution { number: None, queens: lane.queens() }).collect();
        self.reported = solved.iter().map(|&(method, _)| method).collect();
        found
    }
}
