//! Judges one board that is too large to draw.

use crate::board::file_name;

const MOST_CLASHES: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct LongList {
    pub(super) line: u32,
    pub(super) columns: Vec<u32>,
    /// Pairs of rows, each of which has a queen that attacks the other's.
    pub(super) first_clashes: Vec<[u32; 2]>,
}

impl LongList {
    pub(super) fn new(line: u32, columns: Vec<u32>) -> Self {
        let n = columns.len() as u32;
        // For each column and diagonal, the row of its first queen.
        let mut owners = [1, 2, 2].map(|lines| vec![None; lines * columns.len()]);
        let mut first_clashes = Vec::new();
        for (row, &col) in (0..).zip(&columns) {
            for (owners, index) in owners.iter_mut().zip([col, row + col, n + row - col]) {
                let owner = *owners[index as usize].get_or_insert(row);
                if owner != row && first_clashes.len() < MOST_CLASHES {
                    first_clashes.push([owner, row]);
                }
            }
        }
        Self { line, columns, first_clashes }
    }

    /// The name of a row's queen's square. Columns go on past z as a spreadsheet's do.
    pub(super) fn name(&self, row: u32) -> String {
        format!("{}{}", file_name(self.columns[row as usize]), self.columns.len() as u32 - row)
    }
}
