//! Turns frames of pixels into a small GIF: each frame stores only what changed, in few colours.

use std::{borrow::Cow, cmp::Reverse, collections::HashMap};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

type Colour = [u8; 3];

/// With the transparent index, a palette of 64.
const MOST_COLOURS: usize = 63;
/// A colour on this many pixels is a flat area, and is kept exactly.
const FLAT_AREA: usize = 400;
/// Rarer ones, the soft edges, are merged when their squared distance is less than this.
const NEAR: u32 = 3 * 24 * 24;

pub(crate) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    previous: Vec<Colour>,
    /// GIF counts in hundredths of a second, so this carries the remainder.
    owed_ms: u32,
}

impl GifWriter {
    pub(crate) fn new(
        (width, height): (usize, usize),
        looping: bool,
    ) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        if looping {
            encoder.set_repeat(Repeat::Infinite)?;
        }
        Ok(Self {
            encoder,
            width,
            previous: Vec::new(),
            owed_ms: 0,
        })
    }

    pub(crate) fn add(&mut self, rgba: &[u8], duration_ms: u32) -> Result<(), EncodingError> {
        let pixels: Vec<Colour> = rgba.chunks_exact(4).map(|p| [p[0], p[1], p[2]]).collect();
        let changed = self.changed(&pixels);
        let (palette, indexes) = quantise(changed.iter().flatten());
        let clear = palette.len() as u8;
        let index = |pixel: &Option<Colour>| pixel.map_or(clear, |colour| indexes[&colour]);
        self.owed_ms += duration_ms;
        self.encoder.write_frame(&Frame {
            width: self.width as u16,
            height: (pixels.len() / self.width) as u16,
            delay: (self.owed_ms / 10).try_into().unwrap_or(u16::MAX),
            dispose: DisposalMethod::Keep,
            transparent: Some(clear),
            palette: Some([palette.as_flattened(), &[0; 3]].concat()),
            buffer: Cow::Owned(changed.iter().map(index).collect()),
            ..Frame::default()
        })?;
        self.owed_ms %= 10;
        self.previous = pixels;
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// Each row from its first changed pixel to its last. Holes within would compress worse.
    fn changed(&self, pixels: &[Colour]) -> Vec<Option<Colour>> {
        let mut changed = vec![None; pixels.len()];
        for start in (0..pixels.len()).step_by(self.width) {
            let mut differing =
                (start..start + self.width).filter(|&at| self.previous.get(at) != pixels.get(at));
            if let Some(first) = differing.next() {
                for at in first..=differing.next_back().unwrap_or(first) {
                    changed[at] = Some(pixels[at]);
                }
            }
        }
        changed
    }
}

/// A palette, and each colour's index in it. A photo quantiser would tint the flat areas,
/// and they would then differ from frame to frame.
fn quantise<'a>(pixels: impl Iterator<Item = &'a Colour>) -> (Vec<Colour>, HashMap<Colour, u8>) {
    let mut counts = HashMap::<Colour, usize>::new();
    pixels.for_each(|&colour| *counts.entry(colour).or_default() += 1);
    let mut by_use: Vec<_> = counts.into_iter().collect();
    by_use.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));

    let distance = |a: Colour, b: Colour| {
        (0..3)
            .map(|i| u32::from(a[i].abs_diff(b[i])).pow(2))
            .sum::<u32>()
    };
    let mut palette: Vec<Colour> = Vec::new();
    for &(colour, count) in &by_use {
        let is_new =
            count >= FLAT_AREA || palette.iter().all(|&kept| distance(kept, colour) >= NEAR);
        if is_new && palette.len() < MOST_COLOURS {
            palette.push(colour);
        }
    }
    let nearest = |colour| (0..palette.len()).min_by_key(|&at| distance(palette[at], colour));
    let indexes = by_use
        .iter()
        .map(|&(colour, _)| (colour, nearest(colour).unwrap_or(0) as u8))
        .collect();
    (palette, indexes)
}
