//! The race: a lane for each method, and the one scale of their maps.

pub(crate) use super::profile::Finish;
use super::{profile::Profile, sentences};
use crate::{
    figure::drawing::{Labels, Picture, map::Map},
    figure::narration::Sentence,
    figure::player::{Control, FoundSolution, Player},
    figure::settings::{Host, Panels, Settings},
    modes::ModeState,
    puzzle::board::Size,
    puzzle::methods::{Measure, Race, Runner},
    puzzle::timeline::{Goal, Moment, Status},
    words::Lang,
};

pub(crate) struct State {
    pub(crate) player: Player,
    pub(crate) measure: Measure,
    /// One for each runner.
    profiles: Vec<Profile>,
    /// The runners whose solution on the board has been reported.
    reported: Vec<Runner>,
}

#[derive(Clone, Copy)]
pub(crate) struct Lane<'a> {
    pub(crate) runner: Runner,
    pub(crate) now: &'a Moment,
    /// `None` while it is being worked out.
    pub(crate) finish: Option<&'a Finish>,
}

/// A race has no range and no panels.
fn for_player(&Settings { step, speed, autoplay, looping, .. }: &Settings) -> Settings {
    Settings { step, speed: speed.or_default(), autoplay, looping, panels: Panels::NONE, ..Settings::default() }
}

fn profiles(size: Size, seed: u64, measure: Measure) -> Vec<Profile> {
    Runner::ALL.iter().map(|runner| Profile::new(runner.solver(size, seed), measure)).collect()
}

impl State {
    pub(crate) fn lanes(&self) -> Vec<Lane<'_>> {
        let lane = |index: usize| Lane {
            runner: Runner::ALL[index],
            now: &self.player.moment().lanes[index],
            finish: self.profiles[index].finish.as_ref(),
        };
        (0..Runner::ALL.len()).map(lane).collect()
    }

    /// Near n = 32, the longest maps take some seconds.
    pub(super) fn stop_mapping(&mut self) {
        self.profiles.iter_mut().for_each(Profile::end);
    }

    /// Before the race, a lane shows how it will end, as its count and its map do.
    pub(crate) fn lane_picture(&self, lane: Lane) -> Picture {
        match lane.finish {
            Some(finish) if self.player.is_at_start() => self.picture_of(&finish.moment),
            _ => self.picture_of(lane.now),
        }
    }

    fn picture_of(&self, lane: &Moment) -> Picture {
        let picture = Picture { best_moves: None, weights: None, ..Picture::of(lane) };
        if lane.is_last() { picture } else { self.player.pace().simplify(picture) }
    }

    /// How much of the measure a lane has spent by now.
    pub(crate) fn spent(&self, lane: Lane) -> u64 {
        match self.measure {
            Measure::Placed => lane.now.stats.placed,
            Measure::Checks => lane.now.stats.tried,
        }
    }

    /// The width of every map. It holds the longest search, and each repair that is at most twice as long.
    /// A longer one runs off the edge, so that a seed's bad luck does not squeeze the other maps.
    pub(crate) fn scale(&self) -> u64 {
        let lanes = self.lanes();
        let length = |lane: &Lane| Some(self.measure.of(lane.finish?.cost));
        let longest_search =
            lanes.iter().filter(|lane| lane.runner.method.has_tree()).filter_map(length).max().unwrap_or(0);
        let repairs = lanes.iter().filter(|lane| !lane.runner.method.is_exhaustive()).filter_map(length);
        repairs.filter(|&length| length <= 2 * longest_search).fold(longest_search, u64::max)
    }

    pub(crate) fn map(&self, lane: Lane) -> Option<Map> {
        let (samples, window) = (lane.finish?.samples.clone(), 0..self.scale() + 1);
        let now = Moment { step: self.spent(lane).saturating_sub(1), ..lane.now.clone() };
        Some(Map { now, samples, whole: window.clone(), window })
    }
}

impl ModeState for State {
    fn new(settings: &Settings, _: Host) -> Self {
        Self {
            player: Player::new(Box::new(Race::new(settings.size, settings.seed)), &for_player(settings)),
            measure: settings.measure,
            profiles: profiles(settings.size, settings.seed, settings.measure),
            reported: Vec::new(),
        }
    }

    fn reopen(&mut self, settings: &Settings, host: Host) {
        *self = Self::new(settings, host);
    }

    fn picture(&self) -> Picture {
        self.picture_of(self.player.moment())
    }

    fn sentence(&self, _: Labels, lang: Lang) -> Sentence {
        let (moment, lanes) = (self.player.moment(), self.lanes());
        let finish_of = |runner| lanes.iter().find(|lane| lane.runner == runner)?.finish;
        if moment.step > 0 && !moment.is_last() {
            return sentences::under_way(moment, lang);
        }
        sentences::result(moment, finish_of(Runner::BACKTRACKING), finish_of(Runner::FEWEST_FIRST), lang)
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.player)
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        Some(&mut self.player)
    }

    fn follow(&mut self, settings: &Settings) {
        self.player.follow(&for_player(settings));
        if settings.measure != self.measure {
            self.measure = settings.measure;
            self.profiles = profiles(settings.size, settings.seed, settings.measure);
        }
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

    fn has_work(&self) -> bool {
        self.player.has_work() || self.profiles.iter().any(|profile| profile.finish.is_none())
    }

    fn work(&mut self) {
        self.player.work();
        self.profiles.iter_mut().for_each(Profile::work);
    }

    /// A jump back passes through earlier steps, so only its end counts.
    fn take_solutions(&mut self) -> Vec<FoundSolution> {
        if self.player.destination().is_some() {
            return Vec::new();
        }
        let mut solved = self.lanes();
        solved.retain(|lane| lane.now.status == Status::Solved);
        // In the order of their checks. Inserting spares the download another copy of `sort`.
        let mut news = Vec::<Lane>::new();
        for &lane in solved.iter().filter(|lane| !self.reported.contains(&lane.runner)) {
            news.insert(news.partition_point(|ahead| ahead.now.stats.tried <= lane.now.stats.tried), lane);
        }
        let found = news.iter().map(|lane| FoundSolution { number: None, queens: lane.now.queens() }).collect();
        self.reported = solved.iter().map(|lane| lane.runner).collect();
        found
    }
}
