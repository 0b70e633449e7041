//! Which tiles of a long list are in view, and where to put them.

use std::ops::Range;

/// Browsers cap an element's height, Firefox at about 17 million pixels.
/// In a taller list, the scroll bar's thumb moves in proportion.
const TALLEST: f64 = 4_000_000.0;
/// The first and last stretch of such a list are not compressed, so that the wheel can reach its ends.
const MARGIN: f64 = 100_000.0;
/// A shorter scroll comes from a wheel, a finger or a key, and moves the list pixel for pixel.
const LEAP: f64 = 3_000.0;

/// Measurements of the scrolling box, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewport {
    pub(super) columns: u64,
    pub(super) row_height: f64,
    pub(super) height: f64,
    pub(super) scroll_top: f64,
    /// How far down the full list the top of the box is.
    offset: f64,
}

impl Viewport {
    /// Enough to draw a first row, which can then be measured.
    pub(super) const UNMEASURED: Self =
        Self { columns: 1, row_height: 100.0, height: 100.0, scroll_top: 0.0, offset: 0.0 };

    /// The height to give the scrolled content.
    pub(super) fn content_height(self, count: u64) -> f64 {
        self.full_height(count).min(TALLEST)
    }

    /// The tiles to draw. The range may run past `count`, to where the next ones will come.
    pub(super) fn tiles(self, count: u64) -> Range<u64> {
        let first_row = (self.offset.min(self.last_offset(count)) / self.row_height) as u64;
        let rows = (self.height / self.row_height) as u64 + 2;
        first_row * self.columns..(first_row + rows) * self.columns
    }

    /// Where the first of those tiles goes, within the content.
    pub(super) fn top(self, count: u64) -> f64 {
        let first_row = self.tiles(count).start / self.columns;
        self.scroll_top - (self.offset.min(self.last_offset(count)) - first_row as f64 * self.row_height)
    }

    /// With tiles of another size. Far down, measurements jitter, and a million rows would magnify that.
    pub(super) fn reshaped(self, columns: u64, row_height: f64, count: u64) -> Self {
        if columns == self.columns && (row_height - self.row_height).abs() < 0.5 {
            return self;
        }
        let new = Self { columns, row_height, ..self };
        Self { offset: rescale(self.scroll_top, new.last_scroll_top(count), new.last_offset(count)), ..new }
    }

    /// After the reader has scrolled.
    pub(super) fn scrolled(self, scroll_top: f64, count: u64) -> Self {
        let (moved, last) = (scroll_top - self.scroll_top, self.last_scroll_top(count));
        let is_within = (MARGIN..last - MARGIN).contains(&scroll_top);
        let is_small_move = moved == 0.0 || moved.abs() < LEAP && is_within;
        let offset = if is_small_move {
            (self.offset + moved).max(0.0)
        } else {
            rescale(scroll_top, last, self.last_offset(count))
        };
        Self { scroll_top, offset, ..self }
    }

    /// The nearest view that shows the whole of a tile.
    pub(super) fn revealing(self, index: u64, count: u64) -> Self {
        let top = (index / self.columns) as f64 * self.row_height;
        self.at(self.offset.max(top + self.row_height - self.height).min(top), count)
    }

    pub(super) fn starting_at(self, index: u64, count: u64) -> Self {
        self.at(((index / self.columns) as f64 * self.row_height).ceil().min(self.last_offset(count)), count)
    }

    fn at(self, offset: f64, count: u64) -> Self {
        let scroll_top = rescale(offset, self.last_offset(count), self.last_scroll_top(count)).floor();
        Self { scroll_top, offset, ..self }
    }

    fn full_height(self, count: u64) -> f64 {
        count.div_ceil(self.columns) as f64 * self.row_height
    }

    fn last_offset(self, count: u64) -> f64 {
        (self.full_height(count) - self.height).max(0.0)
    }

    fn last_scroll_top(self, count: u64) -> f64 {
        (self.content_height(count) - self.height).max(0.0)
    }
}

/// Maps a place on a line of length `from` to one of length `to`, stretching all but the margins.
fn rescale(place: f64, from: f64, to: f64) -> f64 {
    if place <= MARGIN || from == to {
        place
    } else if place >= from - MARGIN {
        to - (from - place)
    } else {
        MARGIN + (place - MARGIN) * (to - 2.0 * MARGIN) / (from - 2.0 * MARGIN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: Viewport = Viewport { columns: 10, row_height: 100.0, height: 300.0, scroll_top: 250.0, offset: 250.0 };
    const HUGE: u64 = 95_815_104;

    #[test]
    fn a_short_list_scrolls_pixel_for_pixel() {
        assert_eq!(BOX.content_height(92), 1000.0);
        assert_eq!((BOX.tiles(92), BOX.top(92)), (20..70, 200.0));
        assert_eq!([5, 35, 91].map(|tile| BOX.revealing(tile, 92).scroll_top), [0.0, 250.0, 700.0]);
    }

    #[test]
    fn the_end_of_a_huge_list_can_be_reached() {
        let end = BOX.scrolled(TALLEST - BOX.height, HUGE);
        assert!(end.tiles(HUGE).contains(&(HUGE - 1)));
        assert_eq!(end, BOX.revealing(HUGE - 1, HUGE));
    }

    #[test]
    fn in_a_huge_list_any_tile_can_be_shown_and_the_wheel_skips_none() {
        let there = BOX.revealing(50_000_005, HUGE);
        assert_eq!(there.tiles(HUGE).start, 49_999_980);
        assert_eq!(there.scrolled(there.scroll_top + 100.0, HUGE).tiles(HUGE).start, 49_999_990);
    }
}
