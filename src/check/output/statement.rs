//! What one line says in words: the size of the board, or the number of solutions.

use super::line::{has_any, is_any, wording};

/// The rest of a longer line is boards.
const LONGEST: usize = 300;
const SOLUTIONS: &str = "solutions solns sols ways arrangements configurations placements answers results \
    possibilities combinations soluciones soluções lösungen soluzioni";
const SOLUTION: &str = "solution way arrangement configuration solución solucion";
const TOTAL: &str = "total count number num no";
/// These may stand alone before the count, or before something else.
const VAGUE: &str = "count cnt total answer ans result res output found solution";
/// These count something other than the solutions.
const OTHER: &str = "step steps node nodes calls backtracks iteration iterations attempt attempts moves checks \
    conflicts generation generations tried tested checked explored evaluated visited generated candidate candidates \
    partial invalid duplicate duplicates fitness cost score per second permutations restarts runs trials average rate";
/// These come with a count that is not meant to be of them all.
const SOME: &str = "first top show showing shown print printing display displaying last max maximum limit least far more \
    stopped stopping enter many remaining";
const UNIQUE: &str = "unique distinct fundamental symmetry symmetries symmetric rotations únicas";
const NONE: &str = "no solution|not exist|doesn't exist|no valid solution|no possible|not possible|impossible|unsolvable|\
    not solvable|not found|not find|n't find|unsat|no answer|no result|no hay soluci|sin soluci|no existe|无解|没有解";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Said {
    /// That there are so many solutions.
    Total(u64),
    /// That it has found so many, as a program says that stops at the first.
    Found(u64),
    /// That something with a number of its own, such as a thread, has found so many.
    Part(u64),
    /// A number that may be the count.
    Number(u64),
    /// `None`, `False` and the like, which a program also prints after its boards.
    Nothing,
    /// A list of so many empty lists.
    EmptyLists(usize),
}

#[derive(Default)]
pub(super) struct Statement {
    pub(super) n: Option<u64>,
    pub(super) said: Option<Said>,
    /// It may count turns and mirror images as one.
    pub(super) may_be_unique: bool,
    pub(super) wording: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Number(u64),
    /// `:`, `=` or an arrow.
    Colon,
    /// Punctuation that ends a clause, or a number with a fraction.
    Stop,
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut line = &line[..line.floor_char_boundary(LONGEST)];
    let mut tokens = Vec::new();
    while let Some(first) = line.chars().next() {
        let mut end = first.len_utf8();
        if first.is_alphabetic() || first == '×' {
            end = line.find(|c: char| !c.is_alphabetic() && c != '×').unwrap_or(line.len());
            tokens.push(Token::Word(&line[..end]));
        } else if first.is_ascii_digit() {
            end = line.find(|c: char| !c.is_ascii_digit() && !",.".contains(c)).unwrap_or(line.len());
            let number = line[..end].trim_end_matches([',', '.']);
            end = number.len();
            // In "14,200" the comma only groups the digits.
            let is_whole = number.split(',').skip(1).all(|group| group.len() == 3);
            tokens.push(match number.replace(',', "").parse() {
                Ok(number) if is_whole => Token::Number(number),
                _ => Token::Stop,
            });
            // The number of a menu's item counts nothing.
            if line[end..].starts_with(['.', ')']) {
                tokens.push(Token::Stop);
            }
        } else if ":=>→".contains(first) {
            tokens.push(Token::Colon);
        } else if ",;|[]{}/".contains(first) || line.starts_with(" (") {
            tokens.push(Token::Stop);
        }
        line = &line[end..];
    }
    tokens.dedup_by(|a, b| (*a, *b) == (Token::Colon, Token::Colon));
    tokens
}

fn has(tokens: &[Token], list: &str) -> bool {
    tokens.iter().any(|token| matches!(token, Token::Word(word) if is_any(word, list)))
}

/// As "queens" and "totalNQueens" do.
fn names_queens(word: &str) -> bool {
    word.ends_with("queens") || word.ends_with("Queens")
}

/// Whether the first of these words name solutions, as in "92 distinct solutions" or "92 种解法".
fn starts_with_solutions(after: &[Token]) -> bool {
    for token in after.iter().take(3) {
        match token {
            Token::Word(word) if is_any(word, SOLUTIONS) || is_any(word, SOLUTION) => return true,
            Token::Word(word) if word.starts_with(['个', '种']) => return word.contains(['解', '法']),
            Token::Word(word)
                if !is_any(word, "queen queens x × of is in for to ms s time")
                    && !is_any(word, OTHER)
                    && !is_any(word, SOME) => {}
            _ => return false,
        }
    }
    false
}

/// Whether the number between these tokens is the board's size.
fn is_size(before: &[Token], after: &[Token], line: &[Token]) -> bool {
    let is_about_solutions = || has(line, SOLUTIONS);
    // As in "Number of solutions for this n: 4".
    let has_other_number = || line.iter().filter(|token| matches!(token, Token::Number(_))).count() > 1;
    let ends_count = || after.is_empty() && is_about_solutions() && has(before, TOTAL) && !has_other_number();
    match (before, after) {
        (_, [Token::Word(word), ..]) if is_any(word, "queen queens reinas") || word.starts_with("皇后") => {
            is_about_solutions() || !has(line, "placed placing attacking attacked conflicts left remaining")
        }
        (_, [Token::Word(word), Token::Number(_), ..]) if is_any(word, "x × by") => true,
        ([.., Token::Number(_), Token::Word(word)], _) if is_any(word, "x × by") => true,
        ([.., Token::Word(word), Token::Colon], _) if is_any(word, "n size") => !ends_count(),
        ([.., Token::Word(word)], _) if is_any(word, "n size") || names_queens(word) => !ends_count(),
        ([], [Token::Colon, Token::Number(_), rest @ ..]) => starts_with_solutions(rest),
        ([.., Token::Word("for")], _) => is_about_solutions(),
        // As in "Number of queens: 8", and after a prompt.
        ([.., Token::Colon], []) if !is_about_solutions() && !has(before, "choice option row column position") => {
            has(before, "size enter dimension") || has(before, "number") && has(before, "queens")
        }
        _ => false,
    }
}

/// What a number says, given the words of its clause before it and what follows it.
fn count_in(count: u64, label: &[Token], after: &[Token], has_size: bool) -> Option<Said> {
    let total_or_found = |is_total| Some(if is_total { Said::Total(count) } else { Said::Found(count) });
    if has(label, OTHER) || has(label, SOME) {
        return None;
    }
    if starts_with_solutions(after) {
        let is_partial = has(after, "far more stopped shown explored tested checked evaluated");
        return if is_partial { None } else { total_or_found(has(label, "total are has") || has(after, "total")) };
    }
    // A word after it is its unit, and a number after it makes a list.
    let has_unit = matches!(after.first(), Some(Token::Word(word)) if !is_any(word, "in for found total time"))
        && after.get(1) != Some(&Token::Colon);
    let starts_list = matches!(
        after,
        [Token::Number(_), ..] | [Token::Stop, Token::Number(_)] | [Token::Stop, Token::Number(_), Token::Stop, ..]
    );
    if has_unit || starts_list || has(label, "time") {
        return None;
    }
    let mut words = label.iter().filter(|&&token| token != Token::Colon);
    if has(label, SOLUTIONS)
        || has(label, SOLUTION) && (has(label, "total count") || has(label, TOTAL) && has(label, "of"))
    {
        total_or_found(!has(label, "found") || has(label, TOTAL))
    } else if has(label, "total") && words.clone().all(|token| has(&[*token], "the total is found n")) {
        Some(Said::Total(count))
    } else if matches!(label.last(), Some(Token::Colon | Token::Word("is"))) && (has_size || has(label, VAGUE)) {
        let is_plain =
            |word: &str| is_any(word, VAGUE) || is_any(word, "the is n size board x ×") || names_queens(word);
        let is_plain_label = words.all(|token| matches!(token, Token::Word(word) if is_plain(word)));
        if is_plain_label { Some(Said::Number(count)) } else { None }
    } else {
        None
    }
}

impl Statement {
    pub(super) fn of(line: &str) -> Self {
        let tokens = tokens(line);
        let mut statement = Self { wording: wording(line), ..Self::default() };
        // The words since the last number or the start of the clause. A size among them does not count.
        let mut label = Vec::new();
        // An earlier number on the line has a name, as in "Thread 2".
        let mut is_numbered = false;
        for (at, &token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..at], &tokens[at + 1..]);
            // In "n=8 solutions=92", the word belongs to the number after it.
            let is_assigned =
                matches!((before, after), ([.., Token::Colon], [Token::Word(_), Token::Colon, Token::Number(_), ..]));
            match token {
                Token::Number(n)
                    if statement.n.is_none_or(|known| known == n)
                        && is_size(before, after, &tokens)
                        && (is_assigned || !starts_with_solutions(after)) =>
                {
                    statement.n = Some(n);
                }
                Token::Number(count) => {
                    let is_in_list =
                        matches!(before, [.., Token::Number(_)] | [.., Token::Stop]) && !starts_with_solutions(after);
                    if statement.said.is_none() && !is_in_list {
                        statement.said = count_in(count, &label, after, statement.n.is_some());
                        statement.may_be_unique = has(&label, UNIQUE) || has(&after[..after.len().min(6)], UNIQUE);
                    }
                    if is_numbered
                        && statement.n.is_none()
                        && let Some(Said::Total(count) | Said::Found(count)) = statement.said
                    {
                        statement.said = Some(Said::Part(count));
                    }
                    is_numbered = statement.said.is_none() && !label.is_empty() && !has(&label, SOLUTION);
                    label.clear();
                }
                Token::Stop => label.clear(),
                _ => label.push(token),
            }
        }
        statement.said = statement.said.or_else(|| says_none(line));
        statement
    }
}

fn says_none(mut line: &str) -> Option<Said> {
    // With piped input, the output goes on from the last prompt.
    if line.starts_with("Enter") {
        line = line.rsplit(':').next().unwrap_or(line);
    }
    let tokens = &tokens(line);
    let has_early_word = tokens.iter().take(3).any(|token| matches!(token, Token::Word(_)));
    let value = line.rsplit([':', '=']).next().unwrap_or_default().trim();
    let is_brackets = value.starts_with('[') && value.chars().all(|character| "[], ".contains(character));
    let said = if matches!(value, "[]" | "[ ]" | "{}" | "set()" | "()") {
        Said::Total(0)
    } else if is_brackets && value.contains("[]") && value.matches('[').count() == value.matches(']').count() {
        Said::EmptyLists(value.matches("[]").count())
    } else if is_any(value, "none false null nil undefined -1 no") {
        Said::Nothing
    } else if has_early_word && has_any(&line.to_lowercase(), NONE) {
        Said::Total(0)
    } else {
        return None;
    };
    let is_of_something_else =
        has(tokens, OTHER) || has(tokens, SOME) || has(tokens, "row col column at backtrack backtracking");
    if is_of_something_else { None } else { Some(said) }
}
