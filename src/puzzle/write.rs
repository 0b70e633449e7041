use serde::{Deserialize, Serialize};

use crate::{
    puzzle::board::{Placement, Size, file_name},
    words::Lang,
};

/// A way to write solutions down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// A drawn board with coordinates; a closing line counts the solutions
    Board,
    /// A line of O and Q for each row; a blank line between boards
    Rows,
    /// One JSON array of boards, each an array of rows such as ".Q.."
    Leetcode,
    /// Square names, a solution a line: b4 d3 a2 c1
    Squares,
    /// Each row's column from 0, a solution a line: 1 3 0 2
    Columns,
    /// FEN piece placement, a solution a line: 1Q2/3Q/Q3/2Q1
    Fen,
    /// A header, then the solution's number and a square for each row
    Csv,
}

impl Format {
    pub(crate) fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Board => tr!(lang, "Board"),
            Self::Rows => tr!(lang, "Rows"),
            Self::Leetcode => "LeetCode",
            Self::Squares => tr!(lang, "Squares"),
            Self::Columns => tr!(lang, "Columns"),
            Self::Fen => "FEN",
            Self::Csv => "CSV",
        }
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Leetcode => "json",
            Self::Csv => "csv",
            _ => "txt",
        }
    }

    /// One solution by itself.
    pub(crate) fn text_of(self, solution: &Placement) -> String {
        if self == Self::Board {
            return drawn(solution);
        }
        let mut list = ListWriter::new(self, solution.size());
        (list.opening() + &list.entry(solution) + &list.closing(false)).trim_end().to_owned()
    }
}

/// Writes a list of solutions piece by piece, so that none has to be kept.
#[derive(Debug)]
pub struct ListWriter {
    format: Format,
    size: Size,
    written: u64,
}

impl ListWriter {
    /// A writer for solutions of this size.
    pub fn new(format: Format, size: Size) -> Self {
        Self { format, size, written: 0 }
    }

    /// The bytes of a whole list of `count` solutions, without writing it.
    pub(crate) fn size_of(format: Format, size: Size, count: u64) -> u64 {
        // Every solution has each rank and file once, so entries differ in length only by their numbers.
        let sample = Placement::of(size, (0..size.get()).map(|at| size.square(at, at)));
        let after = |written| Self { format, size, written };
        let mut bytes = (after(0).opening() + &after(count).closing(false)).len() as u64;
        let mut done = 0;
        while done < count {
            let last_alike = if done == 0 { 1 } else { 10_u64.pow((done + 1).ilog10() + 1) - 1 }.min(count);
            bytes += after(done).entry(&sample).len() as u64 * (last_alike - done);
            done = last_alike;
        }
        bytes
    }

    /// The text before the first solution.
    pub fn opening(&self) -> String {
        match self.format {
            Format::Leetcode => "[".to_owned(),
            Format::Csv => {
                let ranks = (1..=self.size.get()).rev();
                let header = join(ranks.map(|rank| format!("rank {rank}")), ",");
                format!("solution,{header}\n")
            }
            _ => String::new(),
        }
    }

    /// The text of the next solution.
    pub fn entry(&mut self, solution: &Placement) -> String {
        self.written += 1;
        let number = self.written;
        let unless_first = |separator| if number == 1 { "" } else { separator };
        let queens = solution.queens();
        match self.format {
            Format::Board => format!("Solution {number}\n{}\n\n", drawn(solution)),
            Format::Rows => {
                let rows = join(rows(solution, "O", "Q", ""), "\n");
                format!("{}{rows}\n", unless_first("\n"))
            }
            Format::Leetcode => {
                let rows = join(rows(solution, ".", "Q", ""), "\",\"");
                format!("{}[\"{rows}\"]", unless_first(",\n "))
            }
            Format::Squares => format!("{solution}\n"),
            Format::Columns => join(queens.map(|queen| queen.col()), " ") + "\n",
            Format::Fen => fen(solution) + "\n",
            Format::Csv => format!("{number},{}\n", join(queens, ",")),
        }
    }

    /// The text after the last solution. `cut_short` says that the search did not run to its end.
    pub fn closing(&self, cut_short: bool) -> String {
        // Not `plural!`, since programs read this count, and it must have no thousands separators.
        match (self.format, self.written, cut_short) {
            (Format::Leetcode, ..) => "]\n".to_owned(),
            (Format::Board, 1, true) => "1 solution, and there may be more\n".to_owned(),
            (Format::Board, count, true) => format!("{count} solutions, and there may be more\n"),
            (Format::Board, 1, false) => "1 solution\n".to_owned(),
            (Format::Board, count, false) => format!("{count} solutions\n"),
            _ => String::new(),
        }
    }
}

fn join(parts: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    let parts: Vec<_> = parts.map(|part| part.to_string()).collect();
    parts.join(separator)
}

fn rows(solution: &Placement, empty: &str, queen: &str, gap: &str) -> impl Iterator<Item = String> {
    let last = solution.size().last();
    solution.queens().map(move |square| {
        let before = [empty, gap].concat().repeat(square.col().into());
        let after = [gap, empty].concat().repeat((last - square.col()).into());
        before + queen + &after
    })
}

fn drawn(solution: &Placement) -> String {
    let n = solution.size().get();
    let rank_width = n.to_string().len();
    let file_width = file_name(n - 1).len();
    let gap = " ".repeat(file_width);
    let ranks = rows(solution, "·", "♕", &gap).zip((1..=n).rev());
    let lines = join(ranks.map(|(row, rank)| format!("{rank:>rank_width$} {row}")), "\n");
    let files = join((0..n).map(|col| format!("{:file_width$}", file_name(col))), " ");
    format!("{lines}\n{:rank_width$} {files}", "")
}

fn fen(solution: &Placement) -> String {
    let gap = |squares: u8| if squares == 0 { String::new() } else { squares.to_string() };
    let last = solution.size().last();
    let ranks = solution.queens().map(|queen| format!("{}Q{}", gap(queen.col()), gap(last - queen.col())));
    join(ranks, "/")
}
