//! How much of a text a reading accounts for.

use super::{
    Form, ReadError, form_of, list,
    scanned::{Item, Scanned, Sequence, Shape},
};
use crate::{board::Size, notation::Boards, words::listed};

/// Beyond this many, the lines that were left out are counted and not named.
const MOST_NAMED_LINES: usize = 5;

/// A reading without a real solution must account for most of the data.
pub(super) fn refuse_if_unsure(scanned: &Scanned, boards: &Boards) -> Result<(), ReadError> {
    if boards.has_real_solution() {
        return Ok(());
    }
    if boards.size().get() == 1 && boards.len() > 1 {
        return Err(ReadError::LoneSquares { line: boards.line(0) });
    }
    let (mut read, mut unread, mut first_unread) = (0, 0, None);
    for line in scanned.sequences.chunk_by(|a, b| a.line == b.line) {
        let items = |is_used: bool| {
            line.iter()
                .filter(move |sequence| sequence.is_used.get() == is_used)
                .flat_map(|sequence| scanned.items(sequence))
        };
        // One number on a line is a title or a total, and other marks are rules and frames.
        let data = items(false).filter(|item| item.mark().is_none_or(|mark| mark.is_queen())).count();
        read += 2 * items(true).count();
        if data > 1 {
            unread += if line[0].has_prose { data } else { 2 * data };
            first_unread.get_or_insert(line[0].line);
        }
    }
    first_unread.filter(|_| unread > read).map_or(Ok(()), |line| Err(ReadError::MostlyUnread { line }))
}

/// The lines that no board was read from, though they look like part of one.
pub(super) fn left_out(scanned: &Scanned, main_form: Option<Form>, size: Size) -> Vec<u32> {
    let looks_like_board = |sequence: &&Sequence| match (sequence.shape, scanned.items(sequence)) {
        _ if sequence.is_used.get() => false,
        (Shape::Digits, _) => !sequence.has_prose,
        // What is left of a list with a word in it.
        (Shape::Spaced, [Item::Number(..=32)]) => main_form == Some(Form::Lists),
        (_, items) => form_of(sequence, items).is_some(),
    };
    // Three digits make a number, and not a word of digits.
    let is_digit_short = |sequence: &Sequence| {
        (main_form, size.get(), sequence.shape) == (Some(Form::Digits), 4, Shape::Stacked)
            && scanned.items(sequence).iter().any(|item| item.number() > Some(9))
    };
    let is_left_out = |sequences: &&[Sequence]| {
        let items: Vec<_> =
            sequences.iter().filter(looks_like_board).flat_map(|sequence| scanned.items(sequence)).copied().collect();
        items.len() > 1 + usize::from(sequences[0].has_prose) && !list::is_header(&items)
            || is_digit_short(&sequences[0])
    };
    scanned.sequences.chunk_by(|a, b| a.line == b.line).filter(is_left_out).map(|sequences| sequences[0].line).collect()
}

pub(super) fn left_out_sentence(lines: &[u32]) -> Option<String> {
    let mut names: Vec<_> = lines.iter().take(MOST_NAMED_LINES).map(u32::to_string).collect();
    let (count, others) = (lines.len() as u64, (lines.len() - names.len()) as u64);
    names.extend((others > 0).then(|| plural!(others, "{others} more", "{others} more")));
    let names = listed(&names);
    (count > 0).then(|| {
        plural!(
            count,
            "Line {names} looks like part of a board in another form or size, and was left out.",
            "Lines {names} look like parts of boards in another form or size, and were left out.",
            names
        )
    })
}
