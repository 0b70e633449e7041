//! Logs that print the whole position after each move, as a list or as a board.

use super::{Boards, Draft, Move};
use crate::{
    board::{Order, Size},
    notation::output::lines,
};

/// `[0]`, `[0, 2]`, `[0, 3]`, with or without a filler for the empty rows.
pub(super) fn of_lists(text: &str, base: Option<u8>) -> Option<Draft> {
    let has_brackets = text.contains('[');
    let mut lists = lines(text).filter_map(|(number, line)| Some((number, list_in(line, has_brackets)?))).peekable();
    let is_blank = |list: &[Option<u8>]| {
        list.iter().all(Option::is_none) || list.len() > 1 && list.iter().all(|&item| item == Some(0))
    };
    while lists.next_if(|(_, list)| is_blank(list)).is_some() {}
    let first = lists.peek()?.1.clone();
    // Where columns count from 1, the filler may be 0.
    let filler = first.get(1).copied().flatten().filter(|&col| col == 0);
    let positions = lists.map(|(line, list)| {
        let (queens, rest) = list.split_at(list.iter().take_while(|&&item| item.is_some() && item != filler).count());
        rest.iter()
            .all(|&item| item.is_none() || item == filler)
            .then(|| (line, queens.iter().flatten().copied().collect()))
    });
    let mut draft = draft(positions, Order::Rows, "a list of columns after each move")?;
    draft.base = base.unwrap_or(draft.moves.iter().all(|placing| placing.nth > 0).into());
    for placing in draft.moves.iter_mut().chain(&mut draft.mentions) {
        placing.nth = placing.nth.checked_sub(draft.base).filter(|&nth| nth < Size::MAX.get())?;
    }
    Some(Draft { size: Size::new(first.len() as u8).ok().filter(|size| size.get() > 1), ..draft })
}

/// The last list on a line, with `None` for each empty row.
fn list_in(line: &str, has_brackets: bool) -> Option<Vec<Option<u8>>> {
    let inside = match has_brackets {
        true => line.rsplit_once('[')?.1.split_once(']')?.0,
        false => {
            line.rsplit([':', '=']).next().filter(|rest| rest.contains(|character: char| character.is_ascii_digit()))?
        }
    };
    let item = |word: &str| match word {
        "-1" | "None" | "null" | "nil" | "undefined" | "_" => Some(None),
        _ => word.parse().ok().map(Some),
    };
    let words = inside.split([',', ' ', '\t', '(', ')', '{', '}']).filter(|word| !word.is_empty());
    words.map(item).collect::<Option<Vec<_>>>().filter(|list| list.len() <= Size::MAX.get().into())
}

pub(super) fn of_boards(boards: &Boards) -> Option<Draft> {
    let in_order = |order: Order| {
        let positions = boards.iter().map(|(line, board)| {
            let board = order.transposed(&board);
            let queens = (0..).zip(board.queens()).map(|(row, queen)| (queen.row() == row).then_some(queen.col()));
            Some((line, queens.collect::<Option<_>>()?))
        });
        draft(positions, order, "a board after each move")
    };
    let draft = in_order(Order::Rows).or_else(|| in_order(Order::Columns))?;
    Some(Draft { size: Some(boards.size()), ..draft })
}

/// The moves between positions, if each position adds one queen to some of those before it, or only takes some away.
fn draft(positions: impl Iterator<Item = Option<(u32, Vec<u8>)>>, order: Order, form: &'static str) -> Option<Draft> {
    let (mut queens, mut moves, mut mentions) = (Vec::new(), Vec::new(), Vec::new());
    for position in positions {
        let (line, next) = position?;
        match next.split_last() {
            _ if queens.starts_with(&next) => {
                mentions.extend(queens.get(next.len()).map(|&nth| Move { line, depth: next.len() as u8, nth }))
            }
            Some((&nth, above)) if queens.starts_with(above) => {
                moves.push(Move { line, depth: above.len() as u8, nth })
            }
            _ => return None,
        }
        queens = next;
    }
    let goes_down = moves.iter().any(|placing| placing.depth > 0);
    goes_down.then_some(Draft { order, base: 0, form, moves, mentions, has_tries: false, size: None })
}
