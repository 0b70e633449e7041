//! Whether a reading is sure, and what of the text it leaves out.

use super::{
    Form, Parser, ReadError, Reading, grid, list,
    scanned::{Item, Scanned, Sequence, Shape},
};
use crate::puzzle::board::Size;

/// A reading without a solution could be chance, so it must be the first, and account for most of the data.
pub(super) fn accept(
    scanned: &Scanned,
    part: &[&Sequence],
    mut reading: Reading,
    is_first: bool,
) -> Result<Reading, ReadError> {
    reading.lines = part.iter().flat_map(|sequence| sequence.lines()).collect();
    reading.lines.dedup();
    let (boards, line) = (&reading.boards, part[0].line);
    if boards.size().get() == 1 && boards.len() > 1 {
        return Err(ReadError::LoneSquares { line });
    }
    let is_lone_queen = boards.size().get() == 1 && boards.are_all_solutions() && !part[0].has_prose;
    if boards.has_real_solution() || is_lone_queen && !is_first {
        return Ok(reading);
    }
    // One word of digits is more likely a count.
    if !is_first || reading.form == Form::Digits && boards.len() == 1 {
        return Err(ReadError::NoBoard);
    }
    let mut unread = 0;
    let mut first_unread = line;
    for sequences in scanned.sequences.chunk_by(|a, b| a.line == b.line) {
        let is_other_data = |sequence: &&Sequence| !sequence.is_taken.get() && !is_header(scanned, sequence);
        let items = sequences.iter().filter(is_other_data).flat_map(|sequence| scanned.items(sequence));
        // One number on a line, or a few among words, are a title or a total. Other
        // marks are rules and frames.
        let data = items.filter(|item| item.mark().is_none_or(|mark| mark.is_queen())).count() as u32;
        if data > if sequences[0].has_prose { 3 } else { 1 } {
            unread += if sequences[0].has_prose { data / 2 } else { data };
            first_unread = first_unread.min(sequences[0].line);
        }
    }
    if unread > part.iter().map(|sequence| sequence.len).sum() {
        return Err(ReadError::MostlyUnread { line: first_unread });
    }
    Ok(reading)
}

fn is_header(scanned: &Scanned, sequence: &Sequence) -> bool {
    list::counts_up(scanned.items(sequence))
}

/// The lines that no board was read from, though they look like part of one.
pub(super) fn left_out(scanned: &Scanned, used_lines: &[u32], first: Option<&Reading>) -> Vec<u32> {
    let n = u32::from(first.map_or(Size::FOUR, |reading| reading.boards.size()).get());
    let form = first.map(|reading| reading.form);
    let is_queen = |item: &&Item| match item.mark() {
        Some(mark) => mark.is_queen() || form == Some(Form::Grid(Some(mark.character()))) || form.is_none(),
        None => **item == Item::Number(1),
    };
    let looks_like_board = |sequence: &&Sequence| {
        let items = scanned.items(sequence);
        match Parser::of(sequence, items) {
            _ if is_header(scanned, sequence) => false,
            _ if sequence.shape == Shape::Digits && form == Some(Form::Digits) => !sequence.has_prose,
            Some(Parser::Grid) => items.iter().any(|item| is_queen(&item)),
            Some(Parser::Digits) => false,
            // Among words, other lists are figures such as times and scores.
            Some(Parser::Lists) if sequence.has_prose => {
                items.iter().all(|item| item.number().is_none_or(|number| u32::from(number) <= n + 1))
            }
            Some(_) => true,
            // What is left of a list with a word in it.
            None => form == Some(Form::List) && matches!(items, [Item::Number(..=32)]),
        }
    };
    let mut lines = Vec::new();
    for sequences in scanned.sequences.chunk_by(|a, b| a.line == b.line) {
        let Sequence { line, has_prose, .. } = sequences[0];
        let items: u32 = sequences.iter().filter(looks_like_board).map(|sequence| sequence.len).sum();
        let fewest = if has_prose { (n / 2).max(2) + 1 } else { 2 };
        if items >= fewest && used_lines.binary_search(&line).is_err() {
            lines.push(line);
        }
    }
    // A board with no queen has no row that looks like one by itself.
    let is_blank_row = |sequence: &Sequence| {
        !sequence.is_taken.get() && sequence.len == n && grid::is_row(sequence, scanned.items(sequence))
    };
    let blocks = scanned.sequences.chunk_by(|a, b| is_blank_row(a) && is_blank_row(b) && b.line <= a.line + 1);
    lines.extend(blocks.filter(|rows| n > 1 && rows.len() >= n as usize).map(|rows| rows[0].line));
    lines
}
