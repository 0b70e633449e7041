use super::read::{LAST_STEP, LONGEST_CAPTION, LONGEST_TEXT, MOST_MARKS};
use crate::{
    board::{self, MOST_QUEENS, Square, excerpt},
    words::{grouped, plural},
};

/// The boards of a strip or a gallery.
pub(crate) const MOST_TILES: usize = 120;

/// Why a text is not a value. It prints as a clause, to follow "because".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ValueError {
    #[error(transparent)]
    Board(#[from] board::Error),
    #[error("{0} queens are more than the {MOST_QUEENS} that a board takes")]
    TooManyQueens(usize),
    #[error("{} is not one of: {}", excerpt(.0), .1.join(", "))]
    NotOneOf(String, Vec<&'static str>),
    #[error("{} is not one of: {}; or none by itself", excerpt(.0), .1.join(", "))]
    NotSomeOf(String, Vec<&'static str>),
    #[error("{} is not a square of this board: use (row, column), each from {least} to {most}", excerpt(.text))]
    NotAPair { text: String, least: u8, most: u8 },
    /// The two are named as the board's labels name them.
    #[error("{0} and {1} attack each other, so they cannot both be pinned")]
    LabelledClash(String, String),
    #[error("{} is not a square, a column or a row of this board: write them as b3, b and 3", excerpt(.0))]
    NotAHighlight(String),
    #[error("{} is not an arrow: join two squares, as in a4-c2", excerpt(.0))]
    NotAnArrow(String),
    #[error("{} is not a square with its text: write it as b3:12, in up to {LONGEST_TEXT} letters", excerpt(.0))]
    NotASquareText(String),
    #[error("it is longer than {LONGEST_CAPTION} letters")]
    LongCaption,
    #[error("it has more than {MOST_MARKS} marks")]
    TooManyMarks,
    #[error("{} is not a whole number from {least} to the last step", excerpt(.text))]
    NotAStep { text: String, least: u64 },
    #[error("{} is not a whole number from {least} to {most}", excerpt(.text))]
    NotInRange { text: String, least: u64, most: u64 },
    #[error("{} is not a seed: use a whole number from 0, of up to 19 digits", excerpt(.0))]
    NotASeed(String),
    #[error("{} is not a solution’s number: use one whole number from 1", excerpt(.0))]
    NotASolutionNumber(String),
    #[error("this list ends at {}", grouped(*.0))]
    PastEndOfList(u64),
    #[error("it is {scene} and this chapter has scenes 1 to {count}")]
    PastLastScene { scene: usize, count: usize },
    #[error("{} is not a speed: use 0.1 to 1000000 steps a second, with at most two decimals, or max or auto", excerpt(.0))]
    NotASpeed(String),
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

/// What is wrong with the settings. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("The setting “{name}” cannot be used, because {cause}.")]
    BadValue { name: &'static str, cause: ValueError },
    #[error("The setting “{name}” is {step}, but this search has steps 0 to {}.", grouped(*.last))]
    PastLastStep { name: &'static str, step: u64, last: u64 },
    #[error("{}", no_such_solution(*.number, *.total))]
    PastLastSolution { number: u64, total: u64 },
    #[error("This tree is too large to read. Cut it at a “depth”, open one path with “expand”, or end it with “to”.")]
    LargeTree,
    #[error("This tree is too large to draw as boards. Draw its “nodes” as dots, or cut it at a “depth”.")]
    LargeTreeOfBoards,
    #[error("The setting “expand” names {0}, but no queen stands there on a path down from the root.")]
    NotOnPath(Square),
    #[error("This search has no end in reach, so its map needs a last step. Give it “to”.")]
    EndlessMap,
    #[error("A strip holds at most {MOST_TILES} boards. End it before step {0} with “to”.")]
    LongStrip(u64),
    #[error(
        "A gallery holds at most {MOST_TILES} boards, and this one has more or takes too long to find. Use a smaller board, or give it “queens” that each solution must contain."
    )]
    LargeGallery,
}

fn no_such_solution(number: u64, total: u64) -> String {
    let number = grouped(number);
    plural!(
        total,
        "There is no solution {number}, because this list has {total} solution.",
        "There is no solution {number}, because this list has {total} solutions."
    )
}
