use std::fmt;

use crate::keyword::{Keyword, keywords};

keywords! {
    /// A part of the figure that can be left out.
    enum Panel {
        Controls = "controls",
        Narration = "narration",
        Stats = "stats",
        Map = "map", Solutions = "solutions",
        Tree = "tree",
        Code = "code",
    }
}

/// Where the app is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Host {
    Page,
    /// The element, the iframe or an image.
    Embed,
}

impl Host {
    /// The panels that it shows by default.
    pub(crate) fn panels(self) -> Panels {
        use Panel::*;
        match self {
            Self::Page => Panels::from_iter([Controls, Narration, Map, Solutions]),
            Self::Embed => Panels::from_iter([Controls, Narration]),
        }
    }
}

/// A set of panels, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Panels(u16);

impl Panels {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn has(self, panel: Panel) -> bool {
        self.0 & (1 << panel as u8) != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Panel> {
        Panel::all().filter(move |&panel| self.has(panel))
    }

    pub(crate) fn toggle(&mut self, panel: Panel) {
        self.0 ^= 1 << panel as u8;
    }
}

impl FromIterator<Panel> for Panels {
    fn from_iter<I: IntoIterator<Item = Panel>>(panels: I) -> Self {
        Self(panels.into_iter().fold(0, |bits, panel| bits | 1 << panel as u8))
    }
}

impl fmt::Display for Panels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.iter().map(Panel::word).collect::<Vec<_>>().as_slice() {
            [] => f.write_str("none"),
            words => f.write_str(&words.join(" ")),
        }
    }
}
