//! The two wasm files of the app. Each has the whole shell and some of the modes, so that a reader downloads only one.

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

/// The modes that use workers.
pub static LAB: Bundle = Bundle {
    modes: Modes {
        served: &[Mode::Play, Mode::Solutions, Mode::Compare, Mode::Check],
        open: |settings, _| match settings.mode {
            Mode::Solutions => Box::new(Browse::new(settings)),
            Mode::Compare => Box::new(Race::new(settings)),
            Mode::Check => Box::new(Review::new()),
            _ => Box::new(Game::new(settings)),
        },
    },
    styles: styles::LAB,
};

impl PartialEq for Bundle {
    fn eq(&self, other: &Self) -> bool {
        self.modes.served == other.modes.served
    }
}
