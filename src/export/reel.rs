//! Plays the model with no clock, and keeps what it shows.

use crate::{
    board::Size,
    figure::Scene,
    lesson::{Narrator, Sentence},
    model::{Activity, ENCORE_MS, Game, Model, Modes, Tour, Watch},
    settings::{Host, Look, Mode, Settings, Speed},
    words::grouped,
};

/// All of n = 5 takes 284.
const MOST_FRAMES: usize = 500;
/// A few seconds' work away. All of n = 14 lies within it.
const FURTHEST_STEP: u64 = 1_000_000_000;
/// Beyond it, playback no longer draws each step.
const TOP_SPEED: u32 = 30;

/// The modes whose figure is one board, and so can be an image.
pub(crate) const DRAWN_MODES: Modes<dyn Activity> = Modes {
    served: &[Mode::Search, Mode::Walkthrough, Mode::Play],
    open: |settings, host| match settings.mode {
        Mode::Walkthrough => Box::new(Tour::new(settings, host)),
        Mode::Play => Box::new(Game::new(settings)),
        _ => Box::new(Watch::new(settings, host)),
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Take {
    Still,
    Animation,
}

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(super) scene: Scene,
    pub(super) sentence: Sentence,
    pub(crate) duration_ms: u32,
}

/// The frames of an image. There is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Reel {
    pub(crate) frames: Vec<Frame>,
    pub(crate) look: Look,
    pub(crate) looping: bool,
    pub(super) captions: bool,
}

impl Reel {
    pub(crate) fn board_size(&self) -> Size {
        self.frames[0].scene.queens.size()
    }
}

pub(crate) struct Camera {
    model: Model,
    reel: Reel,
}

impl Camera {
    pub(crate) fn new(mut settings: Settings, take: Take, captions: bool) -> Result<Self, String> {
        let reel = Reel {
            frames: Vec::new(),
            look: settings.look,
            looping: settings.looping,
            captions,
        };
        (settings.autoplay, settings.looping, settings.practice) =
            (take == Take::Animation, false, false);
        if take == Take::Animation {
            if settings.mode == Mode::Play {
                return Err("Play mode has no steps to animate. Make a still image.".to_owned());
            }
            if settings.speed > Speed::per_second(TOP_SPEED) {
                return Err(format!(
                    "An image shows at most {TOP_SPEED} steps a second. Lower the speed."
                ));
            }
            settings.step = None;
            // Playback gives the first step of a range its full time.
            if settings.mode == Mode::Search {
                settings.span.from = Some(settings.span.first());
            }
        }
        if settings.step.unwrap_or(settings.span.first()) > FURTHEST_STEP {
            return Err(format!(
                "An image starts at step {} at the latest.",
                grouped(FURTHEST_STEP)
            ));
        }
        let mut model = Model::new(&DRAWN_MODES, Host::Page, false);
        model.follow(&settings.to_query(Host::Page));
        if model.departure.is_some() {
            return Err(format!(
                "{} mode has no image. Use search, walkthrough or play.",
                settings.mode.title()
            ));
        }
        Ok(Self { model, reel })
    }

    /// Does one slice of work, and returns the reel once it is whole.
    pub(crate) fn work(&mut self) -> Result<Option<Reel>, String> {
        if self.model.has_work() {
            self.model.work();
            return Ok(None);
        }
        if !self.model.problems.is_empty() {
            return Err(self.model.problems.join(" "));
        }
        if self.reel.frames.len() == MOST_FRAMES {
            let step = self.model.activity().step();
            return Err(format!(
                "An image holds at most {MOST_FRAMES} frames, and this range has more. \
                 End it before step {step}, or skip attacked squares."
            ));
        }
        let wait_ms = self
            .model
            .wait_ms()
            .filter(|_| !self.model.activity().is_done());
        let (activity, labels) = (self.model.activity(), self.reel.look.labels);
        let sentence = match activity.run().filter(|_| self.model.mode == Mode::Search) {
            // An image tells every step, however fast it plays.
            Some(run) => Narrator {
                size: run.search().size(),
                labels,
            }
            .moment(run.search()),
            None => activity.sentence(labels),
        };
        self.reel.frames.push(Frame {
            scene: activity.scene(),
            sentence,
            duration_ms: (self.model.wait_ms().unwrap_or(ENCORE_MS) + 0.5) as u32,
        });
        match wait_ms {
            Some(wait_ms) => self.model.tick(wait_ms + 0.001),
            None => return Ok(Some(self.reel.clone())),
        }
        Ok(None)
    }
}
