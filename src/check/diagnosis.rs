//! Names the bug in a solver by experiment: runs each known bug, and compares its output with the user's.
//!
//! Each run stops at its first mismatch.

use super::{
    answer::Answer,
    bugs::{BUGS, Behaviour, Bug, Cause, Evidence, RIGHT, Run, Variant},
    fault::FaultKind,
    report::{LogReport, Report},
};
use crate::puzzle::board::Order;

/// The most placings of one run. That is enough for every bug at n = 8.
const BUDGET: usize = 2_000_000;
/// Many mistakes give a smaller count, or a shorter log.
const LEAST_TELLING_COUNT: u64 = 20;
const SHORTEST_TELLING_LOG: usize = 4;

/// The trial of the known bugs, one a slice.
#[derive(Default)]
pub(super) struct Diagnosis {
    tried: usize,
    fits: Vec<Cause>,
}

impl Diagnosis {
    /// Says whether all is done.
    pub(super) fn work(&mut self, report: &Report, answer: &Answer) -> bool {
        let (Some(bug), Some(evidence)) = (BUGS.get(self.tried), evidence(report)) else { return true };
        if let Some(variant) = variant_that_fits(bug, evidence, report, answer) {
            self.fits.push(Cause::new(self.tried, variant, evidence));
        }
        self.tried += 1;
        false
    }

    /// If several bugs fit, the output tells of none.
    pub(super) fn cause(mut self) -> Option<Cause> {
        if self.fits.len() == 1 { self.fits.pop() } else { None }
    }
}

/// What a bug must match, if the output is wrong and tells enough.
fn evidence(report: &Report) -> Option<Evidence> {
    let boards = report.account.map_or(0, |account| account.count);

    if report.crash.is_some() || !report.left_out.is_empty() || report.missing.is_none() {
        return None;
    }
    if let Some(LogReport { replay, fault: Some(fault), .. }) = &report.log {
        // With no answer after it, a log that ends early may only be cut short.
        let may_be_cut_short = fault.kind == FaultKind::EndsEarly && !report.has_answer();
        if may_be_cut_short || replay.placings() < SHORTEST_TELLING_LOG {
            return None;
        }
        return Some(Evidence::Log(replay.placings() as u64));
    }
    let lacks_solutions = report.lists_missing() && report.missing > Some(0);
    let do_boards_tell = if report.has_wrong_boards() { boards > 1 } else { lacks_solutions };
    if do_boards_tell {
        return Some(Evidence::Boards(boards));
    }
    let [count] = report.counts[..] else { return None };
    if boards > 0 || report.log.is_some() || count.is_right() || count.claimed < LEAST_TELLING_COUNT {
        return None;
    }
    Some(Evidence::Count(count.claimed))
}

/// The index of the first of the bug's variants that gives the output.
fn variant_that_fits(bug: &Bug, evidence: Evidence, report: &Report, answer: &Answer) -> Option<usize> {
    let (n, different) = (report.size().get(), answer.different().len() as u64);
    let solutions = report.missing? + answer.distinct;
    let fits = match (&bug.behaviour, evidence) {
        (Behaviour::Searches(variants), _) => {
            return variants.iter().position(|variant| gives_output(variant, evidence, report, answer));
        }
        (Behaviour::Repeats(times), Evidence::Boards(boards)) => {
            answer.distinct == solutions && different == solutions && boards == solutions.saturating_mul(times(n))
        }
        // Twice the right count may as well come from mirroring.
        (Behaviour::Repeats(times), Evidence::Count(claimed)) => {
            times(n) > 2 && report.counts[0].right.saturating_mul(times(n)) == claimed
        }
        (Behaviour::PrintsOneBoard, Evidence::Boards(boards)) => boards > 1 && boards == solutions && different == 1,
        (Behaviour::Stops, Evidence::Boards(1)) => report.log.is_none() && prints_boards(&RIGHT, answer, false),
        _ => false,
    };
    if fits { Some(0) } else { None }
}

fn gives_output(variant: &Variant, evidence: Evidence, report: &Report, answer: &Answer) -> bool {
    let run = || variant.run(report.size());
    let finds = |claimed: u64| {
        let (mut run, mut budget) = (run(), BUDGET);
        (0..claimed).all(|_| next_board(&mut run, &mut budget) == Some(true))
            && next_board(&mut run, &mut budget) == Some(false)
    };
    let gives_count = || report.main_count().is_none_or(|count| finds(count.claimed));
    match (evidence, &report.log) {
        (Evidence::Log(_), Some(log)) => {
            [false, true].into_iter().any(|from_right| makes_moves(run().going(from_right), log)) && gives_count()
        }
        (Evidence::Boards(boards), _) => {
            boards > 1 && boards == answer.different().len() as u64 && prints_boards(variant, answer, true)
        }
        _ => gives_count(),
    }
}

/// Runs on to the next board, and says whether there was one. `None` once the budget is spent.
fn next_board(run: &mut Run, budget: &mut usize) -> Option<bool> {
    while run.next().is_some() {
        *budget = budget.checked_sub(1)?;
        if run.has_board() {
            return Some(true);
        }
    }
    Some(false)
}

/// Whether the variant's first boards are the user's, in any order. With `then_ends`, it must have no others.
fn prints_boards(variant: &Variant, answer: &Answer, then_ends: bool) -> bool {
    let start = variant.run(answer.boards.size());
    let ways = [(Order::Rows, false), (Order::Rows, true), (Order::Columns, false), (Order::Columns, true)];
    ways.into_iter().any(|(order, from_right)| {
        let (mut run, mut budget) = (start.clone().going(from_right), BUDGET);
        let is_next_theirs =
            |_| next_board(&mut run, &mut budget) == Some(true) && answer.contains(&order.transposed(&run.board()));
        (0..answer.boards.len()).all(is_next_theirs) && (!then_ends || next_board(&mut run, &mut budget) == Some(false))
    })
}

fn makes_moves(run: Run, log: &LogReport) -> bool {
    // A list of tries does not show which of those in the last row were accepted.
    let is_shown = |&(row, _): &(u8, u8)| !log.has_tries || row < log.replay.size().last();
    let theirs = log.replay.all_placings().map(|placing| (placing.row, placing.col));
    run.map(|placing| (placing.row, placing.col)).filter(is_shown).eq(theirs.filter(is_shown))
}
