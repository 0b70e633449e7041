//! Colours our own listings. It need not read any other code.

use super::Language;
use crate::words::Lang;

const KEYWORDS: &str = "bool boolean class const constexpr continue def each else final fn for function if impl import in \
    include int let long mut new or and public return static struct use using void while";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Plain,
    Keyword,
    Literal,
    Comment,
}

/// One line in pieces. Neighbours of one kind are joined.
pub(crate) fn tokens(line: &str, language: Language, lang: Lang) -> Vec<(Token, &str)> {
    let comment = if matches!(language, Language::Python | Language::Pseudocode) { "#" } else { "//" };
    let keywords =
        if language == Language::Pseudocode { tr!(lang, "if else for each in while return and or") } else { KEYWORDS };
    let (mut pieces, mut at) = (Vec::<(Token, &str)>::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let word = &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())];
        let (token, length) = match first {
            _ if rest.starts_with(comment) || rest.starts_with("\"\"\"") => (Token::Comment, rest.len()),
            '"' | '`' => (Token::Literal, rest[1..].find(first).map_or(rest.len(), |end| end + 2)),
            '0'..='9' => (Token::Literal, word.len()),
            _ if keywords.split(' ').any(|keyword| keyword == word) => (Token::Keyword, word.len()),
            _ => (Token::Plain, word.len().max(first.len_utf8())),
        };
        let start = at - pieces.pop_if(|(last, _)| *last == token).map_or(0, |(_, text)| text.len());
        at += length;
        pieces.push((token, &line[start..at]));
    }
    pieces
}
