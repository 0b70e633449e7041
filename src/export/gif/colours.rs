//! A frame's palette. Flat areas keep their exact colour, where a photo quantiser would tint them
//! differently in each frame. Soft edges may take any colour that is close.

use std::{cmp::Reverse, collections::HashMap};

pub(super) type Colour = [u8; 3];

/// The index that leaves a pixel as it was.
pub(super) const CLEAR: u8 = 0;
pub(super) const MOST_COLOURS: usize = 32;
/// As a squared distance.
const CLOSE: u32 = 3 * 56 * 56;

pub(super) struct Palette {
    /// The first entry stands for `CLEAR`.
    colours: Vec<Colour>,
    /// For each colour of a changed pixel, the indexes that may stand for it, best first.
    indexes: HashMap<Colour, Vec<u8>>,
    /// For each colour in the palette: `CLEAR`, then its own index.
    unchanged: Vec<[u8; 2]>,
}

impl Palette {
    pub(super) fn new(pixels: &[Colour], changed: &[usize], width: usize) -> Self {
        // For each colour: whether it fills a patch anywhere, and how many pixels have it.
        let mut uses = HashMap::<Colour, (bool, usize)>::new();
        for &at in changed {
            let patch = [1, 2, width, width + 1, 2 * width];
            let (is_flat, count) = uses.entry(pixels[at]).or_default();
            *is_flat |= patch
                .iter()
                .all(|offset| pixels.get(at + offset) == Some(&pixels[at]));
            *count += 1;
        }
        let mut uses: Vec<_> = uses.into_iter().collect();
        uses.sort_unstable_by_key(|&(colour, usage)| (Reverse(usage), colour));

        let mut colours = vec![[0; 3]];
        for &(colour, (is_flat, _)) in &uses {
            let is_new = is_flat
                || colours[1..]
                    .iter()
                    .all(|&kept| distance(kept, colour) > CLOSE);
            if is_new && colours.len() < MOST_COLOURS {
                colours.push(colour);
            }
        }
        let stand_ins = |&(colour, (is_flat, _)): &(Colour, (bool, usize))| {
            let away = |&index: &u8| distance(colours[usize::from(index)], colour);
            let mut indexes: Vec<_> = (1..colours.len() as u8).collect();
            indexes.sort_unstable_by_key(away);
            let close = if is_flat {
                1
            } else {
                indexes.partition_point(|index| away(index) <= CLOSE)
            };
            indexes.truncate(close.max(1));
            (colour, indexes)
        };
        Self {
            indexes: uses.iter().map(stand_ins).collect(),
            unchanged: (0..colours.len() as u8)
                .map(|index| [CLEAR, index])
                .collect(),
            colours,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.colours.len()
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        self.colours.as_flattened().to_vec()
    }

    /// The indexes that may stand for a pixel, best first.
    pub(super) fn choices(&self, colour: Colour, is_changed: bool) -> &[u8] {
        match is_changed {
            true => &self.indexes[&colour],
            false => {
                &self.unchanged[self
                    .colours
                    .iter()
                    .rposition(|&kept| kept == colour)
                    .unwrap_or(0)]
            }
        }
    }
}

/// A shift of hue counts for more than one of brightness: on an edge, it shows as a fringe.
fn distance(a: Colour, b: Colour) -> u32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| i32::from(a[channel]) - i32::from(b[channel]));
    let hue = (red - green).pow(2) + (green - blue).pow(2);
    (red.pow(2) + green.pow(2) + blue.pow(2) + 4 * hue).unsigned_abs()
}
