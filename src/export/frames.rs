//! Plays a mode with no clock, and keeps what it shows.

use crate::{
    board::Size,
    drawing::Picture,
    keyword::Keyword,
    modes::{AnyState, Images, Link, Mode},
    narration::{Narrator, Sentence},
    playback::LOOP_PAUSE_MS,
    settings::{Host, Panel, Problem, Settings, Speed},
    words::grouped,
};

/// All of n = 5 takes 284.
const MOST_FRAMES: usize = 500;
/// A few seconds' work away. All of n = 14 lies within it.
const FURTHEST_STEP: u64 = 1_000_000_000;
/// Beyond it, playback no longer draws each step.
const TOP_SPEED: u32 = 30;

/// Why an image cannot be made. It prints as one or more sentences.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ImageError(#[from] Cause);

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{}", Vec::from_iter(.0.iter().map(Problem::to_string)).join(" "))]
    Settings(Vec<Problem>),
    #[error("The mode “{}” has no image. Use search, walkthrough or play.", .0.word())]
    NoImage(Mode),
    #[error("The mode “{}” has no steps to animate. Make a still image.", .0.word())]
    NoSteps(Mode),
    #[error("An image shows at most {TOP_SPEED} steps a second. Lower the speed.")]
    TooFast,
    #[error("An image starts at step {} at the latest.", grouped(FURTHEST_STEP))]
    TooFar,
    #[error(
        "An image holds at most {MOST_FRAMES} frames, and this range has more. End it before step {0}, or skip attacked squares."
    )]
    TooLong(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Still,
    Animation,
}

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(super) picture: Picture,
    pub(super) sentence: Sentence,
    pub(crate) duration_ms: u32,
}

/// The frames of an image. There is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Frames {
    pub(crate) frames: Vec<Frame>,
    pub(crate) settings: Settings,
    pub(super) captions: bool,
}

impl Frames {
    pub(crate) fn board_size(&self) -> Size {
        self.frames[0].picture.queens.size()
    }
}

pub(crate) struct Recorder {
    state: AnyState,
    recorded: Frames,
}

impl Recorder {
    pub(crate) fn new(Link { mode, mut settings }: Link, motion: Motion, captions: bool) -> Result<Self, ImageError> {
        let recorded = Frames { frames: Vec::new(), settings: settings.clone(), captions };
        let is_animation = motion == Motion::Animation;
        (settings.autoplay, settings.looping, settings.practice) = (is_animation, false, false);
        settings.speed = settings.speed.or_default();
        // Only the board is drawn, so no panel is worked on.
        if !settings.is_diagram() {
            settings.panels = [Panel::Narration].into_iter().collect();
        }
        if is_animation {
            settings.step = None;
            // Playback gives the first step of a range its full time.
            if mode == Mode::Search {
                settings.from = Some(settings.span().first());
            }
        }
        let refusal = match mode.definition().images {
            Images::None => Cause::NoImage(mode),
            Images::Still if is_animation => Cause::NoSteps(mode),
            _ if is_animation && settings.speed > Speed::per_second(TOP_SPEED) => Cause::TooFast,
            _ if settings.step.unwrap_or(settings.span().first()) > FURTHEST_STEP => Cause::TooFar,
            _ => {
                return Ok(Self { state: mode.open(&settings, Host::Page), recorded });
            }
        };
        Err(refusal.into())
    }

    /// Does one slice of work, and returns the frames once they are all there.
    pub(crate) fn work(&mut self) -> Result<Option<Frames>, ImageError> {
        let (state, labels) = (&mut self.state, self.recorded.settings.labels());
        if state.has_work() {
            state.work();
            return Ok(None);
        }
        let problems = state.take_problems();
        if !problems.is_empty() {
            return Err(Cause::Settings(problems).into());
        }
        if self.recorded.frames.len() == MOST_FRAMES {
            return Err(Cause::TooLong(state.step()).into());
        }
        let sentence = match state.shown_search().filter(|_| state.mode() == Mode::Search) {
            // An image tells every step, however fast it plays.
            Some(shown) => Narrator { size: shown.search().size(), labels }.moment(shown.search()),
            None => state.sentence(labels),
        };
        let duration_ms = state.wait_ms().unwrap_or(LOOP_PAUSE_MS).round() as u32;
        self.recorded.frames.push(Frame { picture: state.picture(), sentence, duration_ms });
        match state.wait_ms().filter(|_| !state.is_done()) {
            Some(wait_ms) => state.tick(wait_ms + 0.001),
            None => return Ok(Some(self.recorded.clone())),
        }
        Ok(None)
    }
}
