//! Values that are written as one of a few fixed words.

pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const WORDS: &[(&str, Self)];

    fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|&(_, value)| value)
    }

    fn word(self) -> &'static str {
        let entry = Self::WORDS.iter().find(|(_, value)| *value == self);
        entry.map_or("", |(word, _)| word)
    }

    /// Letter case does not matter.
    fn from_word(word: &str) -> Option<Self> {
        Self::all().find(|value| value.word().eq_ignore_ascii_case(word))
    }
}

/// Declares an enum, and the word for each of its values.
macro_rules! keywords {
    ($(#[$attribute:meta])* enum $name:ident { $($(#[$note:meta])* $value:ident = $word:literal,)+ }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$note])* $value,)+ }

        impl $crate::keyword::Keyword for $name {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$value),)+];
        }
    };
}
pub(crate) use keywords;
