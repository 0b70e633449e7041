//! Fills in what a figure needs and the author has left open. None of it is stored, so it never gets in their way.

use crate::{
    figure::settings::{Host, Problem, Speed, View},
    modes::{Images, Link, Mode},
    publish::{ImageFormat, TOP_SPEED},
    puzzle::board::Size,
};

/// Enough to find the end of a search up to n = 9.
const QUICK_SLICES: u32 = 8;
const LARGEST_WHOLE_TREE: u8 = 5;
const STRIP_STEPS: u64 = 11;
/// Of a search that is too long for one image.
const GIF_STEPS: u64 = 100;

/// The size of the board, and the problems that show only by running the figure, as far as that is quick.
pub(super) fn quick_look(link: &Link) -> (Size, Vec<Problem>) {
    let mut state = link.mode.open(&link.settings, Host::Embed);
    for _ in 0..QUICK_SLICES {
        if state.has_work() {
            state.work();
        }
    }
    (state.picture().queens.size(), state.take_problems())
}

pub(super) fn fitted(mut link: Link, format: Option<ImageFormat>) -> Link {
    let (mode, images, settings) = (link.mode, link.images(), &mut link.settings);
    let is_large = settings.size.get() > LARGEST_WHOLE_TREE;
    if format.is_some() && settings.speed.or_default() > Speed::per_second(TOP_SPEED) {
        settings.speed = Speed::per_second(TOP_SPEED);
    }
    if settings.view == View::Tree && is_large && settings.expand.is_empty() && settings.to.is_none() {
        settings.depth.get_or_insert(1);
    }
    let mut steps = if settings.view == View::Strip { Some(STRIP_STEPS) } else { None };
    let can_move = images == Images::Animated && !settings.is_diagram() && settings.view != View::Gallery;
    let should_move =
        format == Some(ImageFormat::Gif) || format == Some(ImageFormat::Svg) && !settings.story.is_empty();
    if should_move && can_move && !settings.is_animated() {
        settings.autoplay = true;
        settings.looping = true;
        if mode != Mode::Walkthrough && settings.view == View::Board && is_large && settings.solution.is_none() {
            settings.from = Some(settings.step.unwrap_or(0));
            steps = Some(GIF_STEPS);
        }
    }
    if format.is_some() && !settings.is_animated() {
        settings.speed = Speed::DEFAULT;
    }
    if let (Some(steps), None) = (steps, settings.to) {
        let mut shorter = link.clone();
        shorter.settings.to = Some(link.settings.step.unwrap_or(0).max(link.settings.span().first() + steps));
        // The search may end before that.
        if quick_look(&shorter).1.is_empty() {
            return shorter;
        }
    }
    link
}
