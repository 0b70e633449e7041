//! A figure that has been drawn, ready to be written in its format.

use super::{
    animation::SLIDE_MS,
    error::{Cause, ImageError, MOST_MEGAPIXELS},
    svg,
};
use crate::{
    figure::drawing::{paint::Theme, parts::Drawing},
    figure::settings::Medium,
    modes::Link,
    words::{Lang, keyword::Keyword},
};

/// In a browser, a canvas draws each frame of a PNG or a GIF. Older iOS leaves one with more pixels blank.
const MOST_CANVAS_PIXELS: u64 = 4096 * 4096;
/// Firefox draws none with a longer side.
const LONGEST_CANVAS_SIDE: u32 = 32_767;

/// The kind of an image's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum ImageFormat {
    Svg,
    Png,
    Gif,
    Pdf,
}

impl Keyword for ImageFormat {
    const WORDS: &[(&str, Self)] = &[("svg", Self::Svg), ("png", Self::Png), ("gif", Self::Gif), ("pdf", Self::Pdf)];
}

impl ImageFormat {
    /// The format of a file with this extension.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::from_word(extension)
    }

    pub(crate) fn can_move(self) -> bool {
        matches!(self, Self::Svg | Self::Gif)
    }

    pub(crate) fn medium(self) -> Medium {
        if self.can_move() { Medium::MovingImage } else { Medium::StillImage }
    }
}

/// One frame or more, all of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub(crate) frames: Vec<Drawing>,
    pub(crate) durations_ms: Vec<u32>,
    pub(crate) request: ImageRequest,
    width: i32,
}

impl Image {
    pub(super) fn new(
        frames: Vec<Drawing>,
        durations_ms: Vec<u32>,
        request: &ImageRequest,
    ) -> Result<Self, ImageError> {
        let Drawing { width, least_width, .. } = frames[0];
        let mut image = Self { frames, durations_ms, request: request.clone(), width: request.width.unwrap_or(width) };
        // A PNG is for screens, and most have two pixels for each of a page's.
        if request.format == ImageFormat::Png && request.width.is_none() {
            image.width = 2 * width;
            if image.has_too_many_pixels() {
                image.width = width;
            }
        }
        match request.format {
            _ if image.width < least_width => Err(Cause::TooNarrow(least_width).into()),
            ImageFormat::Png | ImageFormat::Gif if image.has_too_many_pixels() => Err(Cause::TooManyPixels.into()),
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
        let write =
            |(still, ms)| (svg::write(&[still], &[ms], false, self.theme(), self.width, self.request.lang.tag()), ms);
        self.still_drawings().map(write)
    }

    /// Of its file.
    pub(crate) fn frame_count(&self) -> usize {
        if self.request.format == ImageFormat::Gif { self.still_drawings().count() } else { self.frames.len() }
    }

    fn still_drawings(&self) -> impl Iterator<Item = (Drawing, u32)> {
        (0..self.frames.len()).flat_map(move |index| {
            let (frame, duration_ms) = (&self.frames[index], self.durations_ms[index]);
            let before = &self.frames[index.saturating_sub(1)];
            let between = [2, 1]
                .map(|thirds| sliding(frame, before, thirds))
                .into_iter()
                .filter(|between| between != frame && duration_ms >= 2 * SLIDE_MS);
            let mut stills = Vec::from_iter(between.map(|between| (between, SLIDE_MS / 3)));
            stills.push((frame.clone(), duration_ms - stills.len() as u32 * (SLIDE_MS / 3)));
            stills
        })
    }

    fn theme(&self) -> Theme {
        match self.request.link.settings.theme {
            Theme::Auto if self.request.format != ImageFormat::Svg => Theme::Light,
            theme => theme,
        }
    }
}

/// The frame, with each part that has moved still this many thirds of the way back.
fn sliding(frame: &Drawing, before: &Drawing, thirds: i32) -> Drawing {
    let mut frame = frame.clone();
    for part in &mut frame.parts {
        if let Some(old) = before.parts.iter().find(|old| old.id == part.id) {
            part.x += (old.x - part.x) * thirds / 3;
            part.y += (old.y - part.y) * thirds / 3;
        }
    }
    frame
}

/// What an image is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ImageRequest {
    pub(crate) link: Link,
    pub(crate) format: ImageFormat,
    /// Whether to write our own sentences under it, if the panels have narration.
    pub(crate) captions: bool,
    pub(crate) width: Option<i32>,
    pub(crate) lang: Lang,
}

impl ImageRequest {
    pub(super) fn plays_a_method(&self) -> bool {
        self.link.usage(self.format.medium()).plays_a_method()
    }
}
