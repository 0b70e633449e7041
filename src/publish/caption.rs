//! The sentence under an image. SVG cannot break lines, and the reader's font is unknown, so lines are kept short.

use textwrap::{Options, WordSeparator, core::Word};

use crate::{
    figure::drawing::parts::{Drawing, Part, Shape},
    figure::narration::{Sentence, Tone},
    words::FIRST_WIDE,
};

const MARGIN: i32 = 16;
const FONT: i32 = 16;
const LINE_HEIGHT: i32 = 22;

pub(super) fn drawing(sentence: &Sentence, width: i32) -> Drawing {
    // A letter of a wide font such as DejaVu Sans takes 0.55 em on average.
    let options =
        Options::new(((width - 2 * MARGIN) * 100 / (FONT * 55)) as usize).word_separator(WordSeparator::Custom(words));
    let lines = textwrap::wrap(&sentence.text(), options).into_iter().map(String::from).collect::<Vec<_>>();
    let top = if sentence.heading.is_empty() { 18 } else { 38 };
    let class = match sentence.tone {
        Tone::Plain => "label",
        tone => tone.class(),
    };
    let height = top + lines.len() as i32 * LINE_HEIGHT - 4;
    let shapes = vec![
        Shape::texts(&format!("{class} strong"), 12, [(0, 16, sentence.heading.to_uppercase())]),
        Shape::texts("words", FONT, (0..).zip(lines).map(|(nth, line)| (0, top + nth * LINE_HEIGHT, line))),
    ];
    Drawing::new(width, height, vec![Part::new(String::new(), (MARGIN, 0), shapes)])
}

/// A line may end after a space or a Chinese character, but none starts with a mark of punctuation.
fn words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_break =
        |before: char, after: char| before == ' ' && after != ' ' || before >= FIRST_WIDE && after.is_alphanumeric();
    let breaks = text.chars().zip(text.char_indices().skip(1)).filter(|&(before, (_, after))| is_break(before, after));
    let ends = Vec::from_iter(breaks.map(|(_, (at, _))| at).chain([text.len()]));
    Box::new(ends.into_iter().scan(0, |start, end| Some(Word::from(&text[std::mem::replace(start, end)..end]))))
}
