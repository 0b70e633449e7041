//! What is said of a run: one headline, and the evidence under it.

use super::{
    drafts::MOST_SOURCE_BYTES,
    run::{Job, MOST_LINES, MOST_OUTPUT, Refusal, Run},
    watching::Watching,
};
use crate::{
    check::program::{Coding, Doubt, Finding, Judgement, MoveFault, ReadSearch, Start, WrongMove},
    check::{Report, ShownGroup},
    figure::narration::{Sentence, Tone},
    figure::settings::Input,
    puzzle::board::{Order, Size, Square},
    words::Lang,
};

pub(super) fn of_state(
    run: Option<&Run>,
    watching: Option<&Watching>,
    has_code: bool,
    is_stale: bool,
    lang: Lang,
) -> Sentence {
    let plain = |heading, text: &str| Sentence::new(Tone::Plain, heading, text);
    let Some(run) = run else {
        if has_code {
            return plain(
                tr!(lang, "Your program"),
                tr!(lang, "Press Run. The code runs in this page, and is sent nowhere."),
            );
        }
        let text = tr!(lang, "Paste your solver as it is, and press Run. It runs in this page, and is sent nowhere.");
        return plain(tr!(lang, "Your program"), text);
    };
    match (&run.refusal, watching) {
        (Some(refusal), _) => not_run(refusal, lang),
        (_, None) => under_way(&run.first().job, run.loading.is_some(), lang),
        _ if is_stale => plain(tr!(lang, "Changed"), tr!(lang, "The code has changed. Run it again.")),
        (_, Some(watching)) if watching.is_at_verdict() => {
            verdict(&run.cases[watching.case].job, &watching.judgement, lang)
        }
        (_, Some(watching)) => of_moment(watching, lang),
    }
}

pub(crate) fn not_run(refusal: &Refusal, lang: Lang) -> Sentence {
    Sentence::verbatim(Tone::Bad, tr!(lang, "Not run"), refused(refusal, lang))
}

pub(crate) fn under_way(job: &Job, is_loading: bool, lang: Lang) -> Sentence {
    if is_loading && job.language == Input::Python {
        let text = tr!(lang, "Python is starting. The first time, that takes a download of 6 MB.");
        return Sentence::new(Tone::Plain, tr!(lang, "Starting"), text);
    }
    Sentence::new(Tone::Plain, tr!(lang, "Running"), tr!(lang, "Your program is running."))
}

fn of_moment(watching: &Watching, lang: Lang) -> Sentence {
    let base = watching.judgement.search.as_ref().map_or(0, ReadSearch::base);
    match (watching.players.sentence(base, lang), watching.line()) {
        (Some(sentence), _) if watching.is_at_step() => sentence,
        (_, Some(line)) => {
            Sentence::new(Tone::Plain, tr!(lang, "Next line"), tr!(lang, "Line {line} runs next.", line))
        }
        (_, None) => Sentence::new(Tone::Plain, tr!(lang, "Your program"), tr!(lang, "No line has run yet.")),
    }
}

pub(crate) fn refused(refusal: &Refusal, lang: Lang) -> String {
    match refusal {
        Refusal::TooLong => {
            tr!(lang, "The code is longer than the limit of {limit} bytes.", limit = MOST_SOURCE_BYTES as u64)
        }
        Refusal::NoPython => tr!(
            lang,
            "This copy of N-Queens has no Python. Its author can add the folder “python”. JavaScript and pasted output work without it."
        )
        .to_owned(),
        Refusal::NoSandbox => tr!(
            lang,
            "This page or browser does not allow the sandbox that keeps a program apart, so nothing is run. You can paste its output instead."
        )
        .to_owned(),
        Refusal::NotLoaded(cause) => tr!(lang, "What runs your program could not be loaded: {cause}.", cause),
        Refusal::NotJudged(cause) => tr!(lang, "Nothing was checked, because {cause}.", cause = cause.in_words(lang)),
    }
}

pub(crate) fn verdict(job: &Job, judgement: &Judgement, lang: Lang) -> Sentence {
    let n = judgement.n.unwrap_or(job.n);
    let is_search_right = judgement.search.as_ref().is_some_and(|search| search.is_right);
    let (tone, heading, text) = match &judgement.finding {
        // With no queen on the board, only something left from an earlier call can bar a square.
        Finding::Move(wrong)
            if wrong.fault == MoveFault::Rejected && wrong.above.unpacked().is_empty() && !job.earlier.is_empty() =>
        {
            return wrong_move(wrong, judgement, lang).and(called_before(lang), lang);
        }
        Finding::Move(wrong) => return wrong_move(wrong, judgement, lang),
        Finding::Right if judgement.answer.is_none() && judgement.size().is_some_and(Size::has_solution) => {
            (Tone::Good, tr!(lang, "Right"), tr!(lang, "Your search is right at n = {n}.", n))
        }
        Finding::OffBoard => {
            let text =
                tr!(lang, "At n = {n}, your answer has a column 0 and a column {n}. A loop goes one too far.", n);
            (Tone::Bad, tr!(lang, "Wrong answer"), text)
        }
        Finding::Right if judgement.n.is_none() => {
            (Tone::Solved, tr!(lang, "Right"), tr!(lang, "Your program is right.").to_owned())
        }
        Finding::Right => (Tone::Solved, tr!(lang, "Right"), tr!(lang, "Your program is right at n = {n}.", n)),
        Finding::Declined => {
            (Tone::Plain, tr!(lang, "Declined"), tr!(lang, "Your program does not try n = {n}. That is no fault.", n))
        }
        Finding::Answer if is_search_right => (
            Tone::Bad,
            tr!(lang, "Wrong answer"),
            tr!(lang, "At n = {n}, your search is right and your answer is not.", n),
        ),
        Finding::Answer => {
            (Tone::Bad, tr!(lang, "Wrong answer"), tr!(lang, "At n = {n}, your program’s answer is wrong.", n))
        }
        Finding::LeftOver => {
            let text = tr!(lang, "At n = {n}, your answer still has the boards of an earlier call.", n);
            (Tone::Bad, tr!(lang, "Wrong answer"), text)
        }
        Finding::Crash { line: 0, text, .. } => {
            (Tone::Bad, tr!(lang, "Crashed"), tr!(lang, "Your program crashed: {message}.", message = text))
        }
        Finding::Crash { line, text, .. } if judgement.lines.is_empty() => {
            (Tone::Bad, tr!(lang, "Crashed"), tr!(lang, "Line {line} cannot be read. {text}", line = *line, text))
        }
        Finding::Crash { line, text, .. } => (
            Tone::Bad,
            tr!(lang, "Crashed"),
            tr!(lang, "Your program crashed on line {line}. {text}", line = *line, text),
        ),
        &Finding::Endless { first, last } if first == last => {
            let text = tr!(lang, "Your program never ends: it stays on line {first}, and nothing changes.", first);
            (Tone::Bad, tr!(lang, "Never ends"), text)
        }
        &Finding::Endless { first, last } => {
            let text = tr!(lang, "Your program never ends: it goes round lines {first} to {last}.", first, last);
            (Tone::Bad, tr!(lang, "Never ends"), text)
        }
        Finding::Unknown(doubt) => (Tone::Plain, tr!(lang, "No verdict"), doubted(doubt, job, lang)),
    };
    Sentence::verbatim(tone, heading, text)
}

fn called_before(lang: Lang) -> &'static str {
    tr!(lang, "It has been called before, as a judge would, so look for a variable that is not reset.")
}

fn wrong_move(wrong: &WrongMove, judgement: &Judgement, lang: Lang) -> Sentence {
    let base = judgement.search.as_ref().map_or(0, ReadSearch::base);
    let bold = |square: Square| format!("*{}*", square.numbered(base));
    let (line, square) = (judgement.line_at(wrong.position).unwrap_or(1), bold(wrong.square()));
    let text = match (wrong.fault, wrong.above.unpacked().attackers(wrong.square()).next().map(bold)) {
        (MoveFault::Attacked, Some(other)) => {
            tr!(
                lang,
                "Line {line} accepts {square}, but the queen on {other} attacks that square.",
                line,
                square,
                other
            )
        }
        (MoveFault::Attacked, None) => {
            tr!(lang, "Line {line} accepts {square}, but a queen stands there.", line, square)
        }
        (MoveFault::Rejected, _) => {
            tr!(lang, "Line {line} passes over {square}, but no queen attacks that square.", line, square)
        }
        (MoveFault::Untried, _) => {
            tr!(
                lang,
                "Line {line} turns back before {square} is tried, but no queen attacks that square.",
                line,
                square
            )
        }
    };
    Sentence::new(Tone::Bad, tr!(lang, "First wrong move"), text)
}

fn doubted(doubt: &Doubt, job: &Job, lang: Lang) -> String {
    let text = match doubt {
        Doubt::NotStarted => {
            let call = if job.language == Input::Python { "print(solve(6))" } else { "console.log(solve(6))" };
            return tr!(
                lang,
                "Nothing in your program starts it. Add a last line that calls it, such as {call}.",
                call
            );
        }
        Doubt::Unsupported(text) => return tr!(lang, "Your program needs something that is not here. {text}", text),
        Doubt::Time => {
            let limit = lang.duration(job.seconds);
            return tr!(
                lang,
                "Your program was still running after {limit}. It may be slow, or it may never end.",
                limit
            );
        }
        Doubt::Output => {
            return tr!(
                lang,
                "Your program printed more than the limit of {limit} characters.",
                limit = u64::from(MOST_OUTPUT)
            );
        }
        Doubt::Unreadable(_) => tr!(lang, "What your program reports could not be read for sure."),
        Doubt::Input => tr!(lang, "Your program asks for more input than n. Write the rest into the code."),
        Doubt::Stopped => tr!(lang, "You stopped your program. What ran until then is shown."),
        Doubt::Died => {
            tr!(lang, "Your program brought the interpreter down, as very deep recursion or a lack of memory can.")
        }
        Doubt::NoAnswer => tr!(lang, "Your program reports no boards and no count. Have it print or return them."),
        Doubt::NoSize => tr!(lang, "The run does not show the size of the board. Keep it in a variable named n."),
        Doubt::Unlucky => {
            tr!(lang, "Your program draws random numbers, and found no solution this time. Run it again.")
        }
        Doubt::SomeOnly => {
            tr!(lang, "Your program’s boards are solutions, but not all of them. That is right only if you meant it.")
        }
    };
    text.to_owned()
}

/// What the verdict rests on.
pub(crate) fn evidence(run: &Run, watching: &Watching, lang: Lang) -> String {
    let (case, judgement) = (&run.cases[watching.case], &watching.judgement);
    let is_right_at_first = run.first().finding() == Some(&Finding::Right);
    let mut facts = Vec::new();
    match (&judgement.finding, &judgement.answer) {
        (Finding::Unknown(Doubt::Unreadable(reason)), _) => {
            if judgement.search.as_ref().is_some_and(|search| search.is_right) {
                facts.push(tr!(lang, "Its search is right.").to_owned());
            }
            if !reason.calls_for_size() {
                facts.push(tr!(lang, "In its output, {reason}.", reason = reason.in_words(lang)));
            }
        }
        (Finding::Right | Finding::Move(_) | Finding::Answer | Finding::Unknown(Doubt::SomeOnly), Some(report)) => {
            facts.extend(report.boards_sentence(lang));
            if judgement.finding == Finding::Right
                && report.distinct == 1
                && report.main_count().is_none()
                && let Some(count @ 1..) = report.missing
            {
                facts.push(plural!(
                    lang,
                    count,
                    "If it is meant to find them all, {count} more is missing.",
                    "If it is meant to find them all, {count} more are missing."
                ));
            }
            let are_alike =
                |shown: &ShownGroup| shown.count > 1 && shown.boards.iter().all(|board| board.first_alike.0 == 1);
            if judgement.finding == Finding::Answer && report.groups.first().is_some_and(are_alike) {
                facts.push(
                    tr!(lang, "They are all alike, so it may be storing its working board, and not a copy.").to_owned(),
                );
            }
            if let Some(count) = report.wrong_counts().find(|count| count.claimed == 0) {
                let (right, n) = (count.right, count.n);
                facts.push(tr!(lang, "Your program reports no solution, but the {n}×{n} board has {right}.", n, right));
            } else if let Some(count) = report.main_count() {
                let (claimed, right, n) = (count.claimed, count.right, count.n);
                facts.push(plural!(
                    lang,
                    right,
                    "Your program answers {claimed}. The {n}×{n} board has {right} solution.",
                    "Your program answers {claimed}. The {n}×{n} board has {right} solutions.",
                    claimed,
                    n
                ));
            }
        }
        (Finding::Right | Finding::Move(_), None) => {
            facts.push(
                tr!(lang, "It returns or prints no answer that can be read, so only its search is judged.").to_owned(),
            );
        }
        _ => {}
    }
    let has_too_many = judgement.answer.iter().flat_map(Report::wrong_counts).any(|count| count.claimed > count.right);
    let may_carry_over = judgement.finding == Finding::LeftOver || judgement.finding == Finding::Answer && has_too_many;
    if may_carry_over && !case.job.earlier.is_empty() && is_right_at_first {
        facts.push(called_before(lang).to_owned());
    }
    if judgement.is_cut {
        facts.push(tr!(lang, "Only its first {limit} lines can be played.", limit = u64::from(MOST_LINES)));
    }
    facts.into_iter().reduce(|all, next| lang.in_turn(&all, &next)).unwrap_or_default()
}

/// How the program was started and its search was read. Code stands between backticks.
pub(crate) fn reading(judgement: &Judgement, lang: Lang) -> String {
    let search = match &judgement.search {
        Some(search) => {
            let (function, name, counted) = (&search.function, &search.column.name, coding(search.column.coding, lang));
            if search.order() == Order::Rows {
                tr!(lang, "`{function}` fills rows; `{name}` is the column, {counted}.", function, name, counted)
            } else {
                tr!(lang, "`{function}` fills columns; `{name}` is the row, {counted}.", function, name, counted)
            }
        }
        None => {
            tr!(lang, "No recursive search could be read. Step by line, and put a variable on the board.").to_owned()
        }
    };
    match &judgement.start {
        Start::Called(call) => lang.in_turn(&tr!(lang, "It is started as `{call}`.", call), &search),
        _ => search,
    }
}

pub(crate) fn coding(coding: Coding, lang: Lang) -> &'static str {
    match coding {
        Coding::FromZero => tr!(lang, "from 0"),
        Coding::FromOne => tr!(lang, "from 1"),
        Coding::Bit => tr!(lang, "as a bit"),
    }
}
