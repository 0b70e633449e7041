//! Logs that print the whole position after each move, as a list or as a board.

use super::{Boards, Draft, Move};
use crate::{
    board::{Order, Size},
    notation::output::{lines, numbers::numbers},
};

const MOST_TITLE_LINES: usize = 200;

/// `[0]`, `[0, 2]`, `[0, 3]`, with or without a filler for the empty rows.
pub(super) fn of_lists(text: &str, base: Option<u8>) -> Option<Draft> {
    let has_brackets = text.contains('[');
    // A log's first list comes early, and most texts need not be read through to see that they have none.
    lines(text).take(MOST_TITLE_LINES).find_map(|(_, line)| list_in(line, has_brackets))?;
    let mut lists = lines(text).filter_map(|(number, line)| Some((number, list_in(line, has_brackets)?))).peekable();
    let is_zeros = |list: &[Option<u8>]| list.len() > 1 && list.iter().all(|&item| item == Some(0));
    let mut with_fillers = lists.clone();
    while with_fillers.next_if(|(_, list)| list.iter().all(Option::is_none) || is_zeros(list)).is_some() {}
    while lists.next_if(|(_, list)| list.iter().all(Option::is_none)).is_some() {}
    let first = with_fillers.peek()?.1.clone();
    // Where columns count from 1, the filler may be 0.
    let filler = first.get(1).copied().flatten().filter(|&col| col == 0);
    let positions = with_fillers.map(|(line, list)| {
        let (queens, rest) = list.split_at(list.iter().take_while(|&&item| item.is_some() && item != filler).count());
        rest.iter()
            .all(|&item| item.is_none() || item == filler)
            .then(|| (line, queens.iter().flatten().copied().collect()))
    });
    let form = tr!("a list of columns after each move");
    let mut draft = draft(positions, Order::Rows, form)
        .or_else(|| draft(never_cleared(lists)?.into_iter().map(Some), Order::Rows, form))?;
    draft.base = base.unwrap_or(draft.moves.iter().all(|placing| placing.nth > 0).into());
    for placing in draft.moves.iter_mut().chain(&mut draft.mentions) {
        placing.nth = placing.nth.checked_sub(draft.base).filter(|&nth| nth < Size::MAX.get())?;
    }
    Some(Draft { size: Size::new(first.len() as u8).ok().filter(|size| size.get() > 1), ..draft })
}

/// The positions in lists that keep the column of a queen who has been taken back, or put 0 in its place.
fn never_cleared(mut lists: impl Iterator<Item = (u32, Vec<Option<u8>>)>) -> Option<Vec<(u32, Vec<u8>)>> {
    let (line, mut before) =
        lists.next().filter(|(_, list)| list.len() > 3 && list[1..].iter().all(|&item| item.unwrap_or(0) == 0))?;
    let (mut positions, mut has_changed) = (vec![(line, vec![before[0]?])], false);
    for (line, list) in lists {
        let changed = Vec::from_iter((0..before.len()).filter(|&row| list.get(row) != before.get(row)));
        let below = positions.last()?.1.len();
        // With no change, the next row's queen stands where the last one there did, or a solution is printed again.
        let row = changed.first().copied().unwrap_or(below.min(before.len() - 1));
        if row > below || changed.iter().skip(1).any(|&other| list.get(other) != Some(&Some(0))) {
            return None;
        }
        positions.push((line, list.get(..=row)?.iter().copied().collect::<Option<_>>()?));
        (has_changed, before) = (has_changed || !changed.is_empty(), list);
    }
    has_changed.then_some(positions)
}

/// The last list on a line, with `None` for each empty row.
pub(super) fn list_in(line: &str, has_brackets: bool) -> Option<Vec<Option<u8>>> {
    let all = Vec::from_iter(numbers(line).take(2 * usize::from(Size::MAX.get()) + 1).map(|number| number.value));
    // As in `[(0, 1), (1, 3)]`.
    if let (pairs, []) = all.as_chunks()
        && (line.contains("[(") || line.contains("[["))
        && line.matches(['(', '[']).count() == pairs.len() + 1
    {
        let first = pairs.first()?[0].min(1);
        return (first..)
            .zip(pairs)
            .map(|(expected, &[row, col])| (row == expected).then_some(u8::try_from(col).ok()))
            .collect();
    }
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
        draft(positions, order, tr!("a board after each move"))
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
