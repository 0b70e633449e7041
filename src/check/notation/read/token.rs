//! Cuts a line into tokens. It knows how languages and tools print things, and nothing of boards.

use super::marks::Mark;

/// A longer line is no row of a table.
const LONGEST_ROW: usize = 1000;
const BARS: [char; 4] = ['|', '│', '┃', '║'];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// One square, set off by quotes, brackets or bars.
    Cell(char),
    /// A quoted row in which spaces are squares.
    QuotedRow(&'a str),
    /// A row and its column, as in `cols[0] = 1` or `Q1: 2`.
    Entry(&'a str, &'a str),
    Open {
        is_brace: bool,
    },
    Close,
    Comma,
    /// `:`, `=` or an arrow.
    Colon,
    /// A quote around several words.
    Quote,
}

/// The first token of `text`, if it starts with one, and what follows. `text` is not empty.
pub(super) fn next(text: &str) -> (Option<Token<'_>>, &str) {
    let mut characters = text.chars();
    let first = characters.next().unwrap_or(' ');
    let rest = characters.as_str();
    let token = match first {
        // Most of a large text is the squares of spaced grids.
        '.' | '·' | '0' if rest.starts_with(' ') => Token::Word(&text[..first.len_utf8()]),
        ' ' => return (None, rest),
        '[' if let (Some(cell), Some(']')) = (characters.next(), characters.next())
            && Mark::of(cell).is_some() =>
        {
            return (Some(Token::Cell(cell)), characters.as_str());
        }
        // A hole in an array, as Node prints it.
        '<' if let Some(rest) = rest.strip_prefix("1 empty item>") => {
            return (Some(Token::Word("null")), rest);
        }
        '[' | '(' | '<' | '{' => Token::Open { is_brace: first == '{' },
        '-' | '=' if let Some(rest) = rest.strip_prefix('>') => return (Some(Token::Colon), rest),
        ']' | ')' | '>' | '}' => Token::Close,
        ',' | ';' => Token::Comma,
        ':' | '=' | '→' => Token::Colon,
        _ if QUOTES.contains(&first) => return quoted(rest),
        _ if is_gap(first) => return (None, rest),
        _ => return word(text),
    };
    (Some(token), rest)
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '|' | '─'..='╿' | '\u{200b}')
}

fn ends_word(character: char) -> bool {
    matches!(character, '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>')
        || matches!(character, ',' | ';' | ':' | '=' | '→')
        || is_gap(character)
        || QUOTES.contains(&character)
}

fn word(text: &str) -> (Option<Token<'_>>, &str) {
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    match rest.as_bytes() {
        _ if let Some((entry, rest)) = entry(word, rest) => (Some(entry), rest),
        // Q1 is a square too, on a large board, but a square is not followed by a value.
        _ if queen_number(word).is_some() && rest.trim_start().starts_with([':', '=', '(', '[']) => {
            (Some(Token::Word("queen")), rest)
        }
        [b'>', ..] if word.len() > 1 && word.ends_with('-') => {
            (Some(Token::Word(&word[..word.len() - 1])), &text[word.len() - 1..])
        }
        // A time of day is one word, fractions and all.
        [b':', b'0'..=b'5', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', ..] => {
            let rest = rest[6..].trim_start_matches([',', '.']);
            (Some(Token::Word("time")), &rest[digits(rest)..])
        }
        // A wrapped number, such as np.int64(3) or Some(3).
        [b'(', b'0'..=b'9', ..]
            if word.starts_with(char::is_alphabetic) && rest[1 + digits(&rest[1..])..].starts_with(')') =>
        {
            let (number, rest) = rest[1..].split_at(digits(&rest[1..]));
            (Some(Token::Word(number)), &rest[1..])
        }
        _ => (Some(Token::Word(word)), rest),
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The number at the start of a text, and what follows it.
pub(super) fn split_number(text: &str) -> Option<(&str, &str)> {
    match digits(text) {
        0 => None,
        length => Some(text.split_at(length)),
    }
}

/// The 1 of `Q1` or `Q_1`.
pub(super) fn queen_number(word: &str) -> Option<&str> {
    let (number, rest) = split_number(word.strip_prefix(['Q', 'q'])?.trim_start_matches('_'))?;
    if rest.is_empty() { Some(number) } else { None }
}

/// One number that is assigned to a numbered name, as in `x_1 = 3` or `x[1] = 3`, and what follows it.
fn entry<'a>(name: &'a str, rest: &'a str) -> Option<(Token<'a>, &'a str)> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_variable = stem.starts_with(char::is_alphabetic) && stem.chars().all(|c| c.is_alphabetic() || c == '_');
    let (row, rest) = if is_variable && stem.len() < name.len() {
        (&name[stem.len()..], rest)
    } else {
        let (row, rest) = split_number(rest.strip_prefix(['[', '('])?)?;
        (row, rest.strip_prefix([']', ')'])?)
    };
    let sign = ["->", "=>", "=", ":"].into_iter().find_map(|sign| rest.trim_start().strip_prefix(sign))?;
    let (col, rest) = split_number(sign.trim_start())?;
    let starts_a_list = col.len() > 2 || digits(rest.trim_start_matches([' ', ','])) > 0;
    if starts_a_list { None } else { Some((Token::Entry(row, col), rest)) }
}

/// `rest` follows a quote.
fn quoted(rest: &str) -> (Option<Token<'_>>, &str) {
    let end = rest.char_indices().take(LONGEST_ROW).find(|&(_, character)| ends_word(character) && character != ' ');
    let Some((end, quote)) = end.filter(|(_, character)| QUOTES.contains(character)) else {
        return (Some(Token::Quote), rest);
    };
    let (inside, after) = (&rest[..end], &rest[end + quote.len_utf8()..]);
    match inside {
        "" | " " => (Some(Token::Cell(' ')), after),
        _ if let Some((entry, after)) = entry(inside, after) => (Some(entry), after),
        _ if inside.chars().all(|character| matches!(character, ' ' | 'Q' | 'q')) && inside.len() > 1 => {
            (Some(Token::QuotedRow(inside)), after)
        }
        _ if inside.contains(' ') => (Some(Token::Quote), rest),
        _ => (Some(Token::Word(inside)), after),
    }
}

/// The tokens of a line that can only be understood whole.
pub(super) fn whole_line(line: &str) -> Option<Vec<Token<'_>>> {
    labelled_pairs(line).or_else(|| bracketed_cells(line)).or_else(|| cells(line))
}

/// A row with a bracket round each square, such as `[0][1][0][0]` or `( ) (Q) ( ) ( )`.
fn bracketed_cells(line: &str) -> Option<Vec<Token<'_>>> {
    let (mut cells, mut rest) = (Vec::new(), line.trim());
    while !rest.is_empty() {
        let (inside, after) = rest.strip_prefix(['[', '(', '{', '<'])?.split_once([']', ')', '}', '>'])?;
        cells.push(match inside.trim() {
            "" => Token::Cell(' '),
            inside if inside.contains(ends_word) || inside.chars().count() > 2 => return None,
            inside => Token::Word(inside),
        });
        rest = after.trim_start();
    }
    if cells.len() >= 4 { Some(cells) } else { None }
}

/// The pairs of a line that holds nothing but names such as `R0 C1`, some of which could pass for squares.
fn labelled_pairs(line: &str) -> Option<Vec<Token<'_>>> {
    fn after(text: &str, letter: char) -> Option<(&str, &str)> {
        split_number(text.trim_start_matches(ends_word).strip_prefix([letter, letter.to_ascii_uppercase()])?)
    }
    let (mut pairs, mut rest) = (Vec::new(), line);
    while let Some((row, after_row)) = after(rest, 'r')
        && let Some((col, left)) = after(after_row, 'c')
    {
        pairs.push(Token::Entry(row, col));
        rest = left;
    }
    if !pairs.is_empty() && rest.chars().all(ends_word) { Some(pairs) } else { None }
}

/// The cells of a line in which an empty one is a square: a framed table's row, or a spreadsheet's.
fn cells(line: &str) -> Option<Vec<Token<'_>>> {
    // Most lines have no bar, which is `|` or not ASCII, and no separator.
    if line.len() > LONGEST_ROW
        || line.bytes().all(|byte| byte.is_ascii() && !matches!(byte, b'|' | b',' | b';' | b'\t'))
    {
        return None;
    }
    let cell = |text| match text {
        "" => Token::Cell(' '),
        _ if is_rule(text) => Token::Cell(text.chars().find(|&c| !matches!(c, '_' | ':')).unwrap_or('_')),
        _ => Token::Word(text),
    };
    if line.matches(BARS).count() >= 3 {
        let (inner, _) = line.rsplit_once(BARS)?;
        let (before, inner) = inner.split_once(BARS)?;
        let label = Some(before.trim()).filter(|label| label.parse::<u8>().is_ok());
        let cells: Vec<_> = label.into_iter().chain(inner.split(BARS).map(str::trim)).collect();
        let are_squares = cells.iter().all(|text| is_rule(text) || !text.contains(ends_word));
        return if are_squares { Some(cells.into_iter().map(cell).collect()) } else { None };
    }
    let separator = line.chars().find(|character| [',', ';', '\t'].contains(character))?;
    // A spreadsheet's row is a queen among empty cells.
    let cells = line.split(separator).map(str::trim);
    let mut filled = cells.clone().flat_map(str::chars);
    let is_sparse = Mark::of(filled.next()?)?.may_be_queen() && filled.next().is_none();
    if is_sparse { Some(cells.map(cell).collect()) } else { None }
}

/// A cell that is padded with lines, as `_Q_` and `:--:` are.
fn is_rule(text: &str) -> bool {
    text.len() > 1 && text.starts_with(['_', '-', ':']) && text.chars().all(|c| c == ':' || Mark::of(c).is_some())
}
