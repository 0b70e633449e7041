//! Reads what a program reports, and works out the size of its board.

use super::{
    trace::{EndingKind, Trace},
    tries::Tries,
};
use crate::{
    check::{
        CheckError, CheckOptions, Group, Report, Undecided, check_with,
        notation::{Hints, Orientation, Reader},
    },
    puzzle::board::{Placement, Size},
};

/// Besides its boards, an output may have this many lines of titles and totals.
const MOST_OTHER_LINES: u64 = 40;

pub(super) struct Answer {
    pub(super) size: Option<Size>,
    /// Whether the size is the n that it was given.
    pub(super) takes_n: bool,
    /// Whether the size rests on nothing but the length of a loop, which may be the bug.
    pub(super) is_size_guessed: bool,
    /// Whether the report is of the returned value, and not of the output.
    pub(super) is_returned: bool,
    /// Whether it returns lists that have both a column 0 and a column n.
    pub(super) is_off_board: bool,
    pub(super) report: Result<Report, Undecided>,
}

impl Answer {
    pub(super) fn read(trace: &Trace, searches: &[Tries], given: Size) -> Self {
        let at_given = Self { takes_n: true, ..Self::at(trace, Some(given)) };
        let named = Vec::from_iter(trace.sizes.iter().copied().filter_map(Size::of));
        // A program may read its input, or mention its arguments, and still keep to a size of its own.
        let uses_given = named.is_empty() || named.contains(&given) || at_given.is_fine();
        if trace.called.is_some() || trace.is_given_n() && uses_given {
            return at_given;
        }
        let width = searches.iter().map(Tries::width).max().and_then(Size::of);
        // Of a program that goes through several sizes and does not finish, the largest that was traced is shown.
        if trace.ending.kind != EndingKind::Finished
            && searches.len() > 1
            && width.is_some_and(|width| named.contains(&width))
        {
            return Self::at(trace, width);
        }
        let told = Self::at(trace, None);
        if told.is_fine() && told.size >= Some(Size::FOUR) {
            return told;
        }
        if let [size] = named[..]
            && width.is_none_or(|width| width.get() <= size.get() + 1)
        {
            let at_named = Self::at(trace, Some(size));
            if !matches!(at_named.report, Err(Undecided::OtherSize { .. })) {
                return at_named;
            }
        }
        if told.report.is_ok() {
            return told;
        }
        let size = width.or(named.iter().copied().max());
        let is_confirmed = searches.len() == 1 && width.is_some_and(|width| named.contains(&width));
        Self { is_size_guessed: !is_confirmed, ..Self::at(trace, size) }
    }

    /// The value of a call that we made comes before its output. A program that runs by itself is meant to print.
    fn at(trace: &Trace, size: Option<Size>) -> Self {
        let printed = Self::of_output(&trace.output, size);
        let Some(value) = &trace.returned else { return printed };
        let returned = Self::of_value(value, size);
        // These say only whether it has found one.
        let is_status = ["true", "false", "null", "0", "1", "-1"].contains(&value.to_lowercase().as_str());
        let is_silent = trace.output.trim().is_empty();
        let has_printed_solution = printed.report.as_ref().is_ok_and(|report| report.distinct > 0);
        let prefers_value = match trace.called {
            Some(_) if is_status => !has_printed_solution && returned.report.is_ok(),
            Some(_) => is_silent || returned.report.is_ok() || returned.is_off_board,
            None => is_silent && !is_status,
        };
        if prefers_value { returned } else { printed }
    }

    fn of_output(output: &str, size: Option<Size>) -> Self {
        // This says only that it has found a solution.
        let whole = Self::of_text(if output.trim().eq_ignore_ascii_case("true") { "" } else { output }, size, false);
        let lines = Vec::from_iter(output.lines());
        let Ok(Report { account: Some(account), .. }) = &whole.report else { return whole };
        if whole.is_fine() || lines.len() as u64 <= MOST_OTHER_LINES + account.count * u64::from(2 * account.n + 4) {
            return whole;
        }
        // Most of this output is the program's own debugging, and the boards that were read may be too.
        let end = Self::of_text(&lines[lines.len() - 3..].join("\n"), size, false);
        if end.report.as_ref().is_ok_and(|report| report.is_complete() && report.distinct > 1) {
            return end;
        }
        let has_clash = whole.report.as_ref().is_ok_and(|report| report.count_of(Group::Clashing) > 0);
        if has_clash { whole } else { Self { report: Err(Undecided::MovesNotRead { line: 1 }), ..whole } }
    }

    /// A list of wrong boards, each a list of columns, could be read in many ways as text. As a value it has one.
    fn of_value(value: &str, size: Option<Size>) -> Self {
        let plain = Self::of_text(value, size, true);
        let lists =
            serde_json::from_str::<Vec<Vec<u8>>>(&value.replace('(', "[").replace(')', "]")).unwrap_or_default();
        let Some(size) = size.filter(|size| lists.iter().all(|list| list.len() == usize::from(size.get()))) else {
            return plain;
        };
        let (least, most) = (lists.iter().flatten().min(), lists.iter().flatten().max());
        let (Some(&least), Some(&most), n) = (least, most, size.get()) else { return plain };
        let may_be_grid = lists.len() == usize::from(n) && most <= 1;
        if plain.is_fine() || may_be_grid || most > n || n == 1 {
            return plain;
        }
        if least == 0 && most == n {
            return Self { is_off_board: true, ..plain };
        }
        let base = u8::from(most == n);
        let board =
            |list: &Vec<u8>| Placement::of(size, (0..).zip(list).map(|(row, col)| size.square(row, col - base)));
        Self::of_text(&lists.iter().map(|list| format!("{}\n", board(list))).collect::<String>(), Some(size), true)
    }

    fn of_text(text: &str, size: Option<Size>, is_returned: bool) -> Self {
        let options = CheckOptions { n: size.map(Size::get), ..CheckOptions::default() };
        let report = match check_with(text.to_owned(), options).map(|verdict| verdict.into_report()) {
            // Moves that it prints are no answer, and the trace tells more than they do.
            Ok(report) if !report.has_answer() && report.crash.is_none() => Err(Undecided::LogNeedsAnswer),
            Ok(report) => Ok(Report { log: None, cause: None, ..report }),
            Err(CheckError(reason)) => Err(reason),
        };
        let told = report.as_ref().ok().and_then(|report| match report.wrong_counts().next() {
            Some(count) if !report.has_wrong_boards() => Size::of(count.n),
            _ => Size::of(report.n),
        });
        Self { size: size.or(told), takes_n: false, is_size_guessed: false, is_off_board: false, is_returned, report }
    }

    fn is_fine(&self) -> bool {
        self.report.as_ref().is_ok_and(Report::is_fine)
    }
}

/// Whether a text has a solution of another size than this.
pub(super) fn has_other_size(text: &str, size: Size) -> bool {
    let mut reader = Reader::new(text.to_owned().into(), Orientation::default(), None, Hints::default());
    loop {
        if let Some(readings) = reader.work() {
            let found = readings.map(|readings| readings.found).unwrap_or_default();
            return found.iter().any(|reading| reading.boards.size() != size && reading.boards.has_real_solution());
        }
    }
}
