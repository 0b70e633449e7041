//! Turns text into a setting's value. Each reader is given the settings that were read before it.

use super::{
    OwnListing, Settings, Speed, Story, ValueError,
    limits::{LAST_STEP, LONGEST_CAPTION, LONGEST_TEXT, MOST_MARKS, MOST_SCENES},
    values::Value,
};
use crate::{
    figure::drawing::marks::{Area, Arrow, Colour, Highlight, Named, SquareText},
    puzzle::board::{Line, MOST_QUEENS, Placement, Size, Square, file_column, words},
    puzzle::methods::{MOST_SIDEWAYS, line_without_one_queen},
    puzzle::search::Search,
    words::keyword::{Keyword, Set},
};

type Outcome<T> = Result<T, ValueError>;

pub(super) fn flag(text: &str, _: &Settings) -> Outcome<bool> {
    Ok(text != "0" && !text.eq_ignore_ascii_case("false"))
}

pub(crate) fn keyword<V: Value>(text: &str, _: &Settings) -> Outcome<V> {
    V::named(text).ok_or_else(|| ValueError::NotOneOf(text.to_owned(), V::words()))
}

pub(crate) fn size(text: &str, _: &Settings) -> Outcome<Size> {
    Ok(text.parse()?)
}

/// Queens that may attack each other.
pub(crate) fn queens(text: &str, settings: &Settings) -> Outcome<Placement> {
    let queens = Placement::parse(settings.size, text)?;
    match queens.len() {
        count if count > MOST_QUEENS => Err(ValueError::TooManyQueens(count)),
        _ => Ok(queens),
    }
}

/// Turns squares that are typed as the labels show them, such as "(1, 2) (3, 0)", into chess names. Other text stays.
pub(crate) fn chess_names(text: &str, settings: &Settings) -> Outcome<String> {
    let numbers =
        Vec::from_iter(text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty()));
    let is_pairs = text.contains('(')
        || numbers.len() == 2
        || text.split_whitespace().all(|word| word.split(',').filter(|part| !part.is_empty()).count() == 2);
    if !is_pairs || text.contains(char::is_alphabetic) {
        return Ok(text.to_owned());
    }
    let Some(base) = settings.labels().base() else {
        return Ok(text.to_owned());
    };
    let name = |pair: &[&str]| {
        let index = |at: usize| pair.get(at)?.parse::<u8>().ok()?.checked_sub(base);
        let square = index(0).zip(index(1)).and_then(|(row, col)| Square::new(settings.size, row, col));
        let refusal = || ValueError::NotAPair {
            text: format!("({})", pair.join(", ")),
            least: base,
            most: settings.size.last() + base,
        };
        square.map(|square| format!("{square} ")).ok_or_else(refusal)
    };
    numbers.chunks(2).map(name).collect()
}

/// Queens that may not.
pub(crate) fn pins(text: &str, settings: &Settings) -> Outcome<Placement> {
    without_clash(queens(text, settings)?)
}

pub(super) fn without_clash(queens: Placement) -> Outcome<Placement> {
    Ok(Search::with_pins(&queens)?.pins())
}

/// One queen in each row or column, or none at all for a random start.
pub(crate) fn start(text: &str, settings: &Settings) -> Outcome<Placement> {
    let (start, order) = (queens(text, settings)?, settings.order);
    match line_without_one_queen(&start, order) {
        Some(index) if !start.is_empty() => {
            let line = Line { order, index };
            let count = start.queens().filter(|&queen| line.contains(queen)).count() as u64;
            Err(ValueError::NotAStart { order, line: settings.labels().or_chess().line(settings.size, line), count })
        }
        _ => Ok(start),
    }
}

pub(crate) fn sideways(text: &str, _: &Settings) -> Outcome<u64> {
    number(text, 0, MOST_SIDEWAYS)
}

pub(super) fn first_step(text: &str, _: &Settings) -> Outcome<Option<u64>> {
    number(text, 0, LAST_STEP).map(Some)
}

pub(super) fn last_step(text: &str, settings: &Settings) -> Outcome<Option<u64>> {
    number(text, settings.span().first(), LAST_STEP).map(Some)
}

pub(super) fn step(text: &str, settings: &Settings) -> Outcome<Option<u64>> {
    number(text, settings.span().first(), settings.span().last()).map(Some)
}

pub(super) fn scene(text: &str, _: &Settings) -> Outcome<u64> {
    number(text, 1, MOST_SCENES as u64)
}

pub(crate) fn seed(text: &str, _: &Settings) -> Outcome<u64> {
    text.parse().map_err(|_| ValueError::NotASeed(text.to_owned()))
}

/// Takes thousands set apart, as in 1,000,000 or 1 000 000. Anything else, such as "1,5", could mean two things.
pub(crate) fn solution_number(text: &str, _: &Settings) -> Outcome<Option<u64>> {
    let groups = || text.split(|c: char| matches!(c, ',' | '.' | '_') || c.is_whitespace());
    let is_in_thousands = groups().skip(1).all(|group| group.len() == 3);
    match number(&groups().collect::<String>(), 1, LAST_STEP) {
        Ok(number) if is_in_thousands => Ok(Some(number)),
        _ => Err(ValueError::NotASolutionNumber(text.to_owned())),
    }
}

pub(super) fn speed(text: &str, _: &Settings) -> Outcome<Speed> {
    Speed::parse(text).ok_or_else(|| ValueError::NotASpeed(text.to_owned()))
}

pub(super) fn keywords<K: Keyword>(text: &str, _: &Settings) -> Outcome<Set<K>> {
    let refuse = |word: &str| ValueError::NotSomeOf(word.to_owned(), K::words());
    match words(text).next() {
        _ if text.eq_ignore_ascii_case("none") => Ok(Set::NONE),
        None => Err(refuse("")),
        Some(_) => words(text).map(|word| Keyword::from_word(word).ok_or_else(|| refuse(word))).collect(),
    }
}

pub(super) fn depth(text: &str, _: &Settings) -> Outcome<Option<u64>> {
    number(text, 1, Size::MAX.get().into()).map(Some)
}

pub(super) fn highlight(text: &str, settings: &Settings) -> Outcome<Vec<Highlight>> {
    marks(words(text), |word| {
        let (colour, name) = match word.split_once(':') {
            Some((colour, name)) => (keyword(colour, settings)?, name),
            None => (Colour::Yellow, word),
        };
        let area = area(name, settings).ok_or_else(|| ValueError::NotAHighlight(word.to_owned()))?;
        Ok(Highlight { colour, area })
    })
}

fn area(name: &str, settings: &Settings) -> Option<Area> {
    let (size, n) = (settings.size, settings.size.get());
    if let Some((from, to)) = name.split_once(['-', '–']) {
        let (from, to) = (Square::parse(size, from).ok()?, Square::parse(size, to).ok()?);
        return from.direction_to(to).map(|_| Area::Between(from.into(), to.into()));
    }
    match (file_column(name), name.parse()) {
        (Some(col), _) if col < n => Some(Area::Column(col)),
        (_, Ok(rank @ 1..)) if rank <= n => Some(Area::Rank(rank)),
        _ => named(name, settings).ok().map(Area::Square),
    }
}

pub(super) fn story(text: &str, _: &Settings) -> Outcome<Story> {
    Story::parse(text)
}

pub(super) fn listing(text: &str, _: &Settings) -> Outcome<OwnListing> {
    OwnListing::parse(text)
}

pub(super) fn squares(text: &str, settings: &Settings) -> Outcome<Vec<Named>> {
    marks(words(text), |word| named(word, settings))
}

pub(super) fn arrows(text: &str, settings: &Settings) -> Outcome<Vec<Arrow>> {
    // An editor may have turned the hyphen into a dash.
    let joined =
        Vec::from_iter(text.split(['-', '–', '—', '>', '→']).map(str::trim).filter(|part| !part.is_empty())).join("-");
    marks(words(&joined), |word| match word.split_once('-') {
        Some((from, to)) if !from.eq_ignore_ascii_case(to) => Ok(Arrow(named(from, settings)?, named(to, settings)?)),
        _ => Err(ValueError::NotAnArrow(word.to_owned())),
    })
}

pub(super) fn square_texts(text: &str, settings: &Settings) -> Outcome<Vec<SquareText>> {
    // A word with no colon goes on the text before it.
    let words = Vec::from_iter(plain(text).split_whitespace().map(str::to_owned));
    let texts = Vec::from_iter(words.chunk_by(|_, next| !next.contains(':')).map(|words| words.join(" ")));
    marks(texts.iter().map(String::as_str), |word| match word.split_once(':') {
        Some((name, text)) if (1..=LONGEST_TEXT).contains(&text.chars().count()) => {
            Ok(SquareText(named(name, settings)?, text.to_owned()))
        }
        _ => Err(ValueError::NotASquareText(word.to_owned())),
    })
}

pub(super) fn caption(text: &str, _: &Settings) -> Outcome<String> {
    let caption = Vec::from_iter(plain(text).split_ascii_whitespace()).join(" ");
    if caption.chars().count() > LONGEST_CAPTION { Err(ValueError::LongCaption) } else { Ok(caption) }
}

/// With a space for each character that XML cannot hold.
fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

fn named(name: &str, settings: &Settings) -> Outcome<Named> {
    Ok(Square::parse(settings.size, name)?.into())
}

fn marks<'a, T>(words: impl Iterator<Item = &'a str>, read: impl Fn(&str) -> Outcome<T>) -> Outcome<Vec<T>> {
    words
        .enumerate()
        .map(|(nth, word)| if nth < MOST_MARKS { read(word) } else { Err(ValueError::TooManyMarks) })
        .collect()
}

fn number(text: &str, least: u64, most: u64) -> Outcome<u64> {
    match text.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(ValueError::not_in_range(text, least, most)),
    }
}

/// What is no tag is kept as one that matches no language, since a page's own `lang` must never raise an alert.
pub(super) fn lang(text: &str, _: &Settings) -> Result<String, ValueError> {
    const LONGEST_TAG: usize = 35;
    let is_tag = text.len() <= LONGEST_TAG
        && text.chars().all(|character| character.is_ascii_alphanumeric() || "-_".contains(character));
    Ok(if is_tag { text } else { "und" }.to_owned())
}
