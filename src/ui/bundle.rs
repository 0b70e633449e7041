//! The three wasm files of the app. Each has the whole shell and some of the modes, so that a reader downloads only one.

use super::{modes::Screen, styles};
use crate::{
    model::{Browse, Game, Modes, Race, Review, Tour, Watch},
    settings::Mode,
};

/// Some modes, and the styles that only they need.
pub struct Bundle {
    pub(super) modes: Modes<dyn Screen>,
    pub(super) styles: &'static str,
}

/// The modes that show the search. `js/lib/load.js` knows which modes are in which file.
pub static APP: Bundle = Bundle {
    modes: Modes {
        served: &[Mode::Search, Mode::Walkthrough],
        open: |settings, host| match settings.mode {
            Mode::Walkthrough => Box::new(Tour::new(settings, host)),
            _ => Box::new(Watch::new(settings, host)),
        },
    },
    styles: styles::APP,
};

/// The modes for exploring boards by hand.
pub static PLAY: Bundle = Bundle {
    modes: Modes {
        served: &[Mode::Play, Mode::Solutions],
        open: |settings, _| match settings.mode {
            Mode::Solutions => Box::new(Browse::new(settings)),
            _ => Box::new(Game::new(settings)),
        },
    },
    styles: styles::PLAY,
};

/// The modes for other solvers.
pub static LAB: Bundle = Bundle {
    modes: Modes {
        served: &[Mode::Compare, Mode::Check],
        open: |settings, _| match settings.mode {
            Mode::Check => Box::new(Review::new()),
            _ => Box::new(Race::new(settings)),
        },
    },
    styles: styles::LAB,
};

impl PartialEq for Bundle {
    fn eq(&self, other: &Self) -> bool {
        self.modes.served == other.modes.served
    }
}
