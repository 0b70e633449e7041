//! Which steps the map shows.

use std::ops::Range;

/// Zoomed in fully, the map shows this many steps.
const FEWEST_STEPS: u64 = 16;
/// A map that grows with the search starts with this many.
const FIRST_STEPS: u64 = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Zoom {
    /// From the first step to a little past the furthest one played.
    Growing,
    Whole,
    Chosen(Range<u64>),
}

/// What limits the window.
pub(super) struct Extent {
    /// The first step, up to just past the last. The end is `None` while it is unknown.
    pub(super) start: u64,
    pub(super) end: Option<u64>,
    pub(super) furthest: u64,
}

impl Extent {
    /// Every step that the map can show now.
    pub(super) fn whole(&self) -> Range<u64> {
        self.start..self.end.unwrap_or_else(|| self.grown_end()).max(self.start + 1)
    }

    fn grown_end(&self) -> u64 {
        let played = self.furthest.saturating_sub(self.start);
        self.start + FIRST_STEPS.max(played + played / 3)
    }

    /// The range, moved and cut to lie within the whole.
    fn fit(&self, range: &Range<u64>) -> Range<u64> {
        let whole = self.whole();
        let length = range.end.saturating_sub(range.start).max(FEWEST_STEPS).min(whole.end - whole.start);
        let start = range.start.clamp(whole.start, whole.end - length);
        start..start + length
    }
}

impl Zoom {
    pub(super) fn chosen(range: &Range<u64>, extent: &Extent) -> Self {
        match extent.fit(range) {
            range if range == extent.whole() => Self::Whole,
            range => Self::Chosen(range),
        }
    }

    pub(super) fn window(&self, extent: &Extent) -> Range<u64> {
        match self {
            Self::Growing => extent.fit(&(extent.start..extent.grown_end())),
            Self::Whole => extent.whole(),
            Self::Chosen(range) => extent.fit(range),
        }
    }

    /// Turns a chosen window to the step, if that has left it.
    pub(super) fn keep_in_view(&mut self, step: u64) {
        if let Self::Chosen(range) = self
            && !range.contains(&step)
        {
            let length = range.end - range.start;
            let start = step.saturating_sub(if step < range.start { length - length / 8 } else { length / 8 });
            *range = start..start + length;
        }
    }
}
