//! Small boards in rows, each with a caption under it.

use super::MARGIN;
use crate::figure::drawing::parts::{Drawing, Part, Shape, rectangle};

const CAPTION_HEIGHT: i32 = 24;

pub(super) struct Tiles {
    /// Of a board, in pixels.
    pub(super) side: i32,
    columns: i32,
    gap: i32,
    drawing: Drawing,
    added: i32,
}

impl Tiles {
    /// Room for `count` boards of n rows, each at least `least` pixels wide. A few boards grow, up to twice that.
    pub(super) fn new(count: usize, n: i32, least: i32, width: i32) -> Self {
        let (count, gap) = (count.max(1) as i32, 10 + least / 12);
        let room = width - 2 * MARGIN + gap;
        let rows = (count - 1) / (room / (least + gap)).max(1) + 1;
        let columns = (count - 1) / rows + 1;
        let side = (room / columns - gap).min(2 * least) / n * n;
        let drawing = Drawing::new(width, 2 * MARGIN + rows * (side + CAPTION_HEIGHT + gap / 2) - gap / 2, Vec::new());
        Self { side, columns, gap, drawing, added: 0 }
    }

    pub(super) fn add(&mut self, board: Drawing, caption: String, is_marked: bool) {
        let Self { side, columns, gap, added, .. } = *self;
        let left = (self.drawing.width - columns * (side + gap) + gap) / 2;
        let at = (left + added % columns * (side + gap), MARGIN + added / columns * (side + CAPTION_HEIGHT + gap / 2));
        let font = ((side + gap) * 17 / 10 / crate::words::width_in_letters(&caption).max(1)).min(14);
        let shapes = vec![
            Shape::path("outline", rectangle(0, 0, side, side)),
            Shape::path("marked", if is_marked { rectangle(-3, -3, side + 6, side + 6) } else { String::new() }),
            Shape::texts("words centred", font, [(side / 2, side + 19, caption)]),
        ];
        self.drawing.add(&added.to_string(), at, board);
        self.drawing.parts.push(Part::new(added.to_string(), at, shapes));
        self.added += 1;
    }

    pub(super) fn finish(self, description: String) -> Drawing {
        Drawing { description, ..self.drawing }
    }
}
