use crate::{figure::settings::Settings, words::Lang};

/// What the rest of the app needs to know about a mode.
pub(crate) struct Definition {
    /// The name of its tab.
    pub(crate) title: &'static str,
    pub(crate) carried: Carried,
    /// Whether it undoes moves on the board itself, so that they need no entry in the browser's history.
    pub(crate) has_undo: bool,
    /// The keys as the page lists them, and what they do.
    pub(crate) keys: &'static [(&'static str, &'static str)],
    /// What the marks on its board mean.
    pub(crate) legend: &'static str,
    pub(crate) images: Images,
    /// The text of a snippet's link, and its frame's title.
    pub(crate) snippet_title: fn(&Settings, Lang) -> String,
}

impl Definition {
    pub(crate) fn title(&self, lang: Lang) -> &'static str {
        lang.translated(self.title)
    }
}

/// What a tab that the reader has not used yet takes from the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Carried {
    /// The reader does not choose its board.
    Nothing,
    Size,
    /// The size, and the queens if they leave something to search for.
    Pins,
    /// The size and any queens.
    Queens,
}

/// The images that can be made of a mode.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Images {
    None,
    Still,
    Animated,
}

/// Lines of [`Definition::keys`] that several modes have.
pub(crate) mod keys {
    type Line = (&'static str, &'static str);

    pub(crate) const PLAY: Line = ("Space K", msg!("play or pause"));
    pub(crate) const FORWARD: Line = ("→ L", msg!("step forward"));
    pub(crate) const BACK: Line = ("← J", msg!("step back"));
    pub(crate) const RESTART: Line = ("R", msg!("restart"));
    pub(crate) const SOLUTIONS: Line = ("N P", msg!("next, previous solution"));
    pub(crate) const COUNTS: Line = ("C", msg!("attack counts"));
    pub(crate) const SPEED: Line = ("+ −", msg!("faster, slower"));
}
