//! The algorithm as a program, and where in that program a search is.

mod state;
mod syntax;
#[cfg(test)]
mod tests;

pub(crate) use state::{Call, Cell, Clause, Doing, Hit, Strip, call_stack, strips};
pub(crate) use syntax::{Token, tokens};

use crate::{
    figure::drawing::numbers::Difference,
    puzzle::board::{Order, Size},
    puzzle::methods::Pick,
    puzzle::timeline::{Event, Moment},
    words::{
        Lang,
        keyword::{Keyword, keywords},
    },
};

keywords! {
    /// The programming language of a listing.
    enum Language {
        Pseudocode = "pseudocode",
        Python = "python",
        JavaScript = "javascript",
        Java = "java",
        Cpp = "cpp",
        CSharp = "csharp",
        Rust = "rust",
    }
}

keywords! {
    /// How a listing knows that a square is safe.
    enum Test {
        Scan = "scan",
        Sets = "sets",
        Bits = "bits",
        Counts = "counts",
    }
}

/// A whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) language: Language,
    pub(crate) test: Test,
    pub(crate) order: Order,
    pub(crate) difference: Difference,
    pub(crate) size: Size,
    /// Only in a program of forward checking.
    pub(crate) pick: Option<Pick>,
}

/// One line of a listing, and the marks that end it in its source file.
pub(crate) struct CodeLine {
    pub(crate) code: String,
    marks: &'static str,
}

impl CodeLine {
    pub(crate) fn has(&self, mark: &str) -> bool {
        self.marks.split(" @").any(|own| own == mark)
    }
}

/// What a source says for row order, and what it says for column order. The first phrase that matches is taken,
/// so the ones that stay as they are come before their parts.
const SWAPS: &[(&str, &str)] = &[
    ("row + col", "row + col"),
    ("[row][col]", "[row][col]"),
    ("[row, col]", "[row, col]"),
    ("[r][c]", "[r][c]"),
    ("[r, c]", "[r, c]"),
    ("from the left", "from the top"),
    ("this row", "this column"),
    ("every row", "every column"),
    ("row's", "column's"),
    ("column", "row"),
    ("cols", "rows"),
    ("col", "row"),
    ("row", "col"),
    ("right", "down"),
    ("left", "up"),
    ("dr", "dc"),
    ("dc", "dr"),
    ("r", "c"),
    ("c", "r"),
];

impl Listing {
    /// Forward checking is written in two languages. Its variable is a grid, and is laid out as the counts are.
    pub(crate) fn looking_ahead(self, pick: Pick) -> Self {
        let language = if self.language == Language::Pseudocode { self.language } else { Language::Python };
        Self { language, test: Test::Counts, pick: Some(pick), ..self }
    }

    pub(crate) fn lines(self, lang: Lang) -> Vec<CodeLine> {
        let line = |source: &'static str| {
            let (code, marks) = source.split_once(" @").unwrap_or((source, ""));
            CodeLine { code: self.substituted(code, lang), marks }
        };
        let is_for_other_pick =
            |line: &CodeLine| Pick::all().any(|pick| line.has(pick.word()) && self.pick != Some(pick));
        self.source().lines().map(line).filter(|line| !is_for_other_pick(line)).collect()
    }

    /// Those from the head of `solve` to its last undoing.
    pub(crate) fn running_lines(self, lang: Lang) -> Vec<CodeLine> {
        let mut lines = Vec::from_iter(self.lines(lang).into_iter().skip_while(|line| !line.has("start")));
        lines.truncate(lines.iter().position(|line| line.has("end")).map_or(0, |end| end + 1));
        lines
    }

    pub(crate) fn text(self, lang: Lang) -> String {
        self.lines(lang).into_iter().map(|line| line.code + "\n").collect()
    }

    /// The mark of the lines that took the search's last step.
    pub(crate) fn current_mark(self, moment: &Moment) -> &'static str {
        match moment.event {
            Event::Reject(_)
                if self.test == Test::Sets
                    && let Some(hit) = Hit::of(moment) =>
            {
                match hit.clause {
                    Clause::Straight => "straight",
                    Clause::Sum => "sum",
                    Clause::Difference => "difference",
                }
            }
            Event::Reject(_) => "reject",
            Event::Place(_) if self.pick.is_some() && moment.dead_line.is_some() => "reject",
            Event::Place(_) => "place",
            Event::Solution => "solution",
            Event::Remove(..) => "remove",
            _ => "start",
        }
    }

    /// The marks of the call or the return that belongs to the search's last step.
    pub(crate) fn flow_marks(moment: &Moment) -> &'static [&'static str] {
        match moment.event {
            // Looking ahead, it makes no call at a dead end.
            Event::Place(_) if moment.domains.is_some() && moment.dead_line.is_some() => &["place"],
            Event::Remove(..) if moment.domains.is_some() => &[],
            Event::Place(_) | Event::Remove(..) => &["call"],
            Event::Solution => &["base", "return"],
            _ => &[],
        }
    }

    /// Each source is the program for n = 8, in row order, with `row - col`.
    fn source(self) -> &'static str {
        macro_rules! in_folder {
            ($folder:literal) => {
                match self.test {
                    Test::Scan => include_str!(concat!("programs/", $folder, "/scan.txt")),
                    Test::Sets => include_str!(concat!("programs/", $folder, "/sets.txt")),
                    Test::Bits => include_str!(concat!("programs/", $folder, "/bits.txt")),
                    Test::Counts => include_str!(concat!("programs/", $folder, "/counts.txt")),
                }
            };
        }
        match self.language {
            Language::Pseudocode if self.pick.is_some() => include_str!("programs/pseudocode/forward.txt"),
            _ if self.pick.is_some() => include_str!("programs/python/forward.txt"),
            Language::Pseudocode => in_folder!("pseudocode"),
            Language::Python => in_folder!("python"),
            Language::JavaScript => in_folder!("javascript"),
            Language::Java => in_folder!("java"),
            Language::Cpp => in_folder!("cpp"),
            Language::CSharp => in_folder!("csharp"),
            Language::Rust => in_folder!("rust"),
        }
    }

    fn substituted(self, code: &str, lang: Lang) -> String {
        let code = self.in_order(code);
        let translation = self.prose(&code).and_then(|prose| Some(code.replacen(prose, lang.find(prose, 1)?, 1)));
        translation
            .unwrap_or(code)
            .replace("{difference}", &self.difference.code())
            .replace("= 8", &format!("= {}", self.size))
    }

    fn in_order(self, code: &str) -> String {
        let parts = code.split("row - col").map(|part| match self.order {
            Order::Rows => part.to_owned(),
            Order::Columns => in_column_order(part),
        });
        Vec::from_iter(parts).join("{difference}")
    }

    /// The part of a line that is translated: its comment, or all of it in pseudocode.
    fn prose(self, code: &str) -> Option<&str> {
        match self.language {
            Language::Pseudocode => Some(code.trim())
                .filter(|code| !code.is_empty() && (!code.starts_with("solve(") || code.contains("bit"))),
            _ => ["// ", "# ", "\"\"\""].iter().find_map(|start| Some(code.split_once(start)?.1.trim_end_matches('"'))),
        }
    }

    /// What a catalogue must have for it.
    #[cfg(test)]
    pub(crate) fn messages(self) -> Vec<String> {
        let codes = self.source().lines().map(|line| self.in_order(line.split(" @").next().unwrap_or(line)));
        codes.filter_map(|code| self.prose(&code).map(str::to_owned)).collect()
    }
}

fn in_column_order(mut code: &str) -> String {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut swapped = String::new();
    while let Some(first) = code.chars().next() {
        let is_whole = |phrase: &str| {
            code.strip_prefix(phrase)
                .is_some_and(|rest| !(phrase.ends_with(is_in_word) && rest.starts_with(is_in_word)))
        };
        let word = &code[..code.find(|character| !is_in_word(character)).unwrap_or(code.len()).max(first.len_utf8())];
        let (old, new) = SWAPS.iter().copied().find(|(phrase, _)| is_whole(phrase)).unwrap_or((word, word));
        swapped += new;
        code = &code[old.len()..];
    }
    swapped
}
