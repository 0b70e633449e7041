//! Which tiles of a long list are in view, and where to put them.

use std::ops::Range;

/// Browsers cap an element's height, Firefox at about 17 million pixels.
/// A taller list scrolls in proportion.
const TALLEST: f64 = 4_000_000.0;

/// Measurements of the scrolling box, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewport {
    pub(super) columns: u64,
    pub(super) row_height: f64,
    pub(super) height: f64,
    pub(super) scroll_top: f64,
}

impl Viewport {
    /// Enough to draw a first row, which can then be measured.
    pub(super) const UNMEASURED: Self = Self {
        columns: 1,
        row_height: 100.0,
        height: 100.0,
        scroll_top: 0.0,
    };

    /// The height to give the scrolled content.
    pub(super) fn content_height(self, count: u64) -> f64 {
        self.full_height(count).min(TALLEST)
    }

    /// The tiles to draw. The range may run past `count`, to where the next ones will come.
    pub(super) fn tiles(self, count: u64) -> Range<u64> {
        let first_row = (self.offset(count) / self.row_height) as u64;
        let rows = (self.height / self.row_height) as u64 + 2;
        first_row * self.columns..(first_row + rows) * self.columns
    }

    /// Where the first of those tiles goes, within the content.
    pub(super) fn top(self, count: u64) -> f64 {
        let first_row = self.tiles(count).start / self.columns;
        self.scroll_top - (self.offset(count) - first_row as f64 * self.row_height)
    }

    /// The nearest scroll position that shows the whole of a tile.
    pub(super) fn revealing(self, index: u64, count: u64) -> f64 {
        let top = (index / self.columns) as f64 * self.row_height;
        let offset = self.offset(count).max(top + self.row_height - self.height);
        offset.min(top) / self.stretch(count)
    }

    pub(super) fn at_end(self, count: u64) -> Self {
        let scroll_top = (self.content_height(count) - self.height).max(0.0).floor();
        Self { scroll_top, ..self }
    }

    pub(super) fn is_at_end(self, count: u64) -> bool {
        self.scroll_top + self.height + 2.0 >= self.content_height(count)
    }

    fn full_height(self, count: u64) -> f64 {
        count.div_ceil(self.columns) as f64 * self.row_height
    }

    /// How far down the full list the top of the box is.
    fn offset(self, count: u64) -> f64 {
        let furthest = (self.full_height(count) - self.height).max(0.0);
        (self.scroll_top * self.stretch(count)).min(furthest)
    }

    fn stretch(self, count: u64) -> f64 {
        ((self.full_height(count) - self.height) / (TALLEST - self.height)).max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: Viewport = Viewport {
        columns: 10,
        row_height: 100.0,
        height: 300.0,
        scroll_top: 250.0,
    };

    #[test]
    fn a_short_list_scrolls_pixel_for_pixel() {
        assert_eq!(BOX.content_height(92), 1000.0);
        assert_eq!((BOX.tiles(92), BOX.top(92)), (20..70, 200.0));
        assert_eq!(
            [5, 35, 91].map(|tile| BOX.revealing(tile, 92)),
            [0.0, 250.0, 700.0]
        );
    }

    #[test]
    fn the_end_of_a_huge_list_can_be_reached() {
        let count = 95_815_104;
        let end = BOX.at_end(count);
        assert!(end.is_at_end(count) && end.tiles(count).contains(&(count - 1)));
    }
}
