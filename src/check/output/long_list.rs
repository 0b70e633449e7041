//! One board that is too large to draw, as a list of columns.

use super::{
    line::numbers,
    undecided::{LONGEST_LIST, Undecided},
};
use crate::{
    check::notation::ReadError,
    puzzle::board::{Size, Track, file_name},
};

const MOST_CLASHES: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct LongList {
    pub(crate) line: u32,
    pub(crate) base: u8,
    /// Each row's column, from 0.
    pub(crate) columns: Vec<u32>,
}

impl LongList {
    /// The longest run of numbers in the text, if it is such a list.
    pub(super) fn find(text: &str, base: Option<u8>) -> Result<Option<Self>, Undecided> {
        let (mut longest, mut current) = ((1, Vec::new()), (1, Vec::new()));
        let (mut line, mut all) = (1, 0);
        for number in numbers(text) {
            line += number.before.matches('\n').count() as u32;
            all += 1;
            if !number.continues_list() || current.1.is_empty() {
                let ended = std::mem::replace(&mut current, (line, Vec::new()));
                longest = std::cmp::max_by_key(longest, ended, |run| run.1.len());
            }
            current.1.push(u32::try_from(number.value).unwrap_or(u32::MAX));
        }
        let (line, mut columns) = std::cmp::max_by_key(longest, current, |run| run.1.len());
        let n = columns.len();
        // Many small boards in a row have only small numbers.
        if n <= Size::MAX.get().into() || columns.iter().all(|&col| col as usize <= n / 2) || all - n > n / 4 {
            return Ok(None);
        }
        if n > LONGEST_LIST {
            return Err(Undecided::ListTooLong);
        }
        let base = base.unwrap_or((!columns.contains(&0)).into());
        for col in &mut columns {
            *col = col.wrapping_sub(base.into());
            if *col as usize >= n {
                return Err(ReadError::ColumnOffBoard { line, n: n as u32, base }.into());
            }
        }
        Ok(Some(Self { line, base, columns }))
    }

    /// The first pairs of rows whose queens attack each other.
    pub(crate) fn clashes(&self) -> Vec<[u32; 2]> {
        let n = self.columns.len();
        // For each column and diagonal, the row of its first queen.
        let mut owners = Track::ACROSS_ROWS.map(|track| (track, vec![None; 2 * n]));
        let mut clashes = Vec::new();
        for (row, &col) in (0..).zip(&self.columns) {
            for (track, owners) in &mut owners {
                let owner = *owners[track.number(n, row as usize, col as usize)].get_or_insert(row);
                if owner != row && clashes.len() < MOST_CLASHES {
                    clashes.push([owner, row]);
                }
            }
        }
        clashes
    }

    /// The name of a row's queen's square. Columns go on past z as a spreadsheet's do.
    pub(crate) fn name(&self, row: u32) -> String {
        format!("{}{}", file_name(self.columns[row as usize]), self.columns.len() as u32 - row)
    }
}
