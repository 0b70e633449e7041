//! Uses the words around boards to tell a search's steps from its answer, and one answer from the next.

use std::collections::BTreeSet;

use super::line::{is_any, lines, numbers, wording, words};
use crate::check::notation::{Boards, Reading};

const STEP_WORDS: &str = "initial initially start random before current iteration iter generation gen step attempt \
    restart conflict conflicts attacks attacking collisions cost fitness heuristic energy temperature score best \
    mutation crossover parent child offspring population inicial paso 初始状态";

const ANSWER_WORDS: &str = "solution solutions solved final found result answer goal valid solución";

/// What stands before a board.
#[derive(Default)]
struct Heading<'a> {
    /// The last line with words since the start of the board before, or the board's own.
    text: &'a str,
    is_own_line: bool,
    /// The line with words before that one, since the start of the board before.
    text_above: &'a str,
    /// Of that line, and of any others with words before it.
    wordings: BTreeSet<u64>,
    follows_blank: bool,
    /// A list that holds several boards has just ended, or starts here.
    parts_lists: bool,
}

/// A heading for each board. The `skipped` lines, in order, are no headings.
fn headings<'a>(text: &'a str, boards: &'a Boards, skipped: &'a [u32]) -> impl Iterator<Item = Heading<'a>> {
    let mut lines = lines(text).peekable();
    let (mut open_brackets, mut boards_in_list) = (0_usize, 0);
    (0..boards.len()).map(move |index| {
        let mut heading = Heading::default();
        while let Some((number, line)) = lines.next_if(|&(number, _)| number <= boards.line(index)) {
            if open_brackets == 0 && line.contains('[') {
                let shares_line = index + 1 < boards.len() && boards.line(index + 1) == number;
                heading.parts_lists |= boards_in_list > 1 || shares_line;
                boards_in_list = 0;
            }
            open_brackets = (open_brackets + line.matches('[').count()).saturating_sub(line.matches(']').count());
            heading.follows_blank |= line.trim().is_empty();
            if words(line).next().is_some() && skipped.binary_search(&number).is_err() {
                heading.text_above = std::mem::replace(&mut heading.text, line);
                heading.wordings.insert(wording(line));
                heading.is_own_line = number == boards.line(index);
            }
        }
        boards_in_list += 1;
        heading
    })
}

/// The lines on which a further answer starts: the program was called again, or prints its boards once more.
pub(super) fn answer_starts(text: &str, boards: &Boards, skipped: &[u32]) -> Vec<u32> {
    // The 2 of "Solution 2: 2 0 3 1".
    let own_number = |heading: &Heading| {
        let mut numbers = numbers(heading.text);
        let first = numbers.next()?;
        if numbers.next().is_some_and(|second| second.continues_list()) { None } else { Some(first.value) }
    };
    let mut starts = Vec::new();
    let mut headings = headings(text, boards, skipped).enumerate().peekable();
    let Some((_, mut before)) = headings.next() else { return starts };
    while let Some((index, heading)) = headings.next() {
        // Words after each board stand before all but the first.
        let is_footer = index == 1 && headings.peek().is_some_and(|(_, next)| next.wordings == heading.wordings);
        let has_new_title = !heading.wordings.is_subset(&before.wordings) && !is_footer;
        let is_numbered_anew = own_number(&heading).is_some_and(|number| Some(number) < own_number(&before));
        let starts_over =
            index > 1 && heading.follows_blank && !before.follows_blank && boards.key(index) == boards.key(0);
        if has_new_title || is_numbered_anew || starts_over || heading.parts_lists {
            starts.push(boards.line(index));
        }
        before = heading;
    }
    starts
}

/// Takes out the boards that are only steps on the way to the answer, as a local search prints them.
/// If no answer can be told among the steps, it takes out every board. Says whether there were steps.
pub(super) fn drop_steps(text: &str, reading: &mut Reading) -> bool {
    let boards = &reading.boards;
    let solved = Vec::from_iter(boards.iter().map(|(_, board)| board.is_solution()));
    let last = boards.len() - 1;
    if !solved[..last].contains(&false) || (0..last).all(|index| boards.key(index) == boards.key(last)) {
        return false;
    }
    let titles = Vec::from_iter(headings(text, boards, &[]).map(Title::of));
    if let Some(answer) = titled_answer(boards, &titles, &solved) {
        reading.boards = answer;
        return true;
    }
    // A label may stand before its board or after it. A search may show its empty board first.
    let is_step = |index: usize| {
        titles[index].names_step || titles[index + 1].names_step || index == 0 && boards.get(0).is_empty()
    };
    // A search stops at a solution. A wrong solver goes on under the same title.
    let goes_on =
        |index: usize| solved[index] && !solved[index + 1] && titles[index].wording == titles[index + 1].wording;
    let are_titled_steps = (0..last).all(|index| (solved[index] || is_step(index)) && !goes_on(index));
    let are_single_moves = last > 1 && are_single_moves(boards);
    let first_solved = solved.iter().position(|&is_solved| is_solved);
    let ends_in_only_solution =
        first_solved.is_some_and(|first| (first..last).all(|index| boards.key(index) == boards.key(last)));

    if are_titled_steps || are_single_moves && ends_in_only_solution {
        let mut seen = BTreeSet::new();
        let is_answer = |&index: &usize| (solved[index] || index == last) && seen.insert(boards.key(index));
        reading.boards = boards.only((0..=last).filter(is_answer));
        return true;
    }
    let is_in_order = (0..last).all(|index| boards.key(index) < boards.key(index + 1));
    let may_be_steps = are_single_moves || last > 2 && ends_in_only_solution && !is_in_order;
    if may_be_steps {
        reading.boards = Boards::new(boards.size());
    }
    may_be_steps
}

struct Title {
    wording: u64,
    names_step: bool,
    names_answer: bool,
}

impl Title {
    fn of(heading: Heading) -> Self {
        let has = |text: &str, list: &str| words(text).any(|word| is_any(word, list));
        let names_step = has(heading.text, STEP_WORDS) || heading.is_own_line && has(heading.text_above, STEP_WORDS);
        let names_answer = has(heading.text, ANSWER_WORDS) && !has(heading.text, "not no");
        Self { wording: wording(heading.text), names_step, names_answer }
    }
}

/// The boards that are titled as the answer, if those are all solutions and the others come on the way to them.
fn titled_answer(boards: &Boards, titles: &[Title], solved: &[bool]) -> Option<Boards> {
    let is_answer = |index: usize| titles[index].names_answer && (solved[index] || !titles[index].names_step);
    let first = (0..boards.len()).find(|&index| is_answer(index))?;
    let on_the_way = BTreeSet::from_iter(titles[..first].iter().map(|title| title.wording));
    let mut answer = Boards::new(boards.size());
    for (index, title) in titles.iter().enumerate().skip(first) {
        if is_answer(index) && solved[index] {
            answer.push(boards.line(index), &boards.get(index));
        } else if is_answer(index) || title.wording == 0 || !on_the_way.contains(&title.wording) {
            return None;
        }
    }
    Some(answer)
}

/// Whether one queen at most comes or moves from each board to the next.
fn are_single_moves(boards: &Boards) -> bool {
    // An array that starts as zeros has them in its empty rows, where they read as the first column.
    let first_column = u8::from(boards.get(0).queens().filter(|queen| queen.col() > 0).count() <= 1);
    (1..boards.len()).all(|index| {
        let before = boards.get(index - 1);
        boards.get(index).queens().filter(|&queen| !before.contains(queen) && queen.col() >= first_column).count() <= 1
    })
}

/// Takes out the wrong boards whose line has other words than any solution's, and returns their lines.
///
/// After `Solution: [1, 3, 0, 2]`, the line `Conflicts: [0, 0, 0, 0]` may be no board at all.
pub(super) fn drop_strangers(text: &str, reading: &mut Reading) -> Vec<u32> {
    let boards = &reading.boards;
    if boards.are_all_solutions() || !boards.has_real_solution() {
        return Vec::new();
    }
    let labels = Vec::from_iter(
        headings(text, boards, &[]).map(|heading| if heading.is_own_line { wording(heading.text) } else { 0 }),
    );
    let of_solutions = BTreeSet::from_iter(
        boards.iter().zip(&labels).filter(|((_, board), _)| board.is_solution()).map(|(_, label)| label),
    );
    let is_stranger = |index: usize| labels[index] != 0 && !of_solutions.contains(&labels[index]);
    let (strangers, kept): (Vec<_>, Vec<_>) = (0..boards.len()).partition(|&index| is_stranger(index));
    let lines = strangers.iter().map(|&index| boards.line(index)).collect();
    // Such a label may be of a whole list of boards, of which the first is wrong.
    if strangers.len() + boards.iter().filter(|(_, board)| board.is_solution()).count() < boards.len() {
        return Vec::new();
    }
    reading.boards = boards.only(kept);
    lines
}
