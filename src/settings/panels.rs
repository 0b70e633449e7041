use std::{fmt, str::FromStr};

use super::Keyword;

/// A part of the figure that can be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Controls,
    Narration,
    Stats,
    Solutions,
    Tree,
    Code,
}

impl Keyword for Panel {
    const WORDS: &[(&str, Self)] = &[
        ("controls", Self::Controls),
        ("narration", Self::Narration),
        ("stats", Self::Stats),
        ("solutions", Self::Solutions),
        ("tree", Self::Tree),
        ("code", Self::Code),
    ];
}

/// A set of panels, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Panels(u8);

impl Panels {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn has(self, panel: Panel) -> bool {
        self.0 & (1 << panel as u8) != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Panel> {
        Panel::WORDS
            .iter()
            .map(|&(_, panel)| panel)
            .filter(move |&panel| self.has(panel))
    }

    pub(crate) fn toggled(self, panel: Panel) -> Self {
        Self(self.0 ^ (1 << panel as u8))
    }

    const fn with(self, panel: Panel) -> Self {
        Self(self.0 | (1 << panel as u8))
    }
}

impl Default for Panels {
    fn default() -> Self {
        let shown = [
            Panel::Controls,
            Panel::Narration,
            Panel::Stats,
            Panel::Solutions,
        ];
        shown.into_iter().fold(Self::NONE, Self::with)
    }
}

impl FromStr for Panels {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self::NONE);
        }
        let mut words = crate::board::words(text);
        // An empty list is refused like an unknown word.
        let first = words.next().unwrap_or_default();
        let panels = [first]
            .into_iter()
            .chain(words)
            .try_fold(Self::NONE, |panels, word| {
                Panel::parse(word).map(|panel| panels.with(panel))
            });
        panels.map_err(|reason| reason + "; or none by itself")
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
