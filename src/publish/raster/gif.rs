//! Turns frames of pixels into a small GIF: each frame stores only what changed, in few colours.

use std::{borrow::Cow, ops::Range};

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use super::colours::{self, Colour, Palette};

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    previous: Vec<Colour>,
    /// GIF counts in hundredths of a second, so this carries the remainder.
    owed_ms: u32,
}

impl GifWriter {
    pub(super) fn new((width, height): (u32, u32), looping: bool, comment: &str) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        if looping {
            encoder.set_repeat(Repeat::Infinite)?;
        }
        encoder.write_raw_extension(Extension::Comment.into(), &[comment.as_bytes()])?;
        Ok(Self { encoder, width: width as usize, previous: Vec::new(), owed_ms: 0 })
    }

    pub(super) fn add(&mut self, rgba: &[u8], duration_ms: u32) -> Result<(), EncodingError> {
        let pixels: Vec<Colour> = rgba.chunks_exact(4).map(|p| [p[0], p[1], p[2]]).collect();
        let is_changed = |at: usize| self.previous.get(at) != pixels.get(at);
        let changed: Vec<_> = (0..pixels.len()).filter(|&at| is_changed(at)).collect();
        let palette = Palette::new(&pixels, &changed, self.width);
        let columns = bounds(changed.iter().map(|at| at % self.width));
        let rows = bounds(changed.iter().map(|at| at / self.width));

        let index = |at| {
            if is_changed(at) { palette.index_of(pixels[at]) } else { colours::CLEAR }
        };
        let indexes = rows
            .clone()
            .flat_map(|y| columns.clone().map(move |x| (x, y)))
            .map(|(x, y)| index(y * self.width + x))
            .collect();
        self.owed_ms += duration_ms;
        self.encoder.write_frame(&Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            delay: (self.owed_ms / 10).try_into().unwrap_or(u16::MAX),
            dispose: DisposalMethod::Keep,
            transparent: Some(colours::CLEAR),
            palette: Some(palette.bytes()),
            buffer: Cow::Owned(indexes),
            ..Frame::default()
        })?;
        self.owed_ms %= 10;
        self.previous = pixels;
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// A frame has at least one pixel, even if nothing changed.
fn bounds(values: impl Iterator<Item = usize> + Clone) -> Range<usize> {
    values.clone().min().unwrap_or(0)..values.max().unwrap_or(0) + 1
}
