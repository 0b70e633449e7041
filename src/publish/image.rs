//! A figure that has been drawn, ready to be written in its format.

use super::{
    Request,
    animation::SLIDE_MS,
    error::{Cause, ImageError, MOST_MEGAPIXELS},
    svg,
};
use crate::{
    figure::drawing::{marks::Marks, paint::Theme, parts::Drawing},
    figure::settings::{Panel, View},
    words::{Lang, keyword::Keyword},
};

/// In a browser, a canvas draws each frame of a PNG or a GIF. Older iOS leaves one with more pixels blank.
const MOST_CANVAS_PIXELS: u64 = 4096 * 4096;
/// Firefox draws none with a longer side.
const LONGEST_CANVAS_SIDE: u32 = 32_767;

/// The kind of an image's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Pdf,
}

impl Keyword for Format {
    const WORDS: &[(&str, Self)] = &[("svg", Self::Svg), ("png", Self::Png), ("gif", Self::Gif), ("pdf", Self::Pdf)];
}

impl Format {
    /// The format of a file with this extension.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::from_word(extension)
    }

    pub(crate) fn can_move(self) -> bool {
        matches!(self, Self::Svg | Self::Gif)
    }
}

/// One frame or more, all of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub(crate) frames: Vec<Drawing>,
    pub(crate) durations_ms: Vec<u32>,
    pub(crate) request: Request,
    width: i32,
}

impl Image {
    pub(super) fn new(frames: Vec<Drawing>, durations_ms: Vec<u32>, request: &Request) -> Result<Self, ImageError> {
        let Drawing { width, least_width, .. } = frames[0];
        let mut image = Self { frames, durations_ms, request: request.clone(), width: request.width.unwrap_or(width) };
        // A PNG is for screens, and most have two pixels for each of a page's.
        if request.format == Format::Png && request.width.is_none() {
            image.width = 2 * width;
            if image.has_too_many_pixels() {
                image.width = width;
            }
        }
        match request.format {
            _ if image.width < least_width => Err(Cause::TooNarrow(least_width).into()),
            Format::Png | Format::Gif if image.has_too_many_pixels() => Err(Cause::TooManyPixels.into()),
            _ => Ok(image),
        }
    }

    fn has_too_many_pixels(&self) -> bool {
        let (width, height) = self.size();
        let pixels = u64::from(width) * u64::from(height);
        if cfg!(target_arch = "wasm32") && (pixels > MOST_CANVAS_PIXELS || height > LONGEST_CANVAS_SIDE) {
            return true;
        }
        // One frame may have a fifteenth of them.
        pixels * (self.frames.len() as u64).max(15) > MOST_MEGAPIXELS * 1_000_000
    }

    /// Its width and height, in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.width as u32, (self.frames[0].height * self.width / self.frames[0].width) as u32)
    }

    /// For an `alt` attribute.
    pub fn description(&self) -> &str {
        &self.frames[0].description
    }

    /// Names what was asked for, and is not in the image.
    pub fn warning(&self) -> Option<String> {
        let lang = Lang::ENGLISH;
        let settings = &self.request.link.settings;
        let is_left_out = |panel: &Panel| match panel {
            Panel::Controls | Panel::Narration => false,
            Panel::Code => settings.view != View::Board,
            _ => true,
        };
        let panels =
            Vec::from_iter(settings.panels.iter().filter(is_left_out).map(|panel| format!("“{}”", panel.word())));

        let has_tree_settings = settings.nodes.is_some()
            || settings.depth.is_some()
            || settings.rejected
            || settings.numbered
            || !settings.expand.is_empty();
        match settings.view {
            _ if !panels.is_empty() => Some(tr!(
                lang,
                "The image leaves out {panels}. The tree, the map and the gallery each have a view of their own.",
                panels = lang.listed(&panels)
            )),
            view if view != View::Tree && has_tree_settings => Some(
                tr!(lang, "“nodes”, “depth”, “expand”, “rejected” and “numbered” apply only to a tree.").to_owned(),
            ),
            View::Tree | View::Map | View::Gallery if settings.marks() != Marks::default() => {
                Some(tr!(lang, "Marks are drawn only on a board or a strip.").to_owned())
            }
            _ => None,
        }
    }

    /// The whole of it. In any format but SVG, the automatic theme is the light one.
    pub fn svg(&self) -> String {
        svg::write(
            &self.frames,
            &self.durations_ms,
            self.request.link.settings.looping,
            self.theme(),
            self.width,
            self.request.lang.tag(),
        )
    }

    /// Each frame as a still SVG, with its milliseconds. Two more come between, where a queen slides.
    pub fn stills(&self) -> impl Iterator<Item = (String, u32)> {
        (0..self.frames.len()).flat_map(move |index| {
            let (frame, duration_ms) = (&self.frames[index], self.durations_ms[index]);
            let before = &self.frames[index.saturating_sub(1)];
            let between = [2, 1]
                .map(|thirds| sliding(frame, before, thirds))
                .into_iter()
                .filter(|between| between != frame && duration_ms >= 2 * SLIDE_MS);
            let mut stills = Vec::from_iter(between.map(|between| (between, SLIDE_MS / 3)));
            stills.push((frame.clone(), duration_ms - stills.len() as u32 * (SLIDE_MS / 3)));
            stills.into_iter().map(|(still, ms)| {
                (svg::write(&[still], &[ms], false, self.theme(), self.width, self.request.lang.tag()), ms)
            })
        })
    }

    fn theme(&self) -> Theme {
        match self.request.link.settings.theme {
            Theme::Auto if self.request.format != Format::Svg => Theme::Light,
            theme => theme,
        }
    }
}

/// The frame, with each part that has moved still this many thirds of the way back.
fn sliding(frame: &Drawing, before: &Drawing, thirds: i32) -> Drawing {
    let mut frame = frame.clone();
    for part in &mut frame.parts {
        if let Some(old) = before.parts.iter().find(|old| old.id == part.id) {
            (part.x, part.y) = (part.x + (old.x - part.x) * thirds / 3, part.y + (old.y - part.y) * thirds / 3);
        }
    }
    frame
}
