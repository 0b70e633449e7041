//! Logs that name a square on each line, among any words.
//!
//! Lines with the same words are of one kind. What a kind means is told from its squares, and not from its words:
//! only tries and placings start in the first row and go down one row at a time, and the placings are the fewer.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hasher},
};

use super::{Boards, Draft, Move, least_size};
use crate::{
    board::{Order, Size},
    notation::{
        output::{
            lines,
            numbers::{Number, numbers},
        },
        read::axis::Axis,
    },
};

/// A line with more numbers is no move.
const MOST_NUMBERS: usize = 64;

/// A log of nothing but rejections could pass for a wrong search.
const REFUSALS: [&str; 4] = ["not safe", "unsafe", "onflict", "eject"];

/// A line of the text, with its row and column as it counts them.
type Pair = (u32, [u8; 2]);

pub(super) fn read(text: &str, boards: Option<&Boards>, base: Option<u8>, size: Option<Size>) -> Option<Draft> {
    let (mut kinds, mut all) = (BTreeMap::<u64, Vec<Pair>>::new(), Vec::new());
    for (number, line) in lines(text) {
        if let Some(pair) = pair_in(line) {
            if !REFUSALS.iter().any(|word| line.contains(word)) {
                kinds.entry(words_hash(line)).or_default().push((number, pair));
            }
            all.push((number, pair));
        }
    }
    let read_kind = |pairs: &Vec<Pair>| {
        [Order::Rows, Order::Columns]
            .into_iter()
            .find_map(|order| as_search(pairs, order, base).filter(|draft| accounts_for(draft, &all)))
    };
    let mut drafts = Vec::from_iter(kinds.values().chain((!kinds.is_empty()).then_some(&all)).filter_map(read_kind));
    // Tries and placings both start on the log's first square. Other kinds can look like a search by chance.
    let start = |draft: &Draft| (draft.order, draft.moves[0].nth);
    let first = drafts.iter().min_by_key(|draft| draft.moves[0].line).map(start)?;
    drafts.retain(|draft| start(draft) == first);
    // Tries go one row deeper than placings. A kind that stays far above them is something else.
    let deepest = |draft: &Draft| draft.moves.iter().map(|placing| placing.depth).max().unwrap_or(0);
    let bottom = drafts.iter().map(deepest).max()?;
    drafts.retain(|draft| deepest(draft) + 1 >= bottom);
    let most = drafts.iter().map(|draft| draft.moves.len()).max()?;
    let draft = drafts.into_iter().min_by_key(|draft| draft.moves.len())?;
    // As in "Solution 1 of 2".
    let are_titles = boards.is_some_and(|boards| all.len() <= boards.len() && boards.get(0).len() > 1);
    if are_titles || are_boards(&draft.moves, size) {
        return None;
    }
    let mentions = all.iter().filter_map(|&pair| as_move(pair, draft.order, draft.base)).collect();
    Some(Draft { mentions, has_tries: most > draft.moves.len(), ..draft })
}

fn words_hash(line: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    line.chars().filter(|character| character.is_alphabetic()).for_each(|letter| hasher.write_u32(letter.into()));
    hasher.finish()
}

/// The row and column that a line names. Lists, dates, times and fractions are passed over.
fn pair_in(line: &str) -> Option<[u8; 2]> {
    let all = Vec::from_iter(numbers(line).take(MOST_NUMBERS));
    all.get(1)?;
    let is_joined = |_: &Number, next: &Number| {
        next.continues_list() || next.before == ", -" || matches!(next.before, "-" | ":" | "/" | "." | "][")
    };
    let runs = Vec::from_iter(all.chunk_by(is_joined));
    // A move may name the queen that attacks it. More pairs are a board.
    if runs.iter().filter(|run| run.len() == 2).count() > 3 {
        return None;
    }
    let lone = Vec::from_iter(runs.iter().filter(|run| run.len() == 1).map(|run| run[0]));
    let labelled = |axis| lone.iter().copied().find(|number| Axis::named(number.word_before()) == Some(axis));
    let pair = match (
        labelled(Axis::Row).zip(labelled(Axis::Column)),
        runs.iter().find(|run| run.len() == 2 && run[1].before != "."),
    ) {
        (Some((row, col)), _) => [row, col],
        (_, Some(run)) => [run[0], run[1]],
        _ => *lone.last_chunk()?,
    };
    let [row, col] = pair.map(|number| u8::try_from(number.value).ok().filter(|&value| value <= Size::MAX.get()));
    Some([row?, col?])
}

fn as_move((line, [row, col]): Pair, order: Order, base: u8) -> Option<Move> {
    let (depth, nth) = if order == Order::Rows { (row, col) } else { (col, row) };
    let placing = Move { line, depth: depth.checked_sub(base)?, nth: nth.checked_sub(base)? };
    (placing.depth.max(placing.nth) < Size::MAX.get()).then_some(placing)
}

/// The pairs as the moves of a search in this order, if they can be.
fn as_search(pairs: &[Pair], order: Order, base: Option<u8>) -> Option<Draft> {
    let base = base.unwrap_or(as_move(*pairs.first()?, order, 0)?.depth.min(1));
    let (mut queens, mut moves, mut tried) = (Vec::new(), Vec::new(), [0_u32; Size::MAX.get() as usize + 1]);
    for &pair in pairs {
        let placing = as_move(pair, order, base)?;
        let depth = usize::from(placing.depth);
        // A queen that is named again is being taken back.
        if queens.get(depth..)?.first() != Some(&placing.nth) {
            // Backtracking tries a square once under the same queens. A second search may start again at the top.
            if depth > 0 && tried[depth] >> placing.nth & 1 == 1 {
                return None;
            }
            (tried[depth], tried[depth + 1]) = (tried[depth] | 1 << placing.nth, 0);
            queens.truncate(depth);
            queens.push(placing.nth);
            moves.push(placing);
        }
    }
    let form = tr!("pairs of numbers");
    // Each is taken back once at most.
    (moves.len() > 1 && pairs.len() <= 2 * moves.len()).then_some(Draft {
        order,
        base,
        form,
        moves,
        mentions: Vec::new(),
        has_tries: false,
        size: None,
    })
}

/// Whether nearly every line's square lies in a row that the search has come to by then.
fn accounts_for(draft: &Draft, all: &[Pair]) -> bool {
    let fits = |&&pair: &&Pair| {
        let newest = draft.moves[..draft.moves.partition_point(|placing| placing.line <= pair.0)].last();
        as_move(pair, draft.order, draft.base)
            .is_some_and(|named| named.depth <= newest.map_or(0, |queen| queen.depth + 1))
    };
    all.len() - all.iter().filter(fits).count() <= 2 + all.len() / 10
}

/// Whether the moves only spell out whole boards.
fn are_boards(moves: &[Move], size: Option<Size>) -> bool {
    let n = usize::from(size.map_or(least_size(moves), Size::get));
    let rows = moves.iter().map(|placing| usize::from(placing.depth) + 1).max().unwrap_or(1);
    let go_round = (0..rows).cycle().zip(moves).all(|(row, placing)| usize::from(placing.depth) == row);
    go_round
        && match moves.len() / rows {
            // With no size, a search that never turns back cannot be told from a board.
            1 => moves.len() == rows && (rows == n || size.is_none()),
            _ => rows > 1 || size.is_none(),
        }
}
