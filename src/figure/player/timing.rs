//! Turns elapsed time into steps.

use crate::{
    figure::drawing::Picture,
    figure::settings::{Settings, Speed},
};

/// After a stall, playback makes up for no more than this.
const MOST_CATCH_UP_MS: f64 = 100.0;

/// How much longer than any other step a solution stays on the board.
const SOLUTION_PAUSE_MS: f64 = 1200.0;

/// How long the last step stays before a loop starts over.
pub(crate) const LOOP_PAUSE_MS: f64 = 2000.0;

/// How much of each step a reader can take in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pace {
    /// Everything is shown.
    Slow,
    /// Each step is drawn, without the marks that would flash.
    Quick,
    /// Many steps pass in a frame, and only the queens are drawn.
    Fast,
}

impl Pace {
    /// The picture without what would only flicker.
    pub(crate) fn simplify(self, picture: Picture) -> Picture {
        match self {
            Self::Slow => picture,
            Self::Quick => picture.without_flashes(),
            Self::Fast => Picture { subject: None, current_line: None, solved: false, ..picture.without_flashes() },
        }
    }
}

/// What the time that has passed calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    Steps(u64),
    /// A loop starts over.
    StartOver,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playback {
    speed: Speed,
    /// The steps a second that `auto` stands for just now.
    auto_rate: f64,
    playing: bool,
    /// Steps that are due and not yet taken. It is negative while a step is held for longer.
    steps_due: f64,
    looping: bool,
    /// At the end of a loop: the time left before it starts over.
    loop_pause_ms: Option<f64>,
}

impl Playback {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self {
            speed: settings.speed,
            auto_rate: Speed::DEFAULT_STEPS.into(),
            looping: settings.looping,
            loop_pause_ms: None,
            playing: settings.autoplay,
            steps_due: 1.0,
        }
    }

    pub(crate) fn speed(&self) -> Speed {
        self.speed
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing
    }

    pub(crate) fn pace(&self) -> Pace {
        match self.steps_per_ms().map(|rate| rate * 1000.0) {
            _ if !self.playing || self.loop_pause_ms.is_some() => Pace::Slow,
            Some(..6.001) => Pace::Slow,
            Some(..30.001) => Pace::Quick,
            _ => Pace::Fast,
        }
    }

    pub(crate) fn set_auto_rate(&mut self, steps_a_second: f64) {
        // What was due at a quick pace must not cut a slow step short.
        if self.speed == Speed::Auto && steps_a_second < self.auto_rate / 2.0 {
            self.hold();
        }
        self.auto_rate = steps_a_second;
    }

    /// Whether playback is bound by the processor and not by the clock.
    pub(crate) fn is_at_top_speed(&self) -> bool {
        self.playing && self.speed == Speed::Max && self.loop_pause_ms.is_none()
    }

    /// The first step is due at once.
    pub(crate) fn play(&mut self) {
        if !self.playing {
            self.playing = true;
            self.steps_due = 1.0;
        }
    }

    pub(crate) fn pause(&mut self) {
        self.playing = false;
        self.loop_pause_ms = None;
    }

    /// Playback has come to its last step: it stops, or waits to start over.
    pub(crate) fn finish(&mut self) {
        if self.playing && self.looping {
            self.loop_pause_ms.get_or_insert(LOOP_PAUSE_MS);
        } else {
            self.pause();
        }
    }

    /// Gives the step on the board its full time.
    pub(crate) fn hold(&mut self) {
        self.steps_due = 0.0;
    }

    pub(crate) fn follow(&mut self, settings: &Settings) {
        if self.speed != settings.speed {
            self.steps_due = self.steps_due.max(0.0);
        }
        self.speed = settings.speed;
        self.looping = settings.looping;
    }

    pub(crate) fn is_looping(&self) -> bool {
        self.looping
    }

    /// The time until the next step is due, during playback.
    pub(crate) fn wait_ms(&self) -> Option<f64> {
        if self.is_at_top_speed() || self.loop_pause_ms.is_some() {
            return self.loop_pause_ms.or(Some(0.0));
        }
        Some(((1.0 - self.steps_due) / self.steps_per_ms()?).max(0.0))
    }

    /// Lets time pass.
    pub(crate) fn tick(&mut self, elapsed_ms: f64) -> Due {
        let Some(left_ms) = self.loop_pause_ms else {
            return Due::Steps(self.take_due_steps(elapsed_ms));
        };
        self.loop_pause_ms = Some(left_ms - elapsed_ms).filter(|&left_ms| left_ms > 0.0);
        self.hold();
        self.loop_pause_ms.map_or(Due::StartOver, |_| Due::Steps(0))
    }

    fn take_due_steps(&mut self, elapsed_ms: f64) -> u64 {
        let (Some(wait_ms), Some(rate)) = (self.wait_ms(), self.steps_per_ms()) else {
            return 0;
        };
        self.steps_due += elapsed_ms.max(0.0).min(wait_ms + MOST_CATCH_UP_MS) * rate;
        if self.pace() < Pace::Fast {
            // Fall behind sooner than skip a step that the reader could have seen.
            self.steps_due = self.steps_due.min(1.99);
        }
        let due = self.steps_due as u64;
        self.steps_due -= due as f64;
        due
    }

    pub(crate) fn linger_on_solution(&mut self) {
        if self.pace() < Pace::Fast
            && let Some(rate) = self.steps_per_ms()
        {
            self.steps_due -= SOLUTION_PAUSE_MS * rate;
        }
    }

    /// Makes the next step due after this long at the default speed, and sooner at a higher one.
    pub(crate) fn hold_for_reading(&mut self, reading_ms: f64) {
        self.steps_due = 1.0 - reading_ms * f64::from(Speed::DEFAULT_STEPS) / 1000.0;
    }

    fn steps_per_ms(&self) -> Option<f64> {
        match self.speed {
            Speed::Hundredths(rate) if self.playing => Some(f64::from(rate) / 100_000.0),
            Speed::Auto if self.playing => Some(self.auto_rate / 1000.0),
            _ => None,
        }
    }
}
