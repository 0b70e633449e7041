//! How well one known bug explains an output. Each run stops at its first mismatch.

use super::{
    catalogue::{Behaviour, Bug},
    variant::{Run, Variant},
};
use crate::{
    board::Order,
    check::{Fault, FaultKind, Group, Replay, Subject, Verdict, judge::Seen},
};

/// The most placings of one run. That is enough for every bug at n = 8.
const BUDGET: usize = 2_000_000;
/// The most boards that a guess is tested on.
const MOST_TESTED: usize = 2000;

/// From the weakest to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Its test lets every wrong board through.
    Allows,
    /// Its output begins with this many of the user's boards or placings, a wrong one among them.
    Begins(u64),
    Exact,
}

/// A run used up its budget.
pub(super) struct TooLong;

/// The best fit of any of the bug's variants, and that variant's index.
pub(super) fn of(bug: &Bug, verdict: &Verdict, seen: &Seen) -> Result<Option<(Fit, usize)>, TooLong> {
    let (size, printed) = (verdict.boards.size(), verdict.boards.len() as u64);
    let right = match verdict.subject {
        Subject::Count { right, .. } => Some(right),
        _ => verdict.missing.map(|missing| missing + verdict.distinct),
    };
    let fit = match (&bug.behaviour, &verdict.subject) {
        (Behaviour::Searches(variants), _) => {
            let fits =
                variants.iter().map(|variant| of_search(variant, verdict, seen)).collect::<Result<Vec<_>, _>>()?;
            return Ok(fits
                .into_iter()
                .enumerate()
                .rev()
                .filter_map(|(index, fit)| Some((fit?, index)))
                .max_by_key(|&(fit, _)| fit));
        }
        (_, Subject::Log { fault: Some(_), .. }) => None,
        (Behaviour::Prints(boards), &Subject::Count { claimed, right }) => {
            (boards(right, size.get()) == claimed).then_some(Fit::Exact)
        }
        (Behaviour::Prints(boards), _) => {
            let wanted = right.map(|right| (boards(right, size.get()), right));
            let are_solutions = verdict.distinct == seen.len() as u64;
            (are_solutions
                && wanted.is_some_and(|(boards, right)| (printed, verdict.distinct) == (boards, right.min(boards))))
            .then_some(Fit::Exact)
        }
        (Behaviour::PrintsOneBoard, _) => {
            (printed > 1 && seen.len() == 1).then_some(if right == Some(printed) { Fit::Exact } else { Fit::Allows })
        }
    };
    Ok(fit.map(|fit| (fit, 0)))
}

fn of_search(variant: &Variant, verdict: &Verdict, seen: &Seen) -> Result<Option<Fit>, TooLong> {
    let start = variant.run(verdict.boards.size());
    let run = |is_right_to_left| start.clone().going(is_right_to_left);
    match &verdict.subject {
        &Subject::Count { claimed, .. } => {
            let (mut run, mut budget, mut found) = (run(false), BUDGET, 0);
            while found <= claimed && next_board(&mut run, &mut budget)? {
                found += 1;
            }
            Ok((found == claimed).then_some(Fit::Exact))
        }
        Subject::Log { replay, fault, has_tries } => Ok(fault.as_ref().and_then(|fault| {
            let in_turn = [false, true]
                .into_iter()
                .filter_map(|is_right_to_left| of_log(run(is_right_to_left), replay, fault, *has_tries))
                .max();
            let mut boards =
                (1..=replay.placings()).take(MOST_TESTED).map(|index| replay.order().transposed(&replay.board(index)));
            in_turn.or((fault.kind == FaultKind::Attacked && boards.all(|board| variant.allows(&board)))
                .then_some(Fit::Allows))
        })),
        _ => {
            let wrong = Vec::from_iter(
                verdict.members(Group::Clashing).take(MOST_TESTED).map(|index| verdict.boards.get(index)),
            );
            let mut best = None;
            for order in [Order::Rows, Order::Columns] {
                for is_right_to_left in [false, true] {
                    if best < Some(Fit::Exact) {
                        best = best.max(of_boards(run(is_right_to_left), order, verdict, seen)?);
                    }
                }
                // One wrong board is no pattern.
                if seen.len() > 1
                    && wrong.len() > 1
                    && wrong.iter().all(|board| variant.allows(&order.transposed(board)))
                {
                    best = best.max(Some(Fit::Allows));
                }
            }
            Ok(best)
        }
    }
}

/// Runs on to the next board, and says whether there was one.
fn next_board(run: &mut Run, budget: &mut usize) -> Result<bool, TooLong> {
    for placing in run {
        *budget = budget.checked_sub(1).ok_or(TooLong)?;
        if placing.is_board {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The user's boards may come in any order.
fn of_boards(mut run: Run, order: Order, verdict: &Verdict, seen: &Seen) -> Result<Option<Fit>, TooLong> {
    if seen.len() < verdict.boards.len() {
        return Ok(None);
    }
    let mut budget = BUDGET;
    for _ in 0..seen.len() {
        if !next_board(&mut run, &mut budget)? || !seen.contains_key(&order.transposed(&run.board()).into()) {
            return Ok(None);
        }
    }
    Ok(match next_board(&mut run, &mut budget)? {
        false => Some(Fit::Exact),
        true => (verdict.distinct < seen.len() as u64).then_some(Fit::Begins(seen.len() as u64)),
    })
}

fn of_log(run: Run, replay: &Replay, fault: &Fault, has_tries: bool) -> Option<Fit> {
    // A list of tries does not show which of those in the last row were accepted.
    let is_shown = |depth: u8| !has_tries || depth < replay.size().last();
    let mut ours = run.filter(|placing| is_shown(placing.depth)).map(|placing| (placing.depth, placing.nth));
    let parting =
        replay.moves().position(|theirs| is_shown(theirs.depth) && ours.next() != Some((theirs.depth, theirs.nth)));
    match parting.unwrap_or(replay.placings()) {
        _ if parting.is_none() && ours.next().is_none() => Some(Fit::Exact),
        shared => {
            // That a square is skipped shows only in the placing after it.
            let shown_at = fault.step + u64::from(fault.kind != FaultKind::Attacked);
            (replay.placed_at(shared) >= shown_at).then_some(Fit::Begins(shared as u64))
        }
    }
}
