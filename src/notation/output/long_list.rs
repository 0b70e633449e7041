//! One board that is too large to draw, as a list of columns.

use super::{Content, Output, ReadError, numbers::numbers};
use crate::{board::Size, notation::LONGEST_LIST, words::grouped};

pub(super) fn read(text: &str, base: Option<u8>, size: Option<Size>) -> Option<Result<Output, ReadError>> {
    let (mut runs, mut line, mut others) = ([(1, Vec::new()), (1, Vec::new())], 1, 0);
    for number in numbers(text) {
        let [longest, current] = &mut runs;
        line += number.before.matches('\n').count() as u32;
        if !number.continues_list() || current.1.is_empty() {
            if current.1.len() > longest.1.len() {
                std::mem::swap(longest, current);
            }
            others += current.1.len();
            *current = (line, Vec::new());
        }
        current.1.push(u32::try_from(number.value).unwrap_or(u32::MAX));
    }
    runs.sort_by_key(|(_, columns)| columns.len());
    let [(_, shorter), (line, mut columns)] = runs;
    let (n, largest) = (columns.len(), *columns.iter().max()? as usize);
    // Many small boards in a row have only small numbers.
    if n <= Size::MAX.get().into() || largest <= n / 2 || others + shorter.len() > n / 4 {
        return None;
    }
    let (base, found) = (base.unwrap_or((!columns.contains(&0)).into()), n as u32);
    let on_board = u32::from(base)..found + u32::from(base);
    Some(match size {
        _ if n > LONGEST_LIST => Err(ReadError::ListTooLong),
        Some(size) => Err(ReadError::OtherSize { line, found, n: size.get() }),
        _ if !columns.iter().all(|col| on_board.contains(col)) => {
            Err(ReadError::ColumnOffBoard { line, n: found, first: on_board.start, last: on_board.end - 1 })
        }
        None => {
            columns.iter_mut().for_each(|col| *col -= on_board.start);
            let n = grouped(n as u64);
            let account =
                tr!("Read 1 board of {n}×{n}, as a list of columns, counting from {base}, top row first.", n, base);
            Ok(Output::new(Content::LongList(line, columns), account, Some(base)))
        }
    })
}
