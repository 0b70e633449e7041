//! Turns elapsed time into steps.

use crate::{
    figure::Scene,
    settings::{Settings, Speed},
};

/// After a stall, playback makes up for no more than this.
const MOST_CATCH_UP_MS: f64 = 100.0;

/// How much longer than any other step a solution stays on the board.
const SOLUTION_BEAT_MS: f64 = 1200.0;

/// How long the last step stays before a loop starts over.
pub(crate) const ENCORE_MS: f64 = 2000.0;

/// How much of each step a reader can take in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pace {
    /// Everything is shown.
    Calm,
    /// Each step is drawn, without the marks that would flash.
    Brisk,
    /// Many steps pass in a frame, and only the queens are drawn.
    Blur,
}

impl Pace {
    /// The scene without what would only flicker.
    pub(super) fn soften(self, scene: Scene) -> Scene {
        match self {
            Self::Calm => scene,
            Self::Brisk => scene.without_flashes(),
            Self::Blur => Scene {
                subject: None,
                solved: false,
                ..scene.without_flashes()
            },
        }
    }
}

/// What the time that has passed calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Due {
    Steps(u64),
    /// A loop starts over.
    Encore,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    speed: Speed,
    playing: bool,
    /// Steps earned and not yet taken. It is negative while playback lingers.
    credit: f64,
    pub(super) looping: bool,
    /// At the end of a loop: the time left before it starts over.
    encore_ms: Option<f64>,
}

impl Player {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            speed: settings.speed,
            looping: settings.looping,
            encore_ms: None,
            playing: false,
            credit: 0.0,
        }
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing
    }

    pub(crate) fn pace(&self) -> Pace {
        match self.speed {
            speed if !self.playing || self.encore_ms.is_some() || speed <= Speed::per_second(6) => {
                Pace::Calm
            }
            speed if speed <= Speed::per_second(30) => Pace::Brisk,
            _ => Pace::Blur,
        }
    }

    /// Whether playback is bound by the processor and not by the clock.
    pub(super) fn is_flat_out(&self) -> bool {
        self.playing && self.speed == Speed::Max && self.encore_ms.is_none()
    }

    /// The first step is due at once.
    pub(super) fn play(&mut self) {
        if !self.playing {
            self.playing = true;
            self.credit = 1.0;
        }
    }

    pub(super) fn pause(&mut self) {
        (self.playing, self.encore_ms) = (false, None);
    }

    /// Playback has come to its last step: it stops, or waits to start over.
    pub(super) fn finish(&mut self) {
        match self.playing && self.looping {
            true => self.encore_ms = self.encore_ms.or(Some(ENCORE_MS)),
            false => self.pause(),
        }
    }

    /// Gives the step on the board its full time.
    pub(super) fn hold(&mut self) {
        self.credit = 0.0;
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.credit = self.credit.max(0.0);
    }

    /// The time until the next step is due, during playback.
    pub(super) fn wait_ms(&self) -> Option<f64> {
        if self.is_flat_out() || self.encore_ms.is_some() {
            return self.encore_ms.or(Some(0.0));
        }
        Some(((1.0 - self.credit) / self.steps_per_ms()?).max(0.0))
    }

    /// Lets time pass.
    pub(super) fn tick(&mut self, elapsed_ms: f64) -> Due {
        let Some(left_ms) = self.encore_ms else {
            return Due::Steps(self.earn_steps(elapsed_ms));
        };
        self.encore_ms = Some(left_ms - elapsed_ms).filter(|&left_ms| left_ms > 0.0);
        self.hold();
        self.encore_ms.map_or(Due::Encore, |_| Due::Steps(0))
    }

    fn earn_steps(&mut self, elapsed_ms: f64) -> u64 {
        let (Some(wait_ms), Some(rate)) = (self.wait_ms(), self.steps_per_ms()) else {
            return 0;
        };
        self.credit += elapsed_ms.max(0.0).min(wait_ms + MOST_CATCH_UP_MS) * rate;
        if self.pace() < Pace::Blur {
            // Fall behind sooner than skip a step that the reader could have seen.
            self.credit = self.credit.min(1.99);
        }
        let due = self.credit as u64;
        self.credit -= due as f64;
        due
    }

    pub(super) fn linger_on_solution(&mut self) {
        if let Some(rate) = self.steps_per_ms().filter(|_| self.pace() < Pace::Blur) {
            self.credit -= SOLUTION_BEAT_MS * rate;
        }
    }

    /// Makes the next step due after this long at the default speed, and sooner at a higher one.
    pub(super) fn hold_for_reading(&mut self, reading_ms: f64) {
        self.credit = 1.0 - reading_ms * f64::from(Speed::DEFAULT_STEPS) / 1000.0;
    }

    fn steps_per_ms(&self) -> Option<f64> {
        match self.speed {
            Speed::Hundredths(rate) if self.playing => Some(f64::from(rate) / 100_000.0),
            _ => None,
        }
    }
}
