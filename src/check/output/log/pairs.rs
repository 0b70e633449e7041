//! Logs that name a square on each line, among any words.
//!
//! Lines with the same words are of one kind, such as tries, placings or removals. The words may be in any language,
//! so only its squares tell what a kind is. The tries read as a depth-first search, and so do the placings.
//! Where two kinds do, the one with fewer lines is the placings.

use std::collections::BTreeMap;

use super::{Log, LogForm, Moves, Placing, safe_columns};
use crate::{
    check::{
        notation::Axis,
        output::line::{Number, has_two_numbers, lines, numbers, wording},
    },
    puzzle::board::{Order, Size},
};

/// A line with more numbers is no move.
const MOST_NUMBERS: usize = 64;
/// Fewer lines of a kind, in no order that can be followed, may be anything.
const FEWEST_UNREAD: usize = 4;

#[derive(Clone, Copy)]
struct Pair {
    line: u32,
    /// The row and the column, as the text counts them.
    square: [u8; 2],
    /// The line has a list too, which may be a board.
    has_list: bool,
}

pub(super) fn read(text: &str, skipped: &[u32], base: Option<u8>, size: Option<Size>) -> Moves {
    let mut kinds = BTreeMap::<u64, Vec<Pair>>::new();
    let mut all = Vec::new();
    for (number, line) in lines(text) {
        if has_two_numbers(line)
            && let Some(pair) = pair_in(number, line)
            && skipped.binary_search(&number).is_err()
        {
            kinds.entry(wording(line)).or_default().push(pair);
            all.push(pair);
        }
    }
    let mut moves = Moves::default();
    let are_all_boards = spell_boards(&all, !kinds.contains_key(&0), size);
    for (_, pairs) in kinds.extract_if(.., |&wording, pairs| are_all_boards || spell_boards(pairs, wording != 0, size))
    {
        moves.queens.extend(pairs.iter().map(|pair| (pair.line, pair.square)));
    }
    moves.queens.sort_unstable();

    let mut logs = Vec::from_iter(kinds.values().filter_map(|pairs| Some((as_search(pairs, base)?, pairs))));
    // Tries and placings start on the log's first square, and go about as deep. Other kinds form a search only by chance.
    let start = logs.iter().map(|(_, pairs)| pairs[0]).min_by_key(|pair| pair.line).map(|pair| pair.square);
    let depth = |log: &Log| log.runs.iter().flatten().map(|placing| placing.depth).max().unwrap_or(0);
    logs.retain(|(_, pairs)| Some(pairs[0].square) == start);
    let deepest = logs.iter().map(|(log, _)| depth(log)).max().unwrap_or(0);
    logs.retain(|(log, _)| depth(log) + 1 >= deepest);
    let longest = logs.iter().map(|(log, _)| log).max_by_key(|log| log.len());
    let tries = longest.map(|log| log.runs.concat()).unwrap_or_default();

    if let Some((log, pairs)) = logs.into_iter().min_by_key(|(log, _)| log.len()) {
        moves.lines.extend(pairs.iter().map(|pair| pair.line));
        moves.log = Some(if tries.len() > log.len() { Log { tries, ..log } } else { log });
    }
    for pairs in kinds.values().filter(|pairs| moves.log.is_some() || pairs.len() >= FEWEST_UNREAD) {
        moves.lines.extend(pairs.iter().filter(|pair| !pair.has_list).map(|pair| pair.line));
    }
    moves
}

/// The row and column that a line names. Lists, dates, times and fractions are passed over.
fn pair_in(number: u32, line: &str) -> Option<Pair> {
    let all = Vec::from_iter(numbers(line).take(MOST_NUMBERS));
    let is_joined = |_: &Number, next: &Number| {
        next.continues_list() || matches!(next.before, ", -" | " -" | "-" | ":" | "/" | "." | "][")
    };
    let runs = Vec::from_iter(all.chunk_by(is_joined));
    let is_decimal = |run: &[Number]| run.iter().skip(1).any(|number| number.before.starts_with('.'));
    let pairs = Vec::from_iter(runs.iter().filter(|run| run.len() == 2 && !is_decimal(run)));
    let lone = Vec::from_iter(runs.iter().filter(|run| run.len() == 1).map(|run| run[0]));
    let labelled = |axis| lone.iter().copied().find(|number| Axis::named(number.word_before()) == Some(axis));
    let has_list = runs.iter().any(|run| run.len() > 2 && run[1].continues_list())
        || line.contains(['Q', '♕', '♛']) && wording(line) == 0 && pairs.is_empty();
    let square = match (&pairs[..], &lone[..]) {
        _ if lone.len() <= 5
            && let (Some(row), Some(col)) = (labelled(Axis::Row), labelled(Axis::Column)) =>
        {
            [row, col]
        }
        // A move may name the queen that attacks it. More pairs are a board.
        ([pair], _) => [pair[0], pair[1]],
        ([pair, _], _) if wording(line) != 0 => [pair[0], pair[1]],
        ([], [.., row, col]) if lone.len() <= 3 && (wording(line) != 0 || line.contains([':', '-'])) && !has_list => {
            [*row, *col]
        }
        _ => return None,
    };
    let [row, col] = square.map(|number| u8::try_from(number.value).ok().filter(|&value| value <= Size::MAX.get()));
    Some(Pair { line: number, square: [row?, col?], has_list })
}

/// Whether the pairs only spell out boards, one after another.
fn spell_boards(pairs: &[Pair], have_words: bool, size: Option<Size>) -> bool {
    let [by_rows, by_columns] = [0, 1].map(|axis| cut_into_boards(pairs, axis));
    if by_rows.len().min(by_columns.len()) == 1 {
        // A search by rows may use each column once by chance, or never leave its first row.
        let is_listed =
            by_rows.len() == 1 || by_rows.len() < pairs.len() && pairs.is_sorted_by_key(|pair| pair.square[1]);
        return !have_words && pairs.len() > 1 || is_listed && is_one_board(pairs, size);
    }
    let full = |boards: &[&[Pair]]| {
        let rows = boards.iter().map(|board| board.len()).max().unwrap_or(0);
        boards.iter().filter(|board| rows > 2 && board.len() == rows && is_evenly_spaced(board)).count()
    };
    // With no words to show that they are moves, some of the boards may be broken.
    let are_in_order = |boards: &[&[Pair]], axis: usize| {
        let needed = if have_words { boards.len() } else { boards.len().div_ceil(2) };
        // A search may try a whole row, and then a whole other one.
        let is_one_line = |pairs: &[Pair]| pairs.iter().all(|pair| pair.square[1 - axis] == pairs[0].square[1 - axis]);
        let are_tries = boards.iter().all(|board| is_one_line(board)) && !is_one_line(pairs);
        boards.iter().all(|board| board[0].square[axis] == pairs[0].square[axis])
            && full(boards) >= needed
            && !are_tries
    };
    let are_permutations = full(&by_rows) == by_rows.len() && full(&by_columns) == by_columns.len();
    are_in_order(&by_rows, 0) || are_in_order(&by_columns, 1) || are_permutations
}

/// A board ends where one of its rows comes up again or, with `axis` 1, one of its columns.
fn cut_into_boards(pairs: &[Pair], axis: usize) -> Vec<&[Pair]> {
    let (mut boards, mut start) = (Vec::new(), 0);
    for (index, pair) in pairs.iter().enumerate() {
        if pairs[start..index].iter().any(|earlier| earlier.square[axis] == pair.square[axis]) {
            boards.push(&pairs[start..index]);
            start = index;
        }
    }
    boards.push(&pairs[start..]);
    boards
}

/// The lines of a board follow each other. Those of a log's removals have other moves between them.
fn is_evenly_spaced(pairs: &[Pair]) -> bool {
    pairs.windows(3).all(|three| three[1].line - three[0].line == three[2].line - three[1].line)
}

/// A search that never turns back looks like one board. From the corner, it fills a 5×5 one.
fn is_one_board(pairs: &[Pair], size: Option<Size>) -> bool {
    let n = pairs.len();
    let is_from_corner = n == 5 && pairs.iter().any(|pair| matches!(pair.square, [0, 0] | [1, 1]));
    let is_square = n >= 4 && pairs.iter().all(|pair| usize::from(pair.square[0].max(pair.square[1])) <= n);
    let has_known_size = size.is_some_and(|size| usize::from(size.get()) == n);
    is_square && is_evenly_spaced(pairs) && (has_known_size || !is_from_corner)
}

/// The pairs as a search by rows or by columns, if they can be one.
fn as_search(pairs: &[Pair], base: Option<u8>) -> Option<Log> {
    let base = base.unwrap_or(pairs.iter().all(|pair| !pair.square.contains(&0)).into());
    let followed = [Order::Rows, Order::Columns].map(|order| Some((order, follow(pairs, order, base)?)));
    let mut followed = Vec::from_iter(followed.into_iter().flatten());
    // If rows may come in any order, any list of squares passes for a search. So such a log must also be sound.
    followed.retain(|(_, placings)| is_in_turn(placings) || pairs.len() > 2 && builds_on_safe_queens(placings));
    followed.sort_by_cached_key(|(_, placings)| (!builds_on_safe_queens(placings), !is_in_turn(placings)));
    let log = followed.into_iter().find_map(|(order, placings)| Log::new(LogForm::Pairs, order, base, placings))?;
    if log.len() > 1 || pairs[0].square == [base; 2] { Some(log) } else { None }
}

/// A queen takes the place of the one in her row, and of all those that came after that one.
fn follow(pairs: &[Pair], order: Order, base: u8) -> Option<Vec<Placing>> {
    let (mut queens, mut placings) = (Vec::<Placing>::new(), Vec::new());
    for pair in pairs {
        let [first, second] = pair.square.map(|number| number.checked_sub(base).filter(|&at| at < Size::MAX.get()));
        let (row, col) = if order == Order::Rows { (first?, second?) } else { (second?, first?) };
        // The newest queen is named again when she is taken back.
        if queens.pop_if(|newest| (newest.row, newest.col) == (row, col)).is_none() {
            queens.truncate(queens.iter().position(|queen| queen.row == row).unwrap_or(queens.len()));
            let placing = Placing { line: pair.line, depth: queens.len() as u8, row, col };
            queens.push(placing);
            placings.push(placing);
        }
    }
    Some(placings)
}

/// Whether rows are filled one after another, from the top or from the bottom.
fn is_in_turn(placings: &[Placing]) -> bool {
    let goes_up = |placing: &Placing| placing.row + placing.depth == placings[0].row;
    placings.iter().all(|placing| placing.row == placing.depth)
        || placings[0].row >= 3 && placings.iter().any(|placing| placing.depth > 1) && placings.iter().all(goes_up)
}

/// Whether it never goes deeper from an attacked queen.
fn builds_on_safe_queens(placings: &[Placing]) -> bool {
    let mut queens: Vec<Placing> = Vec::new();
    placings.iter().all(|&placing| {
        queens.truncate(placing.depth.into());
        let is_on_safe =
            queens.split_last().is_none_or(|(newest, others)| safe_columns(others, newest.row) >> newest.col & 1 == 1);
        queens.push(placing);
        is_on_safe
    })
}
