use crate::{keyword::Keyword, modes::Mode, settings::Problem, words::grouped};

/// All of n = 5 takes 284.
pub(super) const MOST_FRAMES: usize = 500;
/// A few seconds' work away. All of n = 14 lies within it.
pub(super) const FURTHEST_STEP: u64 = 1_000_000_000;
/// Beyond it, playback no longer draws each step.
pub(super) const TOP_SPEED: u32 = 30;
/// Of an SVG file, roughly.
pub(super) const MOST_MEGABYTES: usize = 3;
/// In all the frames of a PNG or a GIF.
pub(super) const MOST_MEGAPIXELS: u64 = 500;
pub(super) const WIDTHS: std::ops::RangeInclusive<i32> = 120..=4000;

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
    #[error(
        "This image would be over {MOST_MEGABYTES} MB. End it before step {0}, or leave out the counts and numbers."
    )]
    TooLarge(u64),
    #[error("This image would have too many pixels. Make it narrower, or give it fewer steps.")]
    TooManyPixels,
    #[error("An image is from {} to {} pixels wide.", WIDTHS.start(), WIDTHS.end())]
    Width,
    #[error("This figure cannot be read in fewer than {0} pixels. Make it wider, or draw fewer nodes.")]
    TooNarrow(i32),
    #[error("The image could not be encoded: {0}.")]
    Encoding(String),
}
