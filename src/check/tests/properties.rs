use proptest::prelude::*;

use super::{solvers::*, *};
use crate::{
    puzzle::timeline::{Event, Goal, Timeline},
    testing::seeded,
};

/// Whether what the program prints shows it to be wrong, by a plain comparison with a right solver.
fn is_plainly_wrong(program: &Program) -> bool {
    let sorted = |mut queens: Queens| {
        queens.sort();
        queens
    };
    let right = Solver::plain(program.solver.n).answer();
    let answer = Vec::from_iter(program.solver.answer().into_iter().map(sorted));
    let has_bad_board =
        answer.iter().enumerate().any(|(nth, board)| !right.contains(board) || answer[..nth].contains(board));
    let has_bad_total = answer.len() != right.len() || program.solver.mistake == Some(Mistake::Miscounts);
    matches!(program.solver.mistake, Some(Mistake::Crashes(_)))
        || program.boards.is_some() && (has_bad_board || answer.is_empty())
        // One board, and "1 solution", is what a program prints that stops at the first.
        || program.total.is_some() && has_bad_total && (answer.len() != 1 || program.boards.or(program.moves).is_none())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_right_solver_is_never_called_wrong(program in programs(), gives_n: bool) {
        let (text, n) = (program.output(), program.solver.n as u8);
        let has_answer = program.boards.or(program.total).is_some();
        match judged(&text, gives_n.then_some(n)) {
            Ok(verdict) => prop_assert!(verdict.is_fine() && verdict.report.n == u32::from(n), "{}\n{text:.1500}", verdict.to_text()),
            // It may ask for n, and for the answer of a search that tests only full boards.
            Err(CheckError(reason)) => {
                let may_ask = !gives_n && program.boards.is_none() && reason.calls_for_size()
                    || !has_answer && program.solver.method == Method::Permutations;
                prop_assert!(may_ask, "{reason:?}\n{text:.1500}");
            }
        }
    }

    #[test]
    fn a_wrong_answer_is_never_called_right(mut program in programs(), mistake in mistakes(), gives_n: bool) {
        program.solver.mistake = Some(mistake);
        let (text, n) = (program.output(), program.solver.n as u8);
        if is_plainly_wrong(&program) && let Ok(verdict) = judged(&text, gives_n.then_some(n)) {
            prop_assert!(!verdict.is_fine(), "{}\n{text:.1500}", verdict.to_text());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_log_alone_shows_the_square_that_loses_a_solution(columns in Just(Vec::from_iter(0..6)).prop_shuffle(), style in 0..MOVE_STYLES.len(), solution in 0..4_usize) {
        let (row, col) = Solver::plain(6).answer()[solution][1];
        let solver = Solver { columns, mistake: Some(Mistake::Shuns(row, col)), ..Solver::plain(6) };
        let verdict = at_size(&solver.log(MOVE_STYLES[style]), 6);
        let (log, fault) = (verdict.report.log.as_ref().unwrap(), verdict.report.fault());
        // In the last branch, it looks like a log that is cut short.
        prop_assume!(solver.columns[5] != Solver::plain(6).answer()[solution][0].1);
        let (line, nth) = log.replay.order().locate(fault.unwrap().square());
        prop_assert_eq!((fault.unwrap().kind, usize::from(line.index), usize::from(nth)), (FaultKind::Skipped, row, col));
    }

    #[test]
    fn a_replay_has_the_boards_of_the_log_at_every_step(columns in Just(Vec::from_iter(0..5)).prop_shuffle(), is_fewest_first: bool) {
        let method = if is_fewest_first { Method::FewestFirst } else { Method::Backtracking };
        let solver = Solver { columns, method, ..Solver::plain(5) };
        let replay = at_size(&solver.log(PLACINGS), 5).report.log.unwrap().replay;
        let mut recording = replay.recording();
        let moves = solver.events().into_iter().filter(|(said, _)| matches!(said, Said::Place | Said::Remove));
        for (step, (said, mut queens)) in (1..=replay.last_step()).zip(moves) {
            queens.pop_if(|_| said == Said::Remove);
            queens.sort();
            recording.run_to(Goal::Step(step));
            let board = recording.moment().queens();
            prop_assert_eq!(Vec::from_iter(board.queens().map(|queen| (queen.row().into(), queen.col().into()))), queens);
        }
        prop_assert!(recording.is_finished());
    }

    #[test]
    fn a_replay_keeps_the_tries_that_a_log_shows(columns in Just(Vec::from_iter(0..6)).prop_shuffle(), style in 3..=4_usize, calls in 1..=2_usize) {
        let solver = Solver { columns, ..Solver::plain(6) };
        let mut recording = at_size(&solver.log(MOVE_STYLES[style]).repeat(calls), 6).report.log.unwrap().replay.recording();
        for (_, mut queens) in solver.events().into_iter().filter(|(said, _)| *said == Said::Try) {
            let tried = recording.stats().tried;
            while recording.stats().tried == tried && !recording.is_finished() {
                recording.run_to(Goal::Step(recording.position() + 1));
            }
            // A log whose last placing is a solution leaves it on the board.
            if recording.stats().tried == tried && recording.moment().is_solution {
                break;
            }
            let (moment, (row, col)) = (recording.moment(), queens.pop().unwrap());
            let square = moment.size().square(row as u8, col as u8);
            let is_safe = queens.iter().all(|&(r, c)| c != col && r.abs_diff(row) != c.abs_diff(col));
            prop_assert_eq!(moment.event, if is_safe { Event::Place(square) } else { Event::Reject(square) });
            prop_assert_eq!(moment.placed.len(), queens.len() + usize::from(is_safe));
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_text_causes_a_panic(
        text in r#"(((place|try|undo|row|) ?[0-3] (col )?[0-4]|\[([0-4], |-1, |\[\], |\([0-2], [0-3]\), ){0,5}\]|(n = |Total: |Step )?[0-9]{1,3}( solutions| queens)?|[Q.E]{1,4}|[0-3] ?[0-9]|[0-9 ]{0,9}|IndexError|\PC)\n){0,12}"#,
        n in prop::option::of(1..7_u8),
        base in prop::option::of(0..2_u8),
    ) {
        let orientation = Orientation { base, ..Orientation::default() };
        if let Ok(verdict) = check_with(text, CheckOptions { orientation, n, needs_all: true }) {
            prop_assert!(n.is_none_or(|n| verdict.report.n == u32::from(n)) && !verdict.to_text().is_empty());
            if let Some(LogReport { replay, .. }) = verdict.report.log {
                let mut recording = replay.recording();
                recording.run_to(Goal::END);
                prop_assert_eq!((recording.position(), recording.stats().solutions), (replay.last_step(), replay.reached()));
            }
        }
    }
}
