use super::{Keyword, Panels};
use crate::board::{Size, Square, file_name};

/// The settings that change how things are shown, and nothing of what happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) panels: Panels,
    pub(crate) language: Language,
    pub(crate) attacks: AttackMarks,
    pub(crate) labels: Labels,
    pub(crate) theme: Theme,
    pub(crate) shortcuts: Shortcuts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum AttackMarks {
    #[default]
    Shade,
    /// Shaded, with the number of attackers printed on each square.
    Counts,
    None,
}

impl Keyword for AttackMarks {
    const WORDS: &[(&str, Self)] = &[
        ("shade", Self::Shade),
        ("counts", Self::Counts),
        ("none", Self::None),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Labels {
    #[default]
    Chess,
    /// Rows and columns from 0, as in code.
    Index,
}

impl Labels {
    pub(crate) fn square(self, square: Square) -> String {
        match self {
            Self::Chess => square.to_string(),
            Self::Index => format!("({},\u{a0}{})", square.row(), square.col()),
        }
    }

    pub(crate) fn row(self, size: Size, row: u8) -> String {
        match self {
            Self::Chess => (size.get() - row).to_string(),
            Self::Index => row.to_string(),
        }
    }

    pub(crate) fn column(self, col: u8) -> String {
        match self {
            Self::Chess => file_name(col),
            Self::Index => col.to_string(),
        }
    }
}

impl Keyword for Labels {
    const WORDS: &[(&str, Self)] = &[("chess", Self::Chess), ("index", Self::Index)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Keyword for Theme {
    const WORDS: &[(&str, Self)] = &[
        ("auto", Self::Auto),
        ("light", Self::Light),
        ("dark", Self::Dark),
    ];
}

/// Whether plain characters are shortcuts on the page. Speech input can set them off by accident.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shortcuts {
    #[default]
    On,
    Off,
}

impl Keyword for Shortcuts {
    const WORDS: &[(&str, Self)] = &[("on", Self::On), ("off", Self::Off)];
}

/// Of the code panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    Pseudocode,
    Python,
    JavaScript,
    CSharp,
    Rust,
}

impl Keyword for Language {
    const WORDS: &[(&str, Self)] = &[
        ("pseudocode", Self::Pseudocode),
        ("python", Self::Python),
        ("javascript", Self::JavaScript),
        ("csharp", Self::CSharp),
        ("rust", Self::Rust),
    ];
}
