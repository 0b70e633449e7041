//! Sentences in the reader's language, and the numbers and lists within them.

#[macro_use]
mod message;

pub(crate) mod keyword;
mod lang;
mod locale;
mod phrases;
mod plural_rule;
mod po;
#[cfg(test)]
mod tests;

pub(crate) use lang::Lang;
pub(crate) use locale::Locale;
pub(crate) use message::Blank;
pub(crate) use po::CatalogueError;

/// Where Unicode's Chinese, Japanese and Korean characters begin.
pub(crate) const FIRST_WIDE: char = '\u{2e80}';

/// A sentence may start with a blank, such as "the 2nd row". A square's name starts with an asterisk, and stays as it is.
pub(crate) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// For laying out an image. A Chinese character is as wide as two letters.
pub(crate) fn width_in_letters(text: &str) -> i32 {
    text.chars().map(|character| if character >= FIRST_WIDE { 2 } else { 1 }).sum()
}
