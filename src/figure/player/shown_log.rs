//! Someone's log of moves on the board: its step, its playback, and what its maps and its tree show.

use std::{ops::Range, rc::Rc};

use super::{
    Control, Due, Pace, Playback, Pointed, Stay,
    map::{Extent, Zoom},
    panels::MOST_IN_WHOLE_TREE,
    sampler::MOST_SAMPLES,
};
use crate::{
    check::{Event, Fault, LogReport, Replay},
    figure::drawing::{
        map::{Map, Played},
        tree::Tree,
    },
    figure::settings::Settings,
    puzzle::search::Sample,
    puzzle::timeline::{Goal, Path},
};

pub(crate) struct ShownLog {
    pub(crate) log: LogReport,
    step: u64,
    playback: Playback,
    zoom: Zoom,
    samples: Rc<[Sample]>,
    right_samples: Rc<[Sample]>,
    pointed: Option<Path>,
}

fn whole(replay: &Replay) -> Range<u64> {
    0..replay.last_step() + 1
}

impl ShownLog {
    /// It opens at the first fault or, with none, at the end.
    pub(crate) fn new(log: LogReport, settings: &Settings) -> Self {
        let [samples, right_samples] =
            [&log.replay, &log.right].map(|replay| replay.samples(whole(replay), MOST_SAMPLES).into());
        let mut playback = Playback::new(settings);
        playback.pause();
        let step = log.fault.as_ref().map_or(log.replay.last_step(), |fault| fault.step);
        Self { log, step, playback, zoom: Zoom::Whole, samples, right_samples, pointed: None }
    }

    pub(crate) fn follow(&mut self, settings: &Settings) {
        self.playback.follow(settings);
    }

    pub(crate) fn step(&self) -> u64 {
        self.step
    }

    pub(crate) fn event(&self) -> Event {
        self.log.replay.event(self.step)
    }

    /// The fault, if this is its step.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.log.fault.as_ref().filter(|fault| fault.step == self.step)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.step == self.log.replay.last_step()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playback.is_playing()
    }

    pub(crate) fn pace(&self) -> Pace {
        self.playback.pace()
    }

    pub(crate) fn wait_ms(&self) -> Option<f64> {
        self.playback.wait_ms()
    }

    pub(crate) fn control(&mut self, control: Control) {
        if !control.is_for_a_panel() {
            self.playback.pause();
        }
        let (replay, step) = (self.log.replay.clone(), self.step);
        match control {
            Control::Play => {
                self.go(if self.is_at_end() { 0 } else { step });
                self.playback.play();
            }
            Control::Forward => self.go(step + 1),
            Control::Back => self.go(step.saturating_sub(1)),
            Control::Restart => self.go(0),
            Control::NextSolution => self.go(replay.solution_step(step, true).unwrap_or(u64::MAX)),
            Control::PreviousSolution => self.go(replay.solution_step(step, false).unwrap_or(0)),
            Control::Go(Goal::Step(step)) => self.go(step),
            Control::Go(Goal::At(path)) => {
                self.go(replay.find(path.columns()).map_or(step, |index| replay.placed_at(index)))
            }
            Control::ShowSteps(steps) => self.set_zoom(Zoom::chosen(&steps, &self.extent())),
            Control::PointAt(placing) => self.pointed = placing,
            _ => {}
        }
    }

    /// Playback stops at the fault.
    pub(crate) fn tick(&mut self, elapsed_ms: f64) {
        let due = match self.playback.tick(elapsed_ms) {
            _ if self.playback.is_at_top_speed() => self.log.replay.last_step(),
            Due::Steps(steps) => steps,
            Due::StartOver => 0,
        };
        let stop = self.log.fault.as_ref().map(|fault| fault.step).filter(|&step| step > self.step);
        self.go((self.step + due).min(stop.unwrap_or(u64::MAX)));
        if self.is_at_end() || stop == Some(self.step) {
            self.playback.pause();
        }
    }

    fn go(&mut self, step: u64) {
        self.step = step.min(self.log.replay.last_step());
        let mut zoom = self.zoom.clone();
        zoom.keep_in_view(self.step);
        self.set_zoom(zoom);
    }

    fn set_zoom(&mut self, zoom: Zoom) {
        if zoom != self.zoom {
            self.samples = self.log.replay.samples(zoom.window(&self.extent()), MOST_SAMPLES).into();
            self.zoom = zoom;
        }
    }

    fn extent(&self) -> Extent {
        Extent { start: 0, end: Some(self.whole().end), furthest: self.step }
    }

    pub(crate) fn whole(&self) -> Range<u64> {
        whole(&self.log.replay)
    }

    pub(crate) fn map(&self) -> Map {
        Map {
            played: Played::Log(self.log.replay.clone(), self.step),
            samples: self.samples.clone(),
            window: self.zoom.window(&self.extent()),
        }
    }

    /// It marks as many of the queens on the board as a right search has together.
    pub(crate) fn right_map(&self) -> Map {
        let (replay, right) = (&self.log.replay, &self.log.right);
        let step = right.placed_at(right.deepest_within(&replay.board(replay.newest(self.step))));
        Map { played: Played::Log(right.clone(), step), samples: self.right_samples.clone(), window: whole(right) }
    }

    pub(crate) fn pointed(&self) -> Option<Pointed> {
        let (replay, placing) = (&self.log.replay, self.pointed?);
        let index = replay.find(placing.columns())?;
        let placed_at = replay.placed_at(index);
        let taken_back_at = replay.taken_back_at(index).min(replay.last_step());
        Some(Pointed {
            placing,
            placed_at: Some(placed_at),
            stay: Some(Stay { placed_at, taken_back_at, solutions: replay.solutions_under(index) }),
        })
    }

    pub(crate) fn tree(&self) -> Tree {
        let (replay, now) = (&self.log.replay, self.log.replay.path(self.step));
        let is_whole = replay.placings() as u64 <= MOST_IN_WHOLE_TREE;
        let nodes = replay.tree(&|turns| is_whole || now.columns().starts_with(turns));
        let (nodes, solutions_under) =
            nodes.into_iter().map(|(node, solutions)| (node.clone(), node.is_folded.then_some(solutions))).unzip();
        Tree { nodes, solutions_under, now, known: Path::new(&[], u8::MAX), is_whole }
    }
}
