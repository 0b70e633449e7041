//! A verdict as `nqueens check --json` prints it, and as `check()` returns it.

use std::io;

use serde::{Serialize, Serializer};

use super::{CheckedBoard, Group, Verdict};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct VerdictJson<'a> {
    n: u8,
    reading: &'a str,
    #[serde(serialize_with = "one_at_a_time")]
    boards: &'a [CheckedBoard],
    distinct: u64,
    missing: Option<u64>,
    patterns: Vec<String>,
    lines_left_out: &'a [u32],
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

/// Converts each board as it is written, since there may be a million.
fn one_at_a_time<S: Serializer>(boards: &[CheckedBoard], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(boards.iter().map(|board| {
        let (queens, clashes) = (board.queens.queens(), board.queens.clashes());
        BoardJson {
            queens: queens.map(|queen| queen.to_string()).collect(),
            valid: matches!(board.group, Group::Valid | Group::Repeated),
            clashes: clashes.map(|(a, b)| [a.to_string(), b.to_string()]).collect(),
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
            n: self.size.get(),
            reading: &self.reading,
            boards: &self.boards,
            distinct: self.distinct,
            missing: self.missing,
            patterns: self.patterns().collect(),
            lines_left_out: &self.left_out,
        };
        Ok(serde_json::to_writer(writer, &json)?)
    }
}
