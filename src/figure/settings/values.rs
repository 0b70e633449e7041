//! The types of the settings' values, and how each is written.

use super::{OwnListing, Speed, Story, limits::LAST_STEP};
use crate::{
    puzzle::board::{Order, Placement, Size, Symmetry},
    puzzle::write::Format,
    words::keyword::{Keyword, Set, keywords},
};

pub(crate) trait Value: Sized {
    const IS_FLAG: bool = false;

    fn text(&self) -> String;

    /// Every value, if they are a few fixed words.
    fn words() -> Vec<&'static str> {
        Vec::new()
    }

    /// The value that one of those words names.
    fn named(_word: &str) -> Option<Self> {
        None
    }
}

impl<K: Keyword> Value for K {
    fn text(&self) -> String {
        self.word().to_owned()
    }

    fn words() -> Vec<&'static str> {
        K::all().map(K::word).collect()
    }

    fn named(word: &str) -> Option<Self> {
        K::from_word(word)
    }
}

impl<V: Value> Value for Option<V> {
    fn text(&self) -> String {
        self.as_ref().map(V::text).unwrap_or_default()
    }

    fn words() -> Vec<&'static str> {
        V::words()
    }

    fn named(word: &str) -> Option<Self> {
        V::named(word).map(Some)
    }
}

impl Value for bool {
    const IS_FLAG: bool = true;

    fn text(&self) -> String {
        self.to_string()
    }
}

macro_rules! written_as_displayed {
    ($($type:ty),+) => {
        $(impl Value for $type {
            fn text(&self) -> String {
                self.to_string()
            }
        })+
    };
}
written_as_displayed!(String, u64, Size, Placement, Speed, Story, OwnListing);

impl<K: Keyword> Value for Set<K> {
    fn text(&self) -> String {
        self.to_string()
    }

    fn words() -> Vec<&'static str> {
        K::words()
    }
}

impl<T: ToString> Value for Vec<T> {
    fn text(&self) -> String {
        Vec::from_iter(self.iter().map(T::to_string)).join(" ")
    }
}

keywords! {
    /// What a figure shows of the search.
    enum View {
        Board = "board",
        Tree = "tree",
        Map = "map",
        Strip = "strip",
        Gallery = "gallery",
    }
}

keywords! {
    /// What is in the box of Your code.
    enum Input {
        Output = "output",
        Python = "python",
        JavaScript = "javascript",
    }
}

keywords! {
    /// How a tree's nodes are drawn.
    enum Nodes {
        Boards = "boards",
        Dots = "dots",
    }
}

/// The steps that a figure plays, both ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) from: Option<u64>,
    pub(crate) to: Option<u64>,
}

impl Span {
    pub(crate) fn is_whole(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn first(self) -> u64 {
        self.from.unwrap_or(0)
    }

    pub(crate) fn last(self) -> u64 {
        self.to.unwrap_or(LAST_STEP)
    }
}

keywords! {
    /// A part of the walkthrough.
    enum Chapter {
        Rules = "rules",
        DeadEnd = "dead-end",
        Backtracking = "backtracking",
        FirstSolution = "first-solution",
        EverySolution = "all-solutions",
        EightQueens = "eight-queens",
        /// The second part starts here.
        Code = "code",
        Recursion = "recursion",
        Write = "write",
        Cost = "cost",
    }
}

impl Chapter {
    /// Whether it is read by itself. The chapters before the code run on into each other.
    pub(crate) fn stands_alone(self) -> bool {
        matches!(self, Self::Code | Self::Recursion | Self::Write | Self::Cost)
    }
}

keywords! {
    /// Whether plain characters are shortcuts on the page. Speech input can set them off by accident.
    enum Shortcuts {
        On = "on",
        Off = "off",
    }
}

impl Keyword for Order {
    const WORDS: &[(&str, Self)] = &[("rows", Self::Rows), ("columns", Self::Columns)];
}

impl Keyword for Format {
    const WORDS: &[(&str, Self)] = &[
        ("board", Self::Board),
        ("rows", Self::Rows),
        ("leetcode", Self::Leetcode),
        ("squares", Self::Squares),
        ("columns", Self::Columns),
        ("fen", Self::Fen),
        ("csv", Self::Csv),
    ];
}

impl Keyword for Symmetry {
    const WORDS: &[(&str, Self)] = &[
        ("itself", Self::Identity),
        ("turn-right", Self::TurnRight),
        ("half-turn", Self::HalfTurn),
        ("turn-left", Self::TurnLeft),
        ("mirror", Self::Mirror),
        ("flip", Self::Flip),
        ("transpose", Self::Transpose),
        ("anti-transpose", Self::AntiTranspose),
    ];
}
