//! What three ways to solve the puzzle cost on the reader's board.

use super::stage::Stage;
use crate::{
    figure::settings::{Host, Mode, Settings},
    modes::Link,
    puzzle::board::Size,
    puzzle::timeline::Goal,
};

/// Its search is counted in about a second.
pub(crate) const LARGEST_N: u8 = 14;

pub(crate) struct Cost {
    pub(crate) size: Size,
    /// Whether a larger board was asked for.
    pub(crate) is_capped: bool,
    /// A search that is on its way to its end.
    pub(super) counter: Stage,
}

impl Cost {
    pub(super) fn new(size: Size, host: Host) -> Self {
        let mut settings = Settings::default();
        settings.resize(Size::of(size.get().min(LARGEST_N)).unwrap_or(size));
        let (is_capped, size) = (settings.size < size, settings.size);
        let mut counter = Stage::new(Link { mode: Mode::Search, settings }, host);
        counter.go(Goal::END);
        Self { size, is_capped, counter }
    }

    /// With one queen in each row.
    pub(crate) fn boards(&self) -> u64 {
        u64::from(self.size.get()).pow(self.size.get().into())
    }

    pub(crate) fn permutations(&self) -> u64 {
        (1..=u64::from(self.size.get())).product()
    }

    /// `None` while they are being counted.
    pub(crate) fn placed(&self) -> Option<u64> {
        let player = self.counter.state.player()?;
        if player.is_at_end() { Some(player.moment().stats.placed) } else { None }
    }
}
