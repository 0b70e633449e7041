//! Values that are written as one of a few fixed words.

use std::{fmt, marker::PhantomData};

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

        impl $crate::words::keyword::Keyword for $name {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$value),)+];
        }
    };
}
pub(crate) use keywords;

/// Some of a keyword's values, a bit for each. It prints as their words, or as "none".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<K>(u16, PhantomData<K>);

impl<K: Keyword> Set<K> {
    pub(crate) const NONE: Self = Self(0, PhantomData);

    pub(crate) fn has(self, value: K) -> bool {
        self.0 & Self::bit(value) != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = K> {
        K::all().filter(move |&value| self.has(value))
    }

    pub(crate) fn toggle(&mut self, value: K) {
        self.0 ^= Self::bit(value);
    }

    fn bit(value: K) -> u16 {
        K::all().position(|other| other == value).map_or(0, |at| 1 << at)
    }
}

impl<K: Keyword> FromIterator<K> for Set<K> {
    fn from_iter<I: IntoIterator<Item = K>>(values: I) -> Self {
        Self(values.into_iter().fold(0, |bits, value| bits | Self::bit(value)), PhantomData)
    }
}

impl<K: Keyword> fmt::Display for Set<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Vec::from_iter(self.iter().map(K::word)).as_slice() {
            [] => f.write_str("none"),
            words => f.write_str(&words.join(" ")),
        }
    }
}
