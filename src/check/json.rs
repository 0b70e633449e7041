//! A verdict as `nqueens check --json` prints it, and as `check()` returns it.

use std::io;

use serde::{Serialize, Serializer};

use super::{FaultKind, Group, Subject, Verdict};

/// Once this many pairs are listed, each further board gives only its first. A board can have hundreds.
const MOST_CLASHES: usize = 1_000_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct VerdictJson<'a> {
    n: usize,
    reading: &'a str,
    #[serde(serialize_with = "one_at_a_time")]
    boards: &'a Verdict,
    distinct: u64,
    missing: Option<u64>,
    patterns: Vec<String>,
    lines_left_out: &'a [u32],
    causes: Vec<CauseJson<'a>>,
    log: Option<LogJson>,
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
    if let Subject::LongList(list) = &verdict.subject {
        return serializer.collect_seq([BoardJson {
            queens: (0..list.columns.len() as u32).map(|row| list.name(row)).collect(),
            valid: list.first_clashes.is_empty(),
            clashes: list.first_clashes.iter().map(|rows| rows.map(|row| list.name(row))).collect(),
            duplicate_of: None,
            line: list.line,
        }]);
    }
    let mut listed = 0;
    serializer.collect_seq(verdict.judged.iter().enumerate().map(|(index, &(group, _))| {
        let board = verdict.board(index);
        let most = match group {
            Group::Clashing if listed < MOST_CLASHES => usize::MAX,
            group => (group == Group::Clashing).into(),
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
        let json = VerdictJson {
            n: match &self.subject {
                Subject::LongList(list) => list.columns.len(),
                _ => self.boards.size().get().into(),
            },
            reading: &self.reading,
            boards: self,
            distinct: self.distinct,
            missing: self.missing,
            patterns: self.patterns().chain(self.crash.clone()).collect(),
            lines_left_out: &self.left_out,
            causes: self.causes().map(|(id, text)| CauseJson { id, text }).collect(),
            log: match &self.subject {
                Subject::Log { replay, fault, .. } => Some(LogJson {
                    moves: replay.placings(),
                    fault: fault.as_ref().map(|fault| FaultJson {
                        kind: if fault.kind == FaultKind::Attacked { "attacked" } else { "skipped" },
                        square: fault.square().to_string(),
                        line: fault.line,
                    }),
                }),
                _ => None,
            },
        };
        Ok(serde_json::to_writer(writer, &json)?)
    }
}
