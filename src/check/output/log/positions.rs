//! Logs that print the whole position after each move, as a list or as a board.

use std::collections::BTreeMap;

use super::{Log, LogForm, Moves, Placing};
use crate::{
    check::{
        notation::Boards,
        output::line::{lines, numbers, wording},
    },
    puzzle::board::{Order, Size},
};

/// Each row's column, or `None` for an empty row.
type List = Vec<Option<u8>>;
/// A line of the text, and the row and column of each queen that it shows.
type Position = (u32, Vec<(u8, u8)>);

/// `[0]`, `[0, 2]`, `[0, 3]`, with or without a filler for the empty rows.
pub(super) fn in_lists(text: &str, skipped: &[u32], base: Option<u8>) -> Moves {
    // A log starts with one queen at most. The kinds of line that do not are `None`.
    let mut kinds = BTreeMap::<u64, Option<Vec<(u32, List)>>>::new();
    for (number, line) in lines(text) {
        let may_hold_list = line.bytes().any(|byte| matches!(byte, b'[' | b'(')) || numbers(line).nth(3).is_some();
        if !may_hold_list || skipped.binary_search(&number).is_ok() {
            continue;
        }
        let wording = wording(line);
        if !matches!(kinds.get(&wording), Some(None))
            && let Some(list) = list_in(line)
        {
            let may_start = list.iter().flatten().count() <= 1 || list[1..].iter().all(|&col| col == Some(0));
            if let Some(lists) = kinds.entry(wording).or_insert(if may_start { Some(Vec::new()) } else { None }) {
                lists.push((number, list));
            }
        }
    }
    let mut moves = Moves::default();
    for lists in kinds.into_values().flatten() {
        let has_length = |length| lists.iter().any(|(_, list)| list.len() == length);
        if let Some((log, are_moves)) = as_search(&lists, base) {
            moves.lines.extend(lists.iter().zip(are_moves).filter(|&(_, is_move)| is_move).map(|((line, _), _)| line));
            moves.log = [moves.log, Some(log)].into_iter().flatten().min_by_key(Log::len);
        } else if has_length(1) && has_length(2) && has_length(3) {
            moves.lines.extend(lists.iter().map(|&(line, _)| line));
        }
    }
    moves
}

/// The log, and for each list whether it belongs to it.
fn as_search(lists: &[(u32, List)], base: Option<u8>) -> Option<(Log, Vec<bool>)> {
    let longest = lists.iter().map(|(_, list)| list.len()).max()?;
    let has_column = |col: usize| lists.iter().any(|(_, list)| list.contains(&Some(col as u8)));
    // Where columns count from 1, the filler may be 0.
    let has_column_0 = has_column(0) && !(lists[0].1.len() == longest && has_column(longest));
    let base = base.unwrap_or((!has_column_0).into());
    let positions = lists.iter().map(|(line, list)| {
        let queens = (0..).zip(list).filter_map(|(row, col)| Some((row, col.as_ref()?.checked_sub(base)?)));
        (*line, queens.collect())
    });
    let (mut log, are_moves) = follow(positions, longest, LogForm::Lists, base)?;
    if lists.iter().all(|(_, list)| list.len() == longest || list.is_empty()) {
        log.size = Size::of(longest);
    }
    Some((log, are_moves))
}

/// The last list on a line.
fn list_in(line: &str) -> Option<List> {
    let most = usize::from(Size::MAX.get());
    // As in `[(0, 1), (1, 3)]`.
    if line.contains("[(") || line.contains("[[") && line.contains("]]") {
        let all = Vec::from_iter(numbers(&line[line.find('[')?..]).take(2 * most + 1).map(|number| number.value));
        let (pairs, []) = all.as_chunks() else { return None };
        let first_row = pairs.first()?[0].min(1);
        let is_one_list = line.matches(['(', '[']).count() == pairs.len() + 1;
        let is_in_order = (first_row..).zip(pairs).all(|(expected, &[row, _])| row == expected);
        return if is_one_list && is_in_order {
            Some(pairs.iter().map(|&[_, col]| column(col)).collect())
        } else {
            None
        };
    }
    let inside = match line.rsplit_once('[') {
        Some((before, rest)) if !before.ends_with(']') => rest.split_once(']')?.0,
        Some(_) => return None,
        None => line
            .rsplit([':', '='])
            .next()
            .filter(|rest| numbers(rest).nth(3).is_some() || rest.trim().starts_with('('))?,
    };
    let item = |word: &str| match word {
        "-1" | "None" | "null" | "nil" | "undefined" | "_" => Some(None),
        _ => Some(Some(column(word.parse().ok()?)?)),
    };
    let words = inside.split([',', ' ', '\t', '(', ')']).filter(|word| !word.is_empty());
    words.map(item).collect::<Option<List>>().filter(|list| list.len() <= most)
}

fn column(number: u64) -> Option<u8> {
    u8::try_from(number).ok().filter(|&col| col < Size::MAX.get())
}

/// If the boards are a log, that log and the boards of its answer.
pub(in crate::check::output) fn in_boards(boards: &Boards) -> Option<(Log, Boards)> {
    let positions =
        boards.iter().map(|(line, board)| (line, board.queens().map(|queen| (queen.row(), queen.col())).collect()));
    let (log, are_moves) = follow(positions, boards.size().get().into(), LogForm::Boards, 0)?;
    let answer = boards.only((0..boards.len()).filter(|&index| !are_moves[index]));
    Some((Log { size: Some(boards.size()), ..log }, answer))
}

/// The log, and for each position whether it is a move.
///
/// A move takes back some of the newest queens, adds one queen, or does both. Any other position must be part of the
/// answer: a full board of `n` queens, or an empty one.
fn follow(positions: impl Iterator<Item = Position>, n: usize, form: LogForm, base: u8) -> Option<(Log, Vec<bool>)> {
    let (mut queens, mut placings, mut are_moves) = (Vec::new(), Vec::new(), Vec::new());
    let (mut shows_removals, mut shows_twice) = (false, false);
    for (line, position) in positions {
        // A solver that is called again may start with the queen that is still there.
        let starts_again = position.len() == 1 && queens.len() > 2;
        let kept = if starts_again { 0 } else { queens.iter().take_while(|queen| position.contains(queen)).count() };
        let new = Vec::from_iter(position.iter().copied().filter(|queen| !queens[..kept].contains(queen)));
        let is_answer = match (position.len(), new.len()) {
            _ if placings.is_empty() && new.len() > 1 => return None,
            // An empty board may be the start, or the last removal.
            (0, _) => !placings.is_empty() && (queens.len() != 1 || !shows_removals),
            // A full board that comes again is printed as a solution, unless other positions come twice too.
            (len, 0) if len == n => !shows_twice,
            (len, 2..) if len < n => return None,
            (_, new) => new > 1,
        };
        are_moves.push(!is_answer);
        if is_answer {
            continue;
        }
        shows_removals |= new.is_empty() && kept < queens.len();
        shows_twice |= new.is_empty() && kept == queens.len() && kept > 0;
        queens.truncate(kept);
        if let [(row, col)] = new[..] {
            placings.push(Placing { line, depth: kept as u8, row, col });
            queens.push((row, col));
        }
    }
    if placings.iter().all(|placing| placing.depth == 0) {
        return None;
    }
    let is_by_columns = placings.iter().all(|placing| placing.col == placing.depth)
        && placings.iter().any(|placing| placing.row != placing.depth);
    if is_by_columns {
        for placing in &mut placings {
            std::mem::swap(&mut placing.row, &mut placing.col);
        }
    }
    let order = if is_by_columns { Order::Columns } else { Order::Rows };
    Some((Log::new(form, order, base, placings)?, are_moves))
}
