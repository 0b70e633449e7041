use super::limits::{LAST_STEP, LONGEST_CAPTION, LONGEST_STORY, LONGEST_TEXT, MOST_MARKS, MOST_SCENES, MOST_TILES};
use crate::{
    puzzle::board::{self, MOST_QUEENS, Order, Square, excerpt},
    puzzle::methods::Method,
    puzzle::timeline::STEPS_IN_REACH,
    words::{CatalogueError, Lang, keyword::Keyword},
};

/// Why a text is not a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ValueError {
    Board(board::Error),
    TooManyQueens(usize),
    NotOneOf(String, Vec<&'static str>),
    NotSomeOf(String, Vec<&'static str>),
    NotAPair {
        text: String,
        least: u8,
        most: u8,
    },
    /// The two are named as the board's labels name them.
    LabelledClash(String, String),
    NotAHighlight(String),
    NotAnArrow(String),
    NotASquareText(String),
    LongCaption,
    LongStory,
    /// With the listing's last line.
    NotLines(String, usize),
    TooManyMarks,
    NotAStep {
        text: String,
        least: u64,
    },
    NotInRange {
        text: String,
        least: u64,
        most: u64,
    },
    /// With the first line that has not one queen, and how many it has.
    NotAStart {
        order: Order,
        line: String,
        count: u64,
    },
    NotASeed(String),
    NotASolutionNumber(String),
    PastEndOfList(u64),
    PastLastScene {
        scene: usize,
        count: usize,
    },
    NotASpeed(String),
}

impl ValueError {
    /// A clause, to follow "because".
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::Board(cause) => cause.in_words(lang),
            Self::TooManyQueens(count) => {
                tr!(lang, "{count} queens are more than the {most} that a board takes", count, most = MOST_QUEENS)
            }
            Self::NotOneOf(value, words) => {
                tr!(lang, "{value} is not one of: {words}", value = excerpt(value, lang), words = words.join(", "))
            }
            Self::NotSomeOf(value, words) => tr!(
                lang,
                "{value} is not one of: {words}; or none by itself",
                value = excerpt(value, lang),
                words = words.join(", ")
            ),
            Self::NotAPair { text, least, most } => tr!(
                lang,
                "{value} is not a square of this board: use (row, column), each from {least} to {most}",
                value = excerpt(text, lang),
                least = least.to_string(),
                most
            ),
            Self::LabelledClash(first, second) => {
                tr!(lang, "{first} and {second} attack each other, so they cannot both be pinned", first, second)
            }
            Self::LongStory => {
                tr!(
                    lang,
                    "it has more than {most} scenes or {bytes} bytes",
                    most = MOST_SCENES,
                    bytes = LONGEST_STORY as u64
                )
            }
            Self::NotLines(value, last) => {
                tr!(
                    lang,
                    "{value} is not a line or a range of lines from 1 to {last}",
                    value = excerpt(value, lang),
                    last = *last
                )
            }
            Self::NotAHighlight(value) => tr!(
                lang,
                "{value} is not a square, a column, a row or a line of this board: write them as b3, b, 3 and a1-d4",
                value = excerpt(value, lang)
            ),
            Self::NotAnArrow(value) => {
                tr!(lang, "{value} is not an arrow: join two squares, as in a4-c2", value = excerpt(value, lang))
            }
            Self::NotASquareText(value) => tr!(
                lang,
                "{value} is not a square with its text: write it as b3:12, in up to {most} letters",
                value = excerpt(value, lang),
                most = LONGEST_TEXT
            ),
            Self::LongCaption => tr!(lang, "it is longer than {most} letters", most = LONGEST_CAPTION),
            Self::TooManyMarks => tr!(lang, "it has more than {most} marks", most = MOST_MARKS),
            Self::NotAStep { text, least } => {
                tr!(
                    lang,
                    "{value} is not a whole number from {least} to the last step",
                    value = excerpt(text, lang),
                    least = least.to_string()
                )
            }
            Self::NotInRange { text, least, most } => {
                tr!(
                    lang,
                    "{value} is not a whole number from {least} to {most}",
                    value = excerpt(text, lang),
                    least = least.to_string(),
                    most
                )
            }
            Self::NotAStart { order: Order::Rows, line, count } => {
                tr!(
                    lang,
                    "a start has one queen in each row, and row {line} has {count}. For one in each column, set “order” to columns",
                    line,
                    count
                )
            }
            Self::NotAStart { order: Order::Columns, line, count } => {
                tr!(lang, "a start has one queen in each column, and column {line} has {count}", line, count)
            }
            Self::NotASeed(value) => tr!(
                lang,
                "{value} is not a seed: use a whole number from 0, of up to 19 digits",
                value = excerpt(value, lang)
            ),
            Self::NotASolutionNumber(value) => {
                tr!(
                    lang,
                    "{value} is not a solution’s number: use one whole number from 1",
                    value = excerpt(value, lang)
                )
            }
            Self::PastEndOfList(last) => tr!(lang, "this list ends at {last}", last),
            Self::PastLastScene { scene, count } => {
                tr!(lang, "it is {scene} and this chapter has scenes 1 to {count}", scene, count)
            }
            Self::NotASpeed(value) => tr!(
                lang,
                "{value} is not a speed: use 0.1 to 1000000 steps a second, with at most two decimals, or max or auto",
                value = excerpt(value, lang)
            ),
        }
    }
}

impl From<board::Error> for ValueError {
    fn from(cause: board::Error) -> Self {
        Self::Board(cause)
    }
}

impl ValueError {
    pub(super) fn not_in_range(text: &str, least: u64, most: u64) -> Self {
        let text = text.to_owned();
        match most {
            LAST_STEP => Self::NotAStep { text, least },
            _ => Self::NotInRange { text, least, most },
        }
    }
}

/// What is wrong with the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    BadValue {
        name: &'static str,
        cause: ValueError,
    },
    PastLastStep {
        name: &'static str,
        step: u64,
        last: u64,
    },
    PastLastSolution {
        number: u64,
        total: u64,
    },
    NoTree(Method),
    NoMap(Method),
    LargeTree,
    LargeTreeOfBoards,
    NotOnPath(Square),
    EndlessMap,
    LongMap,
    LongStrip(u64),
    LargeGallery,
    /// In an author's story. Scenes count from 1.
    InScene {
        number: usize,
        problem: Box<Self>,
    },
    /// The code in a link's fragment cannot be unpacked.
    BadCode,
    BadCatalogue {
        cause: CatalogueError,
    },
}

impl Problem {
    /// One sentence or more.
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::BadValue { name, cause } => {
                tr!(lang, "The setting “{name}” cannot be used, because {cause}.", name, cause = cause.in_words(lang))
            }
            Self::PastLastStep { name, step, last } => tr!(
                lang,
                "The setting “{name}” is {step}, but this search has steps 0 to {last}.",
                name,
                step = step.to_string(),
                last
            ),
            Self::PastLastSolution { number, total } => no_such_solution(*number, *total, lang),
            Self::NoTree(method) => tr!(
                lang,
                "The method “{method}” has no tree. Only backtracking and forward checking have one.",
                method = method.word()
            ),
            Self::NoMap(method) => {
                tr!(lang, "The method “{method}” has no map. Show its board, or a strip.", method = method.word())
            }
            Self::LargeTree => tr!(
                lang,
                "This tree is too large to read. Cut it at a “depth”, open one path with “expand”, or end it with “to”."
            )
            .to_owned(),
            Self::LargeTreeOfBoards => {
                tr!(lang, "This tree is too large to draw as boards. Draw its “nodes” as dots, or cut it at a “depth”.")
                    .to_owned()
            }
            Self::NotOnPath(square) => tr!(
                lang,
                "The setting “expand” names {square}, but no queen stands there on a path down from the root.",
                square
            ),
            Self::EndlessMap => {
                tr!(lang, "This search has no end in reach, so its map needs a last step. Give it “to”.").to_owned()
            }
            Self::LongMap => {
                tr!(lang, "A map holds at most {most} steps. End it sooner with “to”.", most = STEPS_IN_REACH)
            }
            Self::LongStrip(step) => tr!(
                lang,
                "A strip holds at most {most} boards. End it before step {step} with “to”.",
                most = MOST_TILES,
                step = step.to_string()
            ),
            Self::LargeGallery => tr!(
                lang,
                "A gallery holds at most {most} boards, and this one has more or takes too long to find. Use a smaller board, or give it “queens” that each solution must contain.",
                most = MOST_TILES
            ),
            Self::InScene { number, problem } => {
                tr!(lang, "Scene {number}: {problem}", number = *number, problem = problem.in_words(lang))
            }
            Self::BadCode => tr!(
                lang,
                "The code in this link could not be opened. The link may be cut short, or the connection down."
            )
            .to_owned(),
            Self::BadCatalogue { cause } => {
                tr!(lang, "The catalogue in “messages” cannot be used, because {cause}.", cause = cause.in_words(lang))
            }
        }
    }
}

fn no_such_solution(number: u64, total: u64, lang: Lang) -> String {
    let number = lang.grouped(number);
    plural!(
        lang,
        total,
        "There is no solution {number}, because this list has {total} solution.",
        "There is no solution {number}, because this list has {total} solutions.",
        number
    )
}
