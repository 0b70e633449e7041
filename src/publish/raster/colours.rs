//! A frame's palette. Flat areas keep their exact colour, where a photo quantiser would tint them
//! differently in each frame. Soft edges take the nearest colour.

use std::{cmp::Reverse, collections::HashMap};

pub(super) type Colour = [u8; 3];

/// The index that leaves a pixel as it was.
pub(super) const CLEAR: u8 = 0;
const MOST_COLOURS: usize = 64;
/// As a squared distance. A larger one would merge the faint lines of attack with their squares.
const CLOSE: u32 = 3 * 22 * 22;

pub(super) struct Palette {
    /// The first entry stands for `CLEAR`.
    colours: Vec<Colour>,
    indexes: HashMap<Colour, u8>,
}

impl Palette {
    pub(super) fn new(pixels: &[Colour], changed: &[usize], width: usize) -> Self {
        // For each colour: whether it fills a patch anywhere, and how many pixels have it.
        let mut uses = HashMap::<Colour, (bool, usize)>::new();
        for &at in changed {
            let patch = [1, 2, width, width + 1, 2 * width];
            let (is_flat, count) = uses.entry(pixels[at]).or_default();
            *is_flat |= patch.iter().all(|offset| pixels.get(at + offset) == Some(&pixels[at]));
            *count += 1;
        }
        let mut uses: Vec<_> = uses.into_iter().collect();
        uses.sort_unstable_by_key(|&(colour, usage)| (Reverse(usage), colour));

        let mut colours = vec![[0; 3]];
        for &(colour, (is_flat, _)) in &uses {
            let is_new = is_flat || colours[1..].iter().all(|&kept| distance(kept, colour) > CLOSE);
            if is_new && colours.len() < MOST_COLOURS {
                colours.push(colour);
            }
        }
        let nearest = |colour| (1..colours.len()).min_by_key(|&index| distance(colours[index], colour));
        let indexes = uses.iter().map(|&(colour, _)| (colour, nearest(colour).unwrap_or(0) as u8)).collect();
        Self { colours, indexes }
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        self.colours.as_flattened().to_vec()
    }

    /// `colour` is that of a changed pixel.
    pub(super) fn index_of(&self, colour: Colour) -> u8 {
        self.indexes[&colour]
    }
}

/// A shift of hue counts for more than one of brightness: on an edge, it shows as a fringe.
fn distance(a: Colour, b: Colour) -> u32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| i32::from(a[channel]) - i32::from(b[channel]));
    let hue = (red - green).pow(2) + (green - blue).pow(2);
    (red.pow(2) + green.pow(2) + blue.pow(2) + 4 * hue).unsigned_abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faint_line_keeps_a_colour_of_its_own() {
        let (square, line) = ([236, 223, 196], [213, 199, 170]);
        let pixels = Vec::from_iter((0..64).map(|at| if at % 9 == 0 { line } else { square }));
        let palette = Palette::new(&pixels, &Vec::from_iter(0..64), 8);
        assert_ne!(palette.index_of(line), palette.index_of(square));
    }
}
