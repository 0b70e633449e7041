//! The verdict on a run. The answer decides. The search explains a wrong answer, or stands in for a missing one.

use super::{
    answer::{Answer, has_other_size},
    judgement::{Coding, Column, Correction, Doubt, Finding, Judgement, ReadSearch, Start, WrongMove},
    reading::Reading,
    search::Search,
    trace::{EndingKind, Trace},
    tries::Tries,
};
use crate::{
    check::{Group, Report, Undecided, bugs::right_replay, notation::ReadError, symmetry::Pattern},
    puzzle::board::{Order, Size},
};

/// `given` is the n that the program got, if it asked for one.
pub(crate) fn judge(trace: &str, given: Size, correction: Correction) -> Judgement {
    let trace = Trace::read(trace);
    let searches = Tries::all_in(&trace);
    let answer = Answer::read(&trace, &searches, given);
    let mut columns = Vec::new();
    let mut read = None;
    if let Some(size) = answer.size
        && let Some(tries) = search_at(&searches, size)
    {
        let readings = Reading::all(tries, size);
        columns.extend(readings.iter().map(|&reading| column_of(&trace, reading)));
        let chosen = readings.iter().find(|reading| Some(reading.column) == correction.column);
        if let Some(&reading) = chosen.or(readings.first()) {
            let search = in_its_order(&trace, tries, reading, size, &answer, correction);
            if chosen.is_some() || is_sure(&search, &column_of(&trace, reading), &answer, searches.len()) {
                read = Some((search, tries.function, reading));
            }
        }
    }
    let search = read.as_ref().map(|(search, ..)| search);
    let finding = Evidence { trace: &trace, answer: &answer, search, has_searched: !searches.is_empty() }.finding();
    let search = read.map(|(search, function, reading)| {
        let is_right = search.is_sound_to_the_end();
        let Search { steps, replay, .. } = search;
        let (right, is_right_whole) = right_replay(&replay);
        let function = trace.outline.functions.get(function).cloned().unwrap_or_default();
        ReadSearch { function, column: column_of(&trace, reading), steps, is_right, replay, right, is_right_whole }
    });
    Judgement {
        n: answer.size.map(Size::get),
        start: match trace.called {
            Some(call) => Start::Called(call),
            None if answer.takes_n => Start::Given,
            None => Start::Fixed,
        },
        finding,
        answer: answer.report.ok(),
        search,
        columns,
        lines: trace.lines,
        is_cut: trace.is_cut,
        output: trace.output,
        printed: trace.printed,
        returned: trace.returned,
    }
}

/// Of a program's searches, the first on this board.
fn search_at(searches: &[Tries], size: Size) -> Option<&Tries> {
    let of_size = searches.iter().find(|tries| tries.width() == usize::from(size.get()));
    of_size.or(searches.iter().max_by_key(|tries| tries.turns.len()))
}

fn column_of(trace: &Trace, reading: Reading) -> Column {
    let (slot, coding) = reading.column;
    Column { slot, coding, name: trace.outline.slots[slot].name.clone(), line: trace.outline.slots[slot].line }
}

/// The calls alone do not tell rows from columns. The variables' names may, or else the first board of the answer.
fn in_its_order(
    trace: &Trace,
    tries: &Tries,
    reading: Reading,
    size: Size,
    answer: &Answer,
    correction: Correction,
) -> Search {
    let read = |order| Search::read(trace, tries, reading, size, order);
    let by_rows = read(Order::Rows);
    let is_named = |slot: usize, start| trace.outline.slots[slot].name.to_lowercase().starts_with(start);
    let reported = answer.report.as_ref().ok().and_then(|report| report.groups.first()?.boards.first());
    let first_full = by_rows.replay.full_boards(true).iter().next().map(|(_, board)| board);
    let is_transposed = match (reported, first_full) {
        (Some(shown), Some(board)) => {
            shown.queens.unpacked() != board && shown.queens.unpacked() == Order::Columns.transposed(&board)
        }
        _ => false,
    };
    let is_by_columns = match correction.is_by_columns {
        Some(is_by_columns) => is_by_columns,
        None if is_named(reading.column.0, "row") => true,
        None if is_named(reading.column.0, "col") => false,
        None if first_full.is_some() && reported.is_some() => is_transposed,
        // Beside a bit, a variable of that name is a mask.
        None => reading.column.1 != Coding::Bit && tries.turns[0].slots().any(|slot| is_named(slot, "col")),
    };
    if is_by_columns { read(Order::Columns) } else { by_rows }
}

/// A reading that reaches solutions is hardly chance. One that accuses must be the only sensible one.
fn is_sure(search: &Search, column: &Column, answer: &Answer, searches: usize) -> bool {
    let reached = search.replay.reached();
    if let Ok(report) = &answer.report {
        let has_right_count = report.counts.iter().any(|count| count.is_right() && count.right > 0);
        let is_found = reached > 0
            && 8 * reached >= report.distinct
            && (search.first_attacked.is_none() || reached >= report.distinct);
        if (report.distinct > 0 || has_right_count) && search.is_whole && !is_found {
            return false;
        }
    }
    // The first queen of each search may have been placed by the caller.
    if searches > 2 && reached == 0 && answer.size >= Some(Size::FOUR) && search.first_attacked.is_none() {
        return false;
    }
    // A loop over the places of a list, as in a search by swaps, has a number that is no column.
    let name = column.name.to_lowercase();
    let is_named = name == "c" || name.starts_with("col") || name.starts_with("row");
    search.first_attacked.is_none() || is_named || column.coding == Coding::Bit || search.starts_rows_alike
}

struct Evidence<'a> {
    trace: &'a Trace,
    answer: &'a Answer,
    search: Option<&'a Search>,
    /// Whether a recursive loop has turned, even if it could not be read.
    has_searched: bool,
}

impl Evidence<'_> {
    fn is_small(&self) -> bool {
        self.answer.takes_n && self.answer.size < Some(Size::FOUR)
    }

    fn finding(&self) -> Finding {
        let ending = &self.trace.ending;
        let doubt = match ending.kind {
            EndingKind::Finished => return self.of_answer(),
            EndingKind::Raised | EndingKind::Input if self.is_small() => return Finding::Declined,
            EndingKind::Input if self.of_answer() == Finding::Right && self.answer.report.is_ok() => {
                return Finding::Right;
            }
            EndingKind::Crashed | EndingKind::Raised => {
                return Finding::Crash { line: ending.line, text: ending.text.clone(), calls: ending.calls.clone() };
            }
            EndingKind::Endless => {
                let round = self.trace.lines.iter().skip(ending.since as usize).copied();
                let last = round.filter(|line| (ending.line..=ending.last_line).contains(line)).max();
                return Finding::Endless { first: ending.line, last: last.unwrap_or(ending.last_line) };
            }
            EndingKind::Unsupported => Doubt::Unsupported(ending.text.clone()),
            EndingKind::NotStarted => Doubt::NotStarted,
            EndingKind::Input => Doubt::Input,
            EndingKind::Time => Doubt::Time,
            EndingKind::Output => Doubt::Output,
            EndingKind::Stopped => Doubt::Stopped,
            EndingKind::Died => Doubt::Died,
        };
        Finding::Unknown(doubt)
    }

    fn of_answer(&self) -> Finding {
        if self.trace.called.is_some()
            && let (Some(value), Some(size)) = (&self.trace.returned, self.answer.size)
            && has_other_size(value, size)
        {
            return Finding::LeftOver;
        }
        match &self.answer.report {
            _ if self.answer.is_off_board => Finding::OffBoard,
            Ok(Report { crash: Some(_), .. }) if self.is_small() => Finding::Declined,
            Ok(Report { crash: Some(crash), .. }) => {
                Finding::Unknown(Doubt::Unreadable(Undecided::Crashed(crash.clone())))
            }
            Ok(report) if report.is_fine() => self.of_sound_answer(report),
            Ok(report) => self.of_wrong_answer(report),
            Err(reason) => self.of_no_answer(reason),
        }
    }

    /// Nothing in it is wrong, but solutions may be missing.
    fn of_sound_answer(&self, report: &Report) -> Finding {
        let is_all = report.is_complete() || report.pattern == Some(Pattern::OneOfEachFamily) && report.distinct > 1;
        if is_all || report.missing.is_none() || self.trace.ending.is_random {
            return Finding::Right;
        }
        // A program that reports one solution may well search half of the first row.
        if let Some(lost) = self.search.and_then(Search::first_loss)
            && (report.distinct > 1 || !lost.above.unpacked().is_empty())
        {
            return Finding::Move(lost);
        }
        let stops = self.search.map_or(report.distinct == 1, |search| search.replay.reached() == report.distinct);
        let must_list_all = self.trace.called.as_ref().is_some_and(|call| call.contains("solveNQueens"));
        if stops || report.distinct == 1 && !must_list_all {
            Finding::Right
        } else if self.answer.is_returned && must_list_all {
            Finding::Answer
        } else {
            Finding::Unknown(Doubt::SomeOnly)
        }
    }

    fn of_wrong_answer(&self, report: &Report) -> Finding {
        let has_too_many = report.wrong_counts().any(|count| count.claimed > count.right);
        if self.is_small() {
            // So small a board is easily misread, and a program with no solution may print its empty board.
            let has_clash = self.search.is_some_and(|search| search.replay.fills_board_with_clash());
            let is_sure = match self.answer.size.map(Size::get) {
                _ if has_too_many => self.answer.is_returned || self.has_searched,
                Some(1) => self.answer.is_returned && self.has_searched && report.is_empty_answer(),
                _ => has_clash && report.count_of(Group::Clashing) > 0,
            };
            if !is_sure {
                return self.of_small_board();
            }
        }
        // Drawn at random, the same solution may well come twice.
        let only_repeats =
            report.groups.iter().all(|shown| !matches!(shown.group, Group::Clashing | Group::Unfinished));
        if self.trace.ending.is_random && only_repeats && report.distinct > 0 {
            return Finding::Right;
        }
        if self.trace.ending.is_random && self.search.is_none() {
            return Finding::Unknown(Doubt::Unlucky);
        }
        if self.trace.inputs > 1 && self.search.is_none_or(|search| search.first_loss().is_none()) {
            return Finding::Unknown(Doubt::Input);
        }
        if self.answer.is_size_guessed && report.account.is_none() {
            return Finding::Unknown(Doubt::NoSize);
        }
        let Some(search) = self.search else { return Finding::Answer };
        let reported = report.main_count().map(|count| count.claimed).max(report.account.map(|account| account.count));
        // One that tests only full boards reports fewer than it fills.
        let tests_late = reported < Some(search.replay.full_boards(true).len() as u64);
        let accepts_clashes = (has_too_many || report.count_of(Group::Clashing) > 0) && !tests_late;
        match (search.first_loss(), &search.first_attacked) {
            (Some(lost), _) => Finding::Move(lost),
            (None, Some(attacked)) if accepts_clashes => Finding::Move(attacked.clone()),
            _ => Finding::Answer,
        }
    }

    /// Its words are not understood, so only its search can show that it is right.
    fn of_small_board(&self) -> Finding {
        match self.search {
            _ if !self.has_searched => Finding::Declined,
            Some(search) if search.is_sound_to_the_end() => Finding::Right,
            _ => Finding::Unknown(Doubt::NoAnswer),
        }
    }

    fn of_no_answer(&self, reason: &Undecided) -> Finding {
        if self.is_small() {
            let is_rightly_silent =
                *reason == Undecided::Empty && self.answer.size.is_some_and(|size| !size.has_solution());
            return if is_rightly_silent { Finding::Right } else { self.of_small_board() };
        }
        let is_silent = matches!(reason, Undecided::Empty | Undecided::LogNeedsAnswer);
        let has_no_board = is_silent || *reason == Undecided::Unreadable(ReadError::NoBoard);
        if let Some(search) = self.search
            && has_no_board
        {
            let reached = search.replay.reached();
            let last_number =
                self.trace.output.rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
            if search.is_sound_to_the_end() && (is_silent || last_number == Some(reached) && reached > 1) {
                return Finding::Right;
            }
            // With no answer to go by, half of the first row may be enough.
            if let Some(lost) = search.first_loss()
                && (reached == 0 || is_silent && !lost.above.unpacked().is_empty())
                && !self.answer.is_size_guessed
            {
                return Finding::Move(lost);
            }
        }
        Finding::Unknown(match reason {
            _ if is_silent => Doubt::NoAnswer,
            _ if reason.calls_for_size() && self.answer.size.is_none() => Doubt::NoSize,
            _ => Doubt::Unreadable(reason.clone()),
        })
    }
}

impl Search {
    /// If it loses solutions, its first wrong move, which is the earliest sign.
    fn first_loss(&self) -> Option<WrongMove> {
        if !self.is_whole || !self.replay.loses_solutions() {
            return None;
        }
        [&self.first_attacked, &self.first_skipped].into_iter().flatten().min_by_key(|wrong| wrong.step).cloned()
    }

    fn is_sound_to_the_end(&self) -> bool {
        self.is_whole && !self.replay.loses_solutions() && !self.replay.fills_board_with_clash()
    }
}
