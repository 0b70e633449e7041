//! Gathers tokens into sequences, and drops the labels, titles and punctuation around them.

use super::{
    Hints, ReadError,
    axis::{Axis, Headings, is_label},
    marks::Mark,
    scanned::{Item, Scanned, Separators, Sequence, Shape},
    token::{self, Token},
    word::{Word, number},
};
use crate::puzzle::effort::Effort;

#[derive(Default)]
pub(super) struct Scanner {
    pub(super) scanned: Scanned,
    /// Where the next token starts, and where its line ends.
    pub(super) offset: usize,
    line_end: Option<usize>,
    line: LineState,
    separators: Separators,
    /// The sequence that is being gathered.
    pending: Vec<Item>,
    /// For each open bracket, whether it is a brace.
    brackets: Vec<bool>,
    /// The next number is on this axis, and makes a pair with the pending one.
    next_axis: Option<Axis>,
    /// The sequence began with a column's label, as it does where keys are sorted.
    leads_with_column: bool,
    follows_row_label: bool,
    headings: Headings,
    hints: Hints,
    /// The line above held no row, list or pair.
    follows_break: bool,
    /// The words before the number on the line above.
    last_label: String,
}

#[derive(Default)]
struct LineState {
    /// From 0.
    index: u32,
    /// Where it starts in the text.
    start: usize,
    first_sequence: usize,
    has_prose: bool,
    follows_text: bool,
    ends_in_comma: bool,
    /// The last number had a comma and no space after it.
    was_tight: bool,
}

impl Scanner {
    pub(super) fn new(hints: Hints) -> Self {
        Self { hints, ..Self::default() }
    }

    /// Scans on, and says whether the text is done.
    pub(super) fn work(&mut self, text: &str, effort: &mut Effort) -> bool {
        while self.offset < text.len() && !effort.is_spent() {
            effort.spend(1);
            let end = self.line_end.unwrap_or_else(|| self.begin_line(text));
            if self.offset < end {
                let (token, rest) = token::next(&text[self.offset..end]);
                let rest = token.map_or(rest, |token| self.take(token, rest));
                self.offset = end - rest.strip_prefix(' ').unwrap_or(rest).len();
            }
            if self.offset == end {
                self.offset += if text[end..].starts_with("\r\n") { 2 } else { 1 };
                self.end_line(&text[self.line.start..end], self.offset >= text.len());
            }
        }
        self.offset >= text.len()
    }

    fn begin_line(&mut self, text: &str) -> usize {
        let line = text[self.offset..].split(['\n', '\r']).next().unwrap_or_default();
        let end = self.offset + line.len();
        self.line_end = Some(end);
        let is_between_lists = self.pending.is_empty() && self.brackets.is_empty();
        if self.hints.skipped.binary_search(&(self.line.index + 1)).is_ok() {
            self.offset = end;
        } else if is_between_lists && let Some(cells) = token::whole_line(line) {
            for cell in cells {
                self.take(cell, "");
            }
            self.offset = end;
        } else if let Some((_, rest)) = token::split_number(line.trim_start())
            && let Some(rest) = rest.strip_prefix(". ")
            && !rest.contains('.')
        {
            // An item of a numbered list.
            self.offset = end - rest.len();
        }
        end
    }

    fn end_line(&mut self, line: &str, is_last: bool) {
        // A list in brackets may be wrapped after any comma.
        if self.brackets.is_empty() || !self.line.ends_in_comma || is_last {
            self.end_sequence();
            self.separators.lines = self.separators.lines.wrapping_add(1);
        }
        self.add_hinted_pair();
        let sequences = &mut self.scanned.sequences[self.line.first_sequence..];
        for sequence in sequences.iter_mut() {
            sequence.has_prose = self.line.has_prose;
        }
        let is_break = sequences.iter().all(|sequence| sequence.len < 2);
        if is_break && !self.follows_break {
            self.separators.breaks = self.separators.breaks.wrapping_add(1);
        }
        self.follows_break = is_break;
        self.stack_lone_number(line);
        if self.brackets.is_empty() {
            self.headings.named = None;
        }
        self.line_end = None;
        self.follows_row_label = false;
        self.line = LineState {
            index: self.line.index + 1,
            start: self.offset,
            first_sequence: self.scanned.sequences.len(),
            ..LineState::default()
        };
    }

    /// Words that are not known here may part a queen's row from her column.
    fn add_hinted_pair(&mut self) {
        let first = self.line.first_sequence;
        if let Ok(at) = self.hints.pairs.binary_search_by_key(&(self.line.index + 1), |&(line, _)| line)
            && self.scanned.sequences[first..].iter().all(|sequence| sequence.len < 2)
        {
            self.scanned.sequences.truncate(first);
            self.push(Shape::Spaced, &self.hints.pairs[at].1.map(Item::Number));
        }
    }

    /// Numbers that each end a line, after the same words or none, make one sequence.
    fn stack_lone_number(&mut self, line: &str) {
        let sequences = &mut self.scanned.sequences;
        let (earlier, [lone]) = sequences.split_at_mut(self.line.first_sequence) else {
            return;
        };
        let label = if lone.has_prose { line.trim_end().trim_end_matches(|c: char| c.is_ascii_digit()) } else { "" };
        if lone.len > 1 || self.scanned.items[lone.start as usize].number().is_none() {
            return;
        }
        lone.shape = Shape::Stacked;
        if let Some(above) = earlier.last_mut()
            && above.shape == Shape::Stacked
            && above.line + above.len == lone.line
            && self.last_label == label
        {
            above.len += 1;
            sequences.pop();
        }
        label.clone_into(&mut self.last_label);
    }

    /// Returns what is left of the line.
    fn take<'a>(&mut self, token: Token, rest: &'a str) -> &'a str {
        let follows_text = std::mem::take(&mut self.line.follows_text);
        self.line.ends_in_comma = token == Token::Comma;
        let cell = |character| Mark::of(character).map(Item::Mark);
        match token {
            // Within a row these can mean nothing else, and they are most of a large text.
            Token::Word(text @ ("." | "·" | "Q" | "♕")) if self.pending.len() > 1 => {
                self.pending.extend(text.chars().next().and_then(cell))
            }
            Token::Word(text) => return self.take_word(text, follows_text, rest),
            Token::Cell(character) => self.pending.extend(cell(character)),
            Token::QuotedRow(row) => self.add_sequence(Shape::Joined, row.chars().filter_map(cell).collect()),
            Token::Entry(row, col) => {
                self.add_sequence(Shape::Spaced, [row, col].into_iter().filter_map(number).collect())
            }
            Token::Comma => {}
            Token::Colon if self.next_axis.is_some() || self.leads_with_column && self.pending.is_empty() => {}
            Token::Colon
                if self.has_lone_number() && (self.follows_row_label || self.brackets.last() == Some(&true)) =>
            {
                self.next_axis = if self.follows_row_label { None } else { Some(Axis::Column) };
            }
            Token::Colon if self.has_lone_number() && rest.trim_start().starts_with("col") => {}
            Token::Colon | Token::Quote => self.end_sequence(),
            Token::Open { is_brace } => {
                if !is_brace && !self.brackets.is_empty() && rest.starts_with(']') {
                    self.fail(|line| ReadError::EmptyList { line });
                }
                // The number of a list that goes on below.
                if self.brackets.is_empty() && rest.is_empty() && self.has_lone_number() {
                    self.pending.clear();
                }
                self.end_sequence();
                self.brackets.push(is_brace);
            }
            Token::Close => {
                self.end_sequence();
                self.brackets.pop();
                self.separators.brackets = self.separators.brackets.wrapping_add(1);
            }
        }
        rest
    }

    fn take_word<'a>(&mut self, text: &str, follows_text: bool, rest: &'a str) -> &'a str {
        let named = Axis::named(text);
        let named_before = std::mem::replace(&mut self.headings.named, named);
        if self.pending.is_empty() {
            self.headings.of_sequence = named_before;
        }
        if named.zip(named_before).is_some_and(|(a, b)| a != b) && ends_heading(rest) {
            self.pending.clear();
            self.headings.leading = named_before;
            self.headings.named = None;
            self.line.has_prose = true;
            return rest;
        }
        if let Some(axis) = named
            && is_label(text, rest)
        {
            self.take_label(axis, rest);
            return rest;
        }
        match Word::of(text) {
            Word::Text if matches!(text, "Object" | "Array") && rest.starts_with(']') => {
                self.fail(|line| ReadError::Placeholder { line, word: text.to_owned() });
            }
            _ if self.is_punctuation(text, follows_text, rest) => self.end_sequence(),
            Word::Item(item) => {
                self.pending.push(item);
                // As in `0,1 1,3`, where the space is the stronger separator.
                let is_tight_pair = self.pending.len() == 2 && self.line.was_tight && rest.starts_with(' ');
                self.line.was_tight = matches!(rest.as_bytes(), [b',', b'0'..=b'9', ..]);
                if self.next_axis.is_some() || is_tight_pair {
                    self.end_sequence();
                }
            }
            Word::Digits(_) if self.pending.is_empty() && starts_a_list(rest) => {
                self.pending.push(Item::Number(u8::MAX))
            }
            // A stray value within a list.
            Word::Digits(_) if self.pending.len() > 1 || self.has_lone_number() && starts_a_list(rest) => {
                self.pending.push(Item::Number(u8::MAX))
            }
            Word::Row(_)
                if matches!(text, "..." | "…")
                    && !self.brackets.is_empty()
                    && (self.pending.len() > 1 || starts_a_list(rest) && rest.starts_with(' ')) =>
            {
                self.fail(|line| ReadError::CutShort { line });
            }
            // A queen that was printed with no space after her.
            Word::Row(items)
                if matches!(items[..], [Item::Mark(queen), _] if queen.is_queen())
                    && (!self.pending.is_empty() || starts_with_square(rest)) =>
            {
                self.pending.extend(items)
            }
            // Among words, `1/2` more likely counts something.
            Word::Pair(pair) if !self.brackets.is_empty() || !follows_text && !starts_with_prose(rest) => {
                self.add_sequence(Shape::Spaced, pair.into())
            }
            Word::Digits(digits) => self.add_sequence(Shape::Digits, digits),
            Word::Row(items) => self.add_sequence(Shape::Joined, items),
            // Among the marks of a row, Q1 is the first queen and not a square.
            Word::Square(..)
                if token::queen_number(text).is_some() && (!self.pending.is_empty() || starts_with_square(rest)) =>
            {
                self.pending.push(Item::Mark(Mark::QUEEN))
            }
            Word::Square(col, rank) => self.add_sequence(Shape::Square, vec![Item::Number(col), Item::Number(rank)]),
            Word::Fen(items) => {
                self.add_sequence(Shape::Fen, items);
                return without_fen_fields(rest);
            }
            Word::Pair(_) | Word::Text => {
                self.end_sequence();
                self.line.has_prose = true;
                self.line.follows_text = true;
            }
        }
        rest
    }

    fn take_label(&mut self, axis: Axis, rest: &str) {
        let completes_pair = match axis {
            Axis::Row => self.leads_with_column,
            // In "Queen 1: column 2, row 4", the 1 is no row.
            Axis::Column => {
                !self.leads_with_column && (self.follows_row_label || Axis::after_value(rest) != Some(Axis::Row))
            }
        };
        if completes_pair && self.has_lone_number() {
            self.next_axis = Some(axis);
            return;
        }
        self.end_sequence();
        self.follows_row_label = axis == Axis::Row;
        self.leads_with_column = axis == Axis::Column;
        self.line.has_prose = true;
        self.line.follows_text = self.leads_with_column;
    }

    /// Whether a mark is only a dash or a bullet in prose, or starts a comment.
    fn is_punctuation(&self, text: &str, follows_text: bool, rest: &str) -> bool {
        matches!(text, "-" | "–" | "—" | "#" | "*")
            && !self.follows_row_label
            && (text == "#" || self.pending.last().is_none_or(|item| item.mark().is_none()))
            && (follows_text || self.line.has_prose && self.has_lone_number() || starts_with_prose(rest))
    }

    /// Records an error on this line, unless there is an earlier one.
    fn fail(&mut self, error: impl FnOnce(u32) -> ReadError) {
        let line = self.line.index + 1;
        self.scanned.error.get_or_insert_with(|| error(line));
    }

    fn has_lone_number(&self) -> bool {
        matches!(self.pending[..], [Item::Number(_)])
    }

    fn end_sequence(&mut self) {
        let mut items = std::mem::take(&mut self.pending);
        // A bullet before a list of columns, or a verdict after it.
        let is_column = |item: &Item| item.number().is_some_and(|number| number > 1);
        if items.len() > 3
            && items[1..items.len() - 1].iter().all(|item| item.mark().is_none())
            && items.iter().filter(|item| is_column(item)).count() > 1
        {
            items.retain(|item| item.mark().is_none_or(|mark| matches!(mark.character(), 'Q' | 'q')));
        }
        if items.iter().all(|item| item.number().is_some()) {
            self.apply_headings(&mut items);
        }
        self.push(Shape::Spaced, &items);
        items.clear();
        self.pending = items;
        self.next_axis = None;
        self.leads_with_column = false;
    }

    fn apply_headings(&mut self, numbers: &mut Vec<Item>) {
        // A table of pairs may number its lines, or its boards.
        if numbers.len() == 3 && self.headings.leading.is_some() && self.brackets.is_empty() {
            numbers.remove(0);
        }
        let is_column_first = match self.next_axis {
            Some(second) => second == Axis::Row,
            None => self.headings.leading == Some(Axis::Column),
        };
        if numbers.len() == 2 && is_column_first {
            numbers.reverse();
            self.scanned.had_columns_first = true;
        }
        if numbers.len() > 2 && self.headings.take_list(numbers.len()) {
            self.fail(|line| ReadError::TwoLists { line });
        }
    }

    fn add_sequence(&mut self, shape: Shape, items: Vec<Item>) {
        self.end_sequence();
        self.push(shape, &items);
    }

    fn push(&mut self, shape: Shape, items: &[Item]) {
        if !items.is_empty() {
            self.scanned.sequences.push(Sequence {
                shape,
                start: self.scanned.items.len() as u32,
                len: items.len() as u32,
                line: self.line.index + 1,
                separators: self.separators,
                has_prose: false,
                is_taken: false.into(),
            });
            self.scanned.items.extend(items);
        }
    }
}

/// Whether what follows a long number shows that it only numbers a board.
fn starts_a_list(rest: &str) -> bool {
    let ahead = rest.trim_start_matches([' ', ',', ';', '\t']);
    match ahead.bytes().take(4).take_while(u8::is_ascii_digit).count() {
        0 => rest.starts_with(',') && !ahead.is_empty(),
        digits => digits < 4,
    }
}

/// Two names of axes are no heading in "column, row or diagonal", nor in "by column: row 1".
fn ends_heading(rest: &str) -> bool {
    !rest.trim_start_matches([' ', ',']).starts_with(char::is_alphanumeric)
}

fn starts_with_square(rest: &str) -> bool {
    rest.split_whitespace().next().is_some_and(|word| word.chars().count() == 1)
}

fn starts_with_prose(text: &str) -> bool {
    text.trim_start().chars().take(2).any(|c| Mark::of(c).is_none() && c.is_alphabetic())
}

/// A whole FEN goes on with whose move it is, and four more fields.
fn without_fen_fields(rest: &str) -> &str {
    match rest.strip_prefix(" w ").or(rest.strip_prefix(" b ")) {
        Some(fields) => fields.trim_start_matches(|c: char| c.is_ascii_digit() || " -KQkq".contains(c)),
        None => rest,
    }
}
