use crate::{
    figure::settings::Problem,
    modes::Mode,
    puzzle::search::STEPS_IN_REACH,
    words::{grouped, keyword::Keyword},
};

/// All of n = 5 takes 284.
pub(super) const MOST_FRAMES: usize = 500;
/// How far an image looks for its solution: a few seconds' work. That takes in all of n = 15, and the first
/// solution of every size.
pub(super) const FURTHEST_SOLUTION_STEP: u64 = 3_000_000_000;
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
    #[error("{}", tr!("The mode “{mode}” has no image. Use search, walkthrough or play.", mode = .0.word()))]
    NoImage(Mode),
    #[error("{}", tr!("The mode “{mode}” has no steps to animate. Make a still image.", mode = .0.word()))]
    NoSteps(Mode),
    #[error("{}", tr!("An image shows at most {most} steps a second. Lower the speed.", most = TOP_SPEED))]
    TooFast,
    #[error("{}", tr!("An image starts at step {most} at the latest.", most = grouped(STEPS_IN_REACH)))]
    TooFar,
    #[error("{}", tr!("Solution {number} is too far for an image, which looks no further than step {most}. Choose an earlier one, or give its “queens”.", number = grouped(*.0), most = grouped(FURTHEST_SOLUTION_STEP)))]
    FarSolution(u64),
    #[error("{}", tr!("An image holds at most {most} frames, and this range has more. End it before step {step}, or skip attacked squares.", most = MOST_FRAMES, step = .0))]
    TooManyTries(u64),
    #[error("{}", tr!("An image holds at most {most} frames, and this range has more. End it before step {step}.", most = MOST_FRAMES, step = .0))]
    TooManyFrames(u64),
    #[error("{}", tr!("This image would be over {most} MB. End it before step {step}, or leave out the counts and numbers.", most = MOST_MEGABYTES, step = .0))]
    TooLarge(u64),
    #[error("{}", tr!("This image would have too many pixels. Make it narrower, or give it fewer steps."))]
    TooManyPixels,
    #[error("{}", tr!("An image is from {least} to {most} pixels wide.", least = WIDTHS.start(), most = WIDTHS.end()))]
    Width,
    #[error("{}", tr!("This figure cannot be read in fewer than {width} pixels. Make it wider, or draw fewer nodes.", width = .0))]
    TooNarrow(i32),
    #[error("{}", tr!("The image could not be encoded: {cause}.", cause = .0))]
    Encoding(String),
}
