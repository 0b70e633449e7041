use crate::{
    figure::settings::Problem,
    modes::Mode,
    puzzle::timeline::STEPS_IN_REACH,
    words::{Lang, keyword::Keyword},
};

/// All of n = 5 takes 284.
pub(super) const MOST_FRAMES: usize = 500;
/// How far an image looks for its solution: a few seconds' work. That takes in all of n = 15, and the first
/// solution of every size.
pub(super) const FURTHEST_SOLUTION_STEP: u64 = 3_000_000_000;
/// Beyond it, playback no longer draws each step.
pub(crate) const TOP_SPEED: u32 = 30;
/// Of an SVG file, roughly.
pub(super) const MOST_MEGABYTES: usize = 3;
/// In all the frames of a PNG or a GIF.
pub(super) const MOST_MEGAPIXELS: u64 = 500;
pub(super) const WIDTHS: std::ops::RangeInclusive<i32> = 120..=4000;

/// Why an image cannot be made.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.in_words(Lang::ENGLISH))]
pub struct ImageError(pub(super) Cause);

impl From<Cause> for ImageError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

#[derive(Debug)]
pub(super) enum Cause {
    Settings(Vec<Problem>),
    NoImage(Mode),
    NoSteps(Mode),
    TooFast,
    TooFar,
    FarSolution(u64),
    TooManyTries(u64),
    TooManyFrames(u64),
    TooLarge(u64),
    TooManyPixels,
    Width,
    TooNarrow(i32),
    Encoding(String),
}

impl ImageError {
    /// One sentence or more.
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        match &self.0 {
            Cause::Settings(problems) => {
                Vec::from_iter(problems.iter().map(|problem| problem.in_words(lang))).join(" ")
            }
            Cause::NoImage(Mode::Compare) => tr!(lang, "A race has no image. Choose one “method”.").to_owned(),
            Cause::NoImage(mode) => {
                tr!(lang, "The mode “{mode}” has no image. Use search, walkthrough or play.", mode = mode.word())
            }
            Cause::NoSteps(mode) => {
                tr!(lang, "The mode “{mode}” has no steps to animate. Make a still image.", mode = mode.word())
            }
            Cause::TooFast => {
                tr!(lang, "An image shows at most {most} steps a second. Lower the speed.", most = TOP_SPEED)
            }
            Cause::TooFar => {
                tr!(lang, "An image starts at step {most} at the latest.", most = STEPS_IN_REACH)
            }
            Cause::FarSolution(number) => tr!(
                lang,
                "Solution {number} is too far for an image, which looks no further than step {most}. Choose an earlier one, or give its “queens”.",
                number,
                most = FURTHEST_SOLUTION_STEP
            ),
            Cause::TooManyTries(step) => tr!(
                lang,
                "An image holds at most {most} frames, and this range has more. End it before step {step}, or skip attacked squares.",
                most = MOST_FRAMES,
                step = step.to_string()
            ),
            Cause::TooManyFrames(step) => tr!(
                lang,
                "An image holds at most {most} frames, and this range has more. End it before step {step}.",
                most = MOST_FRAMES,
                step = step.to_string()
            ),
            Cause::TooLarge(step) => tr!(
                lang,
                "This image would be over {most} MB. End it before step {step}, or leave out the counts and numbers.",
                most = MOST_MEGABYTES,
                step = step.to_string()
            ),
            Cause::TooManyPixels => {
                tr!(lang, "This image would have too many pixels. Make it narrower, or give it fewer steps.").to_owned()
            }
            Cause::Width => tr!(
                lang,
                "An image is from {least} to {most} pixels wide.",
                least = WIDTHS.start(),
                most = WIDTHS.end()
            ),
            Cause::TooNarrow(width) => tr!(
                lang,
                "This figure cannot be read in fewer than {width} pixels. Make it wider, or draw fewer nodes.",
                width
            ),
            Cause::Encoding(cause) => tr!(lang, "The image could not be encoded: {cause}.", cause),
        }
    }
}
