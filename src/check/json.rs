//! A verdict as `nqueens check --json` prints it, and as `check()` returns it.

use std::io;

use serde::{Serialize, Serializer};

use super::{FaultKind, Group, Verdict};

/// Once this many pairs are listed, each further board gives only its first. A board can have hundreds.
const MOST_CLASHES: usize = 1_000_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct VerdictJson<'a> {
    outcome: &'static str,
    n: u32,
    reading: &'a str,
    #[serde(serialize_with = "one_at_a_time")]
    boards: &'a Verdict,
    distinct: u64,
    missing: Option<u64>,
    patterns: Vec<String>,
    lines_left_out: &'a [u32],
    causes: Vec<CauseJson<'a>>,
    log: Option<LogJson>,
    count: Option<CountJson>,
    crash: Option<CrashJson<'a>>,
}

#[derive(Serialize)]
struct CountJson {
    claimed: u64,
    right: u64,
}

#[derive(Serialize)]
struct CrashJson<'a> {
    line: u32,
    text: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BoardJson {
    queens: Vec<String>,
    valid: bool,
    clashes: Vec<[String; 2]>,
    duplicate_of: Option<usize>,
    line: u32,
}

#[derive(Serialize)]
struct CauseJson<'a> {
    id: &'a str,
    text: &'a str,
}

#[derive(Serialize)]
struct LogJson {
    moves: usize,
    fault: Option<FaultJson>,
}

#[derive(Serialize)]
struct FaultJson {
    kind: &'static str,
    square: String,
    line: u32,
}

/// Converts each board as it is written, since there may be a million.
fn one_at_a_time<S: Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
    if let Some(list) = &verdict.long_list {
        let clashes = Vec::from_iter(list.clashes().into_iter().map(|rows| rows.map(|row| list.name(row))));
        let queens = (0..list.columns.len() as u32).map(|row| list.name(row)).collect();
        let board = BoardJson { queens, valid: clashes.is_empty(), clashes, duplicate_of: None, line: list.line };
        return serializer.collect_seq([board]);
    }
    let mut listed = 0;
    serializer.collect_seq((0..verdict.answer.boards.len()).map(|index| {
        let group = verdict.answer.group(index);
        let board = verdict.board(index);
        let most = match group {
            Group::Clashing if listed < MOST_CLASHES => usize::MAX,
            Group::Clashing => 1,
            _ => 0,
        };
        let clashes = Vec::from_iter(board.queens.clashes().take(most).map(|(a, b)| [a.to_string(), b.to_string()]));
        listed += clashes.len();
        BoardJson {
            queens: board.queens.queens().map(|queen| queen.to_string()).collect(),
            valid: matches!(group, Group::Valid | Group::Repeated),
            clashes,
            duplicate_of: board.duplicate_of,
            line: board.line,
        }
    }))
}

impl Verdict {
    /// Writes one JSON object.
    #[doc(hidden)]
    pub fn write_json(&self, writer: impl io::Write) -> io::Result<()> {
        let report = &self.report;
        let fault = report.fault().map(|fault| FaultJson {
            kind: if fault.kind == FaultKind::Attacked { "attacked" } else { "skipped" },
            square: fault.square().to_string(),
            line: fault.line,
        });
        let json = VerdictJson {
            outcome: if report.is_right() { "right" } else { "wrong" },
            n: report.n,
            reading: self.reading(),
            boards: self,
            distinct: report.distinct,
            missing: report.missing,
            patterns: self.patterns().collect(),
            lines_left_out: &report.left_out,
            causes: self.causes().map(|(id, text)| CauseJson { id, text }).collect(),
            log: report.log.as_ref().map(|log| LogJson { moves: log.replay.placings(), fault }),
            count: report.main_count().map(|count| CountJson { claimed: count.claimed, right: count.right }),
            crash: report.crash.as_ref().map(|crash| CrashJson { line: crash.line, text: &crash.message }),
        };
        Ok(serde_json::to_writer(writer, &json)?)
    }
}
