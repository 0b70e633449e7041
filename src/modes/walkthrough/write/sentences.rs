//! What is said of an attempt.

use super::{
    attempt::{Attempt, LARGE_N, Outcome, SMALL_N},
    exercise::Exercise,
    grade::{Fault, first_board, queens_in},
    positions::{self, Position},
};
use crate::{
    check::program::{Finding, Judgement, MoveFault},
    figure::narration::{Sentence, Tone},
    modes::check::program::sentences as of_program,
    words::Lang,
};

/// Of a value that is quoted back to the reader.
const MOST_QUOTED: usize = 60;

pub(super) fn verdict(attempt: Option<&Attempt>, was_passed: bool, lang: Lang) -> Sentence {
    let Some(attempt) = attempt else {
        if was_passed {
            return Sentence::new(Tone::Good, tr!(lang, "Passed"), tr!(lang, "You have passed this exercise."));
        }
        let text = tr!(lang, "Press Run. The code runs in this page, and is sent nowhere.");
        return Sentence::new(Tone::Plain, tr!(lang, "Your program"), text);
    };
    match (&attempt.result, &attempt.watching) {
        (Some(Outcome::Refused(refusal)), _) => of_program::not_run(refusal, lang),
        (Some(Outcome::Passed), _) => Sentence::new(Tone::Good, tr!(lang, "Passed"), passed(attempt, lang)),
        (Some(Outcome::Failed(fault)), Some(watching)) => failed(attempt, fault, &watching.judgement, lang),
        _ => of_program::under_way(&attempt.job, attempt.loading.is_some(), lang),
    }
}

fn passed(attempt: &Attempt, lang: Lang) -> String {
    match attempt.exercise {
        Exercise::Safe => {
            tr!(
                lang,
                "Your test is right for all {count} squares that it was asked about.",
                count = positions::all().len()
            )
        }
        Exercise::One | Exercise::All => tr!(lang, "Your answer is right for each n from 1 to {n}.", n = LARGE_N),
        Exercise::Fast => {
            let lines = tenths(attempt.lines.mean, lang);
            tr!(
                lang,
                "Your solver is right, and its work for a square does not grow with the board. Lines run for each square tried: {lines}.",
                lines
            )
        }
    }
}

fn failed(attempt: &Attempt, fault: &Fault, judgement: &Judgement, lang: Lang) -> Sentence {
    let function = attempt.exercise.function(attempt.job.language);
    let text = match fault {
        Fault::OfRun | Fault::At { answer: None, .. } => match &judgement.finding {
            Finding::Crash { line: 0, text, .. } if text.contains(function) && text.contains("not defined") => {
                tr!(lang, "The exercise calls {function}, and your code has no function of that name.", function)
            }
            Finding::Move(wrong)
                if wrong.fault == MoveFault::Rejected
                    && judgement.search.as_ref().is_some_and(|search| search.has_turned_back_by(wrong.step)) =>
            {
                let question = tr!(lang, "Was the last queen taken out of every list and set when her call returned?");
                return of_program::verdict(&attempt.job, judgement, lang).and(question, lang);
            }
            _ => return of_program::verdict(&attempt.job, judgement, lang),
        },
        Fault::At { position, answer: Some(answer), .. } => wrong_test(function, position, answer, lang),
        Fault::Returned => wrong_value(attempt, judgement, lang),
        &Fault::Slow { small, large } => tr!(
            lang,
            "It is right, but a square can take it {small} lines at n = {small_n}, and {large} at n = {large_n}. With three sets, that does not grow.",
            small = tenths(small, lang),
            large = tenths(large, lang),
            small_n = SMALL_N,
            large_n = LARGE_N
        ),
    };
    Sentence::verbatim(Tone::Bad, tr!(lang, "Not yet"), text)
}

fn wrong_test(function: &str, position: &Position, answer: &str, lang: Lang) -> String {
    let Position { cols, col } = position;
    let (call, value) = (format!("{function}({cols:?}, {}, {col})", cols.len()), quoted(answer));
    let square = position.square().numbered(0);
    match position.attacker() {
        _ if answer.starts_with(['"', '\'']) => {
            tr!(lang, "{call} returns the text {value}. Leave out the quotes.", call, value)
        }
        Some(queen) => tr!(
            lang,
            "{call} returns {value}, but the queen on {queen} attacks {square}.",
            call,
            value,
            queen = queen.numbered(0),
            square
        ),
        None => tr!(lang, "{call} returns {value}, but no queen attacks {square}.", call, value, square),
    }
}

fn wrong_value(attempt: &Attempt, judgement: &Judgement, lang: Lang) -> String {
    let (size, returned) = (attempt.size(), judgement.returned.as_deref());
    let call = format!("{}({size})", attempt.exercise.function(attempt.job.language));
    let mut fact = match returned {
        Some(value) => tr!(lang, "{call} returns {value}.", call, value = quoted(value)),
        None => tr!(lang, "{call} returns nothing.", call),
    };
    let has_clash = returned.is_some_and(|value| queens_in(value, size).is_some());
    let advice = match attempt.exercise {
        _ if !size.has_solution() => tr!(lang, "That board has no solution.").to_owned(),
        _ if size.get() > LARGE_N => {
            tr!(lang, "It was asked for a larger board, since it ran too few lines to be a search.").to_owned()
        }
        Exercise::One if has_clash => tr!(lang, "Two of those queens attack each other.").to_owned(),
        Exercise::One => {
            tr!(lang, "It should return a list of {size} columns, each from 0 to {last}.", size, last = size.last())
        }
        _ => {
            if let Some(boards) = judgement.answer.as_ref().and_then(|report| report.boards_sentence(lang))
                && judgement.finding == Finding::Answer
            {
                fact = lang.in_turn(&fact, &boards);
            }
            let board = first_board(size).replace(',', ", ");
            tr!(
                lang,
                "It should return a list of every board, each with {size} texts of {size} signs, such as [{board}].",
                size,
                board
            )
        }
    };
    lang.in_turn(&fact, &advice)
}

fn quoted(value: &str) -> String {
    let value = Vec::from_iter(value.split_whitespace()).join(" ");
    if value.len() <= MOST_QUOTED {
        return value;
    }
    format!("{}…", &value[..value.floor_char_boundary(MOST_QUOTED)])
}

fn tenths(number: f64, lang: Lang) -> String {
    let count = (number * 10.0).round() as u64;
    if count.is_multiple_of(10) {
        return lang.grouped(count / 10);
    }
    lang.tenths(count)
}
