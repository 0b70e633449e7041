use super::{Keyword, Panel, Panels};

/// Where the app is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Host {
    Page,
    /// The element, the iframe or an image.
    Embed,
}

impl Host {
    pub(crate) fn panels(self) -> Panels {
        match self {
            Self::Page => Panels::default(),
            Self::Embed => Panels::NONE
                .toggled(Panel::Controls)
                .toggled(Panel::Narration),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Search,
    Walkthrough,
    Play,
    Solutions,
    Compare,
    Check,
}

impl Mode {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Search => "Search",
            Self::Walkthrough => "Walkthrough",
            Self::Play => "Play",
            Self::Solutions => "Solutions",
            Self::Compare => "Compare",
            Self::Check => "Check",
        }
    }

    /// Whether the reader chooses the board's size.
    pub(crate) fn has_size(self) -> bool {
        !matches!(self, Self::Walkthrough | Self::Check)
    }
}

impl Keyword for Mode {
    const WORDS: &[(&str, Self)] = &[
        ("search", Self::Search),
        ("walkthrough", Self::Walkthrough),
        ("play", Self::Play),
        ("solutions", Self::Solutions),
        ("compare", Self::Compare),
        ("check", Self::Check),
    ];
}

/// A part of the walkthrough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Chapter {
    #[default]
    Rules,
    DeadEnd,
    Backtracking,
    FirstSolution,
    EverySolution,
    EightQueens,
}

impl Chapter {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Rules => "The rules",
            Self::DeadEnd => "A dead end",
            Self::Backtracking => "Backtracking",
            Self::FirstSolution => "A solution",
            Self::EverySolution => "All solutions",
            Self::EightQueens => "Eight queens",
        }
    }
}

impl Keyword for Chapter {
    const WORDS: &[(&str, Self)] = &[
        ("rules", Self::Rules),
        ("dead-end", Self::DeadEnd),
        ("backtracking", Self::Backtracking),
        ("first-solution", Self::FirstSolution),
        ("all-solutions", Self::EverySolution),
        ("eight-queens", Self::EightQueens),
    ];
}
