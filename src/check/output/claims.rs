//! The counts of solutions that a text gives, and the sizes that it names.

use std::collections::{BTreeMap, HashSet};

use super::{
    line::{has_two_numbers, lines, numbers, words},
    statement::{Said, Statement},
};
use crate::{puzzle::board::Size, puzzle::solutions::count};

/// A table has n, its count, and perhaps a few more figures.
const WIDEST_TABLE: usize = 6;
/// Enough lines for a try, a placing and a removal on every square of the largest board.
const MOST_REMEMBERED: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub(crate) line: u32,
    /// From its own line or, in a text of several sizes, from the last line to name one.
    pub(crate) n: Option<Size>,
    pub(crate) count: u64,
    /// Whether it can be nothing but the number of solutions.
    pub(crate) is_sure: bool,
    pub(crate) may_be_unique: bool,
}

#[derive(Default)]
pub(super) struct Statements {
    said: Vec<(u32, Statement)>,
    /// Each size that a line names.
    pub(super) sizes: Vec<(u32, Size)>,
    /// The lines that give a count and hold no board, in order.
    pub(super) lines: Vec<u32>,
}

/// What the rest of the text holds.
pub(super) struct Context<'a> {
    pub(super) n: Option<Size>,
    /// How many boards its answer has.
    pub(super) boards: u64,
    /// The lines of its boards, in order.
    pub(super) board_lines: &'a [u32],
    /// The last line of its boards and moves.
    pub(super) last_line: u32,
}

impl Statements {
    pub(super) fn read(text: &str) -> Self {
        let mut all = Self::default();
        if let Some(rows) = list_of_counts(text).or_else(|| table(text)) {
            for (line, n, count) in rows {
                all.add(line, Statement { n: Some(n), said: Some(Said::Number(count)), ..Statement::default() }, true);
            }
        }
        // Counts that go up by one, under the same words, only number the boards.
        let mut last = (0, None);
        let table_lines = all.lines.clone();
        // A long log repeats a few lines that say nothing, and each is read only once.
        let mut silent = HashSet::new();
        for (number, line) in lines(text).filter(|(number, _)| !table_lines.contains(number)) {
            let bare = bare_number(line);
            let statement = match bare {
                Some(count) => Statement { said: Some(Said::Number(count)), ..Statement::default() },
                None if words(line).next().is_none()
                    && line.len() < 300
                    && !line.bytes().any(|byte| b"[{(NFnf-=".contains(&byte)) =>
                {
                    continue;
                }
                None if silent.contains(line) => continue,
                None => Statement::of(line),
            };
            if statement.n.is_none() && statement.said.is_none() && silent.len() < MOST_REMEMBERED {
                silent.insert(line);
            }
            if statement.n.is_none()
                && let Some(count) = statement.count()
            {
                let this = (statement.wording, Some(count));
                let counts_on = count > 0 && last == (this.0, Some(count - 1));
                last = this;
                if counts_on {
                    all.said.pop_if(|(_, before)| before.n.is_none() && before.count() == Some(count - 1));
                    continue;
                }
            }
            let holds_no_board = bare.is_none() && numbers(line).nth(4).is_none() && !line.contains('[');
            all.add(number, statement, holds_no_board);
        }
        all.said.sort_by_key(|&(line, _)| line);
        all.lines.sort_unstable();
        all
    }

    fn add(&mut self, line: u32, statement: Statement, holds_no_board: bool) {
        if let Some(size) = statement.n.and_then(Size::of) {
            self.sizes.push((line, size));
        }
        if statement.said.is_some() {
            if holds_no_board || matches!(statement.said, Some(Said::EmptyLists(_))) {
                self.lines.push(line);
            }
            self.said.push((line, statement));
        }
    }

    /// The size, if the text names just one.
    pub(super) fn only_size(&self) -> Option<Size> {
        let (_, first) = *self.sizes.first()?;
        if self.sizes.iter().all(|&(_, size)| size == first) { Some(first) } else { None }
    }

    /// The line that has nothing but empty lists in a list, and how many they are.
    pub(super) fn empty_lists(&self) -> Option<(u32, usize)> {
        self.said.iter().find_map(|(line, statement)| match statement.said {
            Some(Said::EmptyLists(count)) => Some((*line, count)),
            _ => None,
        })
    }

    pub(super) fn claims(&self, context: &Context) -> Vec<Claim> {
        let has_boards = context.boards > 0;
        let has_sections = self.only_size().is_none();
        let is_echo = |number| context.n.is_some_and(|n| u64::from(n.get()) == number);
        // A terminal shows what was typed, which ends with n.
        let typed_n =
            self.said.iter().find(|(_, statement)| matches!(statement.said, Some(Said::Number(n)) if is_echo(n)));
        let is_typed = |line: u32| {
            has_boards && typed_n.is_some_and(|&(last, _)| line < last && Some(&last) < context.board_lines.first())
        };
        let has_total =
            self.said.iter().any(|(_, statement)| matches!(statement.said, Some(Said::Total(_) | Said::Found(_))));
        let mut said_on_the_way = BTreeMap::new();
        let mut claims: Vec<Claim> = Vec::new();
        for (index, (line, statement)) in self.said.iter().enumerate() {
            let section = self.sizes[..self.sizes.partition_point(|(at, _)| at <= line)].last();
            let n = match statement.n {
                Some(n) if Size::of(n).is_none() => continue,
                Some(n) => Size::of(n),
                None if has_sections => section.map(|&(_, size)| size),
                None => None,
            };
            let is_of_main_size = n.is_none() || n == context.n;
            let is_last = index + 1 == self.said.len() && *line > context.last_line;
            let (count, is_sure) = match statement.said {
                // At a dead end, or before it starts again, a program may say that it has found nothing.
                Some(Said::Total(0) | Said::Nothing) if is_of_main_size && *line < context.last_line => {
                    *said_on_the_way.entry(statement.wording).or_insert(0) += 1;
                    continue;
                }
                Some(Said::Total(0))
                    if statement.wording != 0 && said_on_the_way.get(&statement.wording) > Some(&1) =>
                {
                    continue;
                }
                Some(Said::Nothing) if has_boards && is_of_main_size || !claims.is_empty() && n.is_none() => continue,
                Some(Said::Nothing) => (0, true),
                Some(Said::Found(1) | Said::Number(1)) if context.boards == 1 => continue,
                Some(Said::Total(count) | Said::Found(count)) => (count, true),
                Some(Said::Part(_)) if has_total => continue,
                Some(Said::Part(count)) => (count, false),
                Some(Said::Number(_)) if context.board_lines.binary_search(line).is_ok() => continue,
                Some(Said::Number(_)) if is_typed(*line) => continue,
                Some(Said::Number(number)) if n.is_none() && is_echo(number) && (has_boards || !is_last) => continue,
                Some(Said::Number(count)) if has_boards => (count, count == context.boards),
                Some(Said::Number(count)) => (count, n.is_some() || is_last && claims.is_empty()),
                Some(Said::EmptyLists(_)) | None => continue,
            };
            claims.push(Claim { line: *line, n, count, is_sure, may_be_unique: statement.may_be_unique });
        }
        claims
    }
}

impl Statement {
    fn count(&self) -> Option<u64> {
        match self.said? {
            Said::Total(count) | Said::Found(count) | Said::Number(count) => Some(count),
            Said::Part(_) | Said::Nothing | Said::EmptyLists(_) => None,
        }
    }
}

/// The number that is all of a line, as in `92` or `14,200`.
fn bare_number(line: &str) -> Option<u64> {
    if !matches!(numbers(line).take(3).count(), 1 | 2) || line.contains(", ") {
        return None;
    }
    line.trim().replace(',', "").parse().ok()
}

/// The same as [`table`], for a text whose only numbers are the counts from n = 1 on.
fn list_of_counts(text: &str) -> Option<Vec<(u32, u64, u64)>> {
    let all = lines(text).flat_map(|(line, text)| numbers(text).map(move |number| (line, number.value)));
    let rows = Vec::from_iter((1..=u64::from(Size::MAX.get())).zip(all).map(|(n, (line, count))| (line, n, count)));
    let starts_as_counts = rows.iter().map(|&(.., count)| count).take(5).eq([1, 0, 0, 2, 10]);
    if starts_as_counts { Some(rows) } else { None }
}

/// The line, n and count of each row, if the text's lines of bare numbers are a table of counts.
fn table(text: &str) -> Option<Vec<(u32, u64, u64)>> {
    let mut rows: Vec<(u32, Vec<u64>)> = Vec::new();
    for (number, line) in lines(text).filter(|(_, line)| {
        has_two_numbers(line)
            && !line.contains('[')
            && (!line.contains('(') || line.contains('='))
            && words(line).all(|word| word == "ms" || word == "sec")
    }) {
        // Times have a point or a colon in them.
        let cells = line.split([' ', '\t', '|', '│', ';', ',', '(', ')']).map(|cell| cell.trim_end_matches(':'));
        let row = Vec::from_iter(cells.filter_map(|cell| cell.parse().ok()).take(WIDEST_TABLE + 1));
        if row.len() > WIDEST_TABLE
            || rows.len() > Size::MAX.get().into()
            || row.len() > 1 && rows.last().is_some_and(|(_, above)| above[0] >= row[0])
        {
            return None;
        }
        if row.len() > 1 {
            rows.push((number, row));
        }
    }
    let [(_, first), .., (_, last)] = &rows[..] else { return None };
    let width = rows.iter().map(|(_, row)| row.len()).min()?;
    // From n = 5 to 10, a right count is too large to be a column by chance, or nearly.
    let is_right = |row: &[u64], column: usize| {
        let size = Size::of(row[0]).filter(|size| (5..=10).contains(&size.get()));
        row[column] >= 10 && size.and_then(|size| count(size).ok()).is_some_and(|count| count.total == row[column])
    };
    let could_be_board = first[0] <= 1 && rows.iter().all(|(_, row)| row[1] <= last[0] + 1);
    let starts_as_counts = rows.iter().map(|(_, row)| (row[0], row[1])).take(3).eq([(1, 1), (2, 0), (3, 0)]);
    let column = match (1..width).find(|&column| rows.iter().any(|(_, row)| is_right(row, column))) {
        Some(column) => column,
        None if starts_as_counts || width == 2 && !could_be_board => 1,
        None => return None,
    };
    Some(rows.iter().map(|(line, row)| (*line, row[0], row[column])).collect())
}
