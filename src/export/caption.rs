//! Breaks a sentence into lines. SVG cannot, and the reader's font is unknown, so lines are kept short.

use super::escaped;
use crate::narration::Sentence;

/// What fits the card in a wide font such as DejaVu Sans.
const MOST_CHARACTERS: usize = 46;

/// The markup of each line.
pub(super) fn lines(sentence: &Sentence) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.text().split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= MOST_CHARACTERS => {
                *line += " ";
                *line += word;
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| escaped(line)).collect()
}
