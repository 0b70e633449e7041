use crate::words::keyword::{Set, keywords};

keywords! {
    /// A part of the figure that can be left out.
    enum Panel {
        Controls = "controls",
        Narration = "narration",
        Stats = "stats",
        Map = "map",
        Solutions = "solutions",
        Tree = "tree",
        Code = "code",
        Sets = "sets",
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

pub(crate) type Panels = Set<Panel>;
