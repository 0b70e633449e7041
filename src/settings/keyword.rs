use crate::{
    board::{Symmetry, excerpt},
    methods::Method,
    notation::Format,
};

/// A setting whose values are a few fixed words.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &[(&str, Self)];

    fn word(self) -> &'static str {
        let entry = Self::WORDS.iter().find(|(_, value)| *value == self);
        entry.map_or("", |(word, _)| word)
    }

    fn parse(text: &str) -> Result<Self, String> {
        let mut words = Self::WORDS.iter();
        match words.find(|(word, _)| word.eq_ignore_ascii_case(text)) {
            Some(&(_, value)) => Ok(value),
            None => Err(not_one_of(
                text,
                Self::WORDS.iter().map(|(word, _)| *word).collect(),
            )),
        }
    }
}

fn not_one_of(text: &str, words: Vec<&str>) -> String {
    format!("{} is not one of: {}", excerpt(text), words.join(", "))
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

impl Keyword for Method {
    const WORDS: &[(&str, Self)] = &[
        ("brute-force", Self::BruteForce),
        ("backtracking", Self::Backtracking),
        ("forward-checking", Self::ForwardChecking),
        ("min-conflicts", Self::MinConflicts),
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
