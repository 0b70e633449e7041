//! Judges what a text holds. The answer decides. The moves explain a wrong answer, or stand in for a missing one.

use super::{
    Fault, Group, LogReport, Replay, Report, ShownGroup, Undecided,
    answer::Answer,
    bugs::right_replay,
    output::{Claim, Log, Output},
    report::JudgedCount,
    symmetry::{self, Pattern},
    totals::{LARGEST_PUBLISHED, Totals},
};
use crate::check::notation::{Account, Boards, Form, Orientation};

/// The report, but for its missing solutions and its cause, and the boards that it is about.
pub(super) fn judge(
    mut output: Output,
    totals: &Totals,
    orientation: Orientation,
    needs_all: bool,
) -> Result<(Report, Answer), Undecided> {
    let size = output.size;
    let mut report = Report {
        n: size.get().into(),
        needs_all,
        account: output.answer.as_ref().map(|answer| answer.account(orientation)),
        other_sizes: output.others.iter().map(|other| other.boards.size().get()).collect(),
        has_unread_moves: output.unread_moves.is_some(),
        ..Report::default()
    };
    report.other_sizes.sort_unstable();
    report.other_sizes.dedup();
    report.counts = judge_counts(&mut output, totals);

    let boards = output.answer.take().map_or(Boards::new(size), |answer| answer.boards);
    let mut answer = Answer::new(boards, &output.answer_starts);
    let groups = [Group::Clashing, Group::Unfinished, Group::Repeated, Group::Valid];
    report.groups = groups.into_iter().filter_map(|group| ShownGroup::of(group, &answer)).collect();
    report.distinct = answer.distinct;
    report.crash = output.crash.take();

    if let Some(log) = output.log.take() {
        add_log(&mut report, &log, totals.total(size));
    }
    if report.account.is_none()
        && let Some(log) = &report.log
    {
        answer = Answer::new(log.replay.full_boards(log.fault.is_some()), &[]);
        report.distinct = answer.distinct;
    }
    if let Some(right) = totals.counted(size) {
        let own_count = report.own_count();
        report.missing = Some(match own_count {
            Some(count) if report.account.is_none() => count.right.saturating_sub(count.claimed),
            _ => right.total - answer.distinct,
        });
        if report.missing > Some(0) {
            report.pattern = symmetry::of_boards(&answer, right);
        }
        if report.pattern.is_none()
            && let Some(count) = own_count
            && !count.is_right()
        {
            report.pattern = symmetry::of_count(count.claimed, right);
        }
    }
    if let Some(list) = &output.long_list {
        let (n, base) = (list.columns.len() as u32, u32::from(list.base));
        let square = |row: u32| (row + base, list.columns[row as usize] + base);
        report.n = n;
        report.far_clashes = list.clashes().into_iter().map(|rows| rows.map(square)).collect();
        report.distinct = report.far_clashes.is_empty().into();
        report.account =
            Some(Account { count: 1, n, form: Form::List, base: Some(list.base), transpose: false, flip: false });
    }
    report.left_out = output.left_out;
    report.tail = output.tail;

    let doubt = if report.crash.is_some() {
        None
    } else if needs_answer(&report) {
        Some(Undecided::LogNeedsAnswer)
    } else if report.is_fine() {
        output.bars_right
    } else {
        output.bars_wrong
    };
    match doubt {
        Some(doubt) => Err(doubt),
        None => Ok((report, answer)),
    }
}

/// A wrong number may count something other than solutions.
/// Such a number is not judged, and the program then cannot be called right.
fn judge_counts(output: &mut Output, totals: &Totals) -> Vec<JudgedCount> {
    let mut counts = Vec::new();
    for &Claim { line, n, count: claimed, is_sure, may_be_unique } in &output.claims {
        // Among boards of several sizes, a total is of those that it counts.
        let other = output.others.iter().find(|other| other.boards.len() as u64 == claimed);
        let size = n.or(other.map(|other| other.boards.size())).unwrap_or(output.size);
        let Some(mut right) = totals.total(size) else {
            output.bars_right = Some(Undecided::CountTooLarge { largest: LARGEST_PUBLISHED });
            continue;
        };
        if may_be_unique && claimed != right {
            match totals.counted(size) {
                Some(count) if count.unique == claimed => right = claimed,
                Some(_) => {}
                None => continue,
            }
        }
        if claimed == right || is_sure && (n.is_some() || output.others.is_empty()) {
            counts.push(JudgedCount { line, n: size.get(), claimed, right });
        } else {
            output.bars_right.get_or_insert(Undecided::MayBeCount { line });
        }
    }
    counts
}

fn add_log(report: &mut Report, log: &Log, total: Option<u64>) {
    let size = report.size();
    let replays = log.runs.iter().map(|run| Replay::new(size, log.order, run).with_rejections(log.rejections(run)));
    let mut judged = replays.map(|replay| (fault(&replay, report, total), replay));
    let Some(first) = judged.next() else { return };
    let (fault, replay) =
        if first.0.is_some() { first } else { judged.find(|(fault, _)| fault.is_some()).unwrap_or(first) };

    // A program that reports solutions has found them somehow. If its moves lead to none, they were not understood.
    let has_solutions = report.distinct > 0 || report.counts.iter().any(|count| count.is_right() && count.right > 0);
    if has_solutions && (replay.reached() == 0 || 8 * replay.reached() < report.distinct) {
        report.has_unread_moves = true;
        return;
    }
    let (right, is_right_whole) = right_replay(&replay);
    report.log = Some(LogReport {
        form: log.form,
        base: log.base,
        has_tries: !log.tries.is_empty(),
        replay: replay.into(),
        fault,
        is_right_whole,
        right: right.into(),
    });
}

/// The move that explains a wrong answer or, with no answer, shows that the search is wrong.
fn fault(replay: &Replay, report: &Report, total: Option<u64>) -> Option<Fault> {
    let count = report.own_count();
    let has_all =
        Some(report.distinct) == total && report.account.is_some() || count.is_some_and(JudgedCount::is_right);
    // A crash is why such a log ends, and it may come before any solution.
    if report.crash.is_some() || has_all && report.is_fine() {
        return None;
    }
    if !has_all && Some(replay.reached()) != total && replay.loses_solutions() {
        return replay.first_fault();
    }
    let accepts_clashes = match (report.account, count) {
        (None, None) => replay.fills_board_with_clash() && !(replay.stops_at_solution() && replay.reached() == 1),
        _ => report.count_of(Group::Clashing) > 0 || count.is_some_and(|count| count.claimed > count.right),
    };
    if accepts_clashes && replay.fills_board_with_clash() { replay.first_attacked() } else { None }
}

/// Whether the log has no answer, and a sound search could have made the same moves.
fn needs_answer(report: &Report) -> bool {
    let Some(log) = &report.log else { return false };

    let tests_late = log.replay.tries_every_permutation() && report.missing == Some(0);
    !report.has_answer() && log.fault.is_some() && (tests_late || report.pattern == Some(Pattern::MirrorsMissing))
}
