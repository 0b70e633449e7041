use super::read::{LAST_STEP, LONGEST_CAPTION, LONGEST_TEXT, MOST_MARKS};
use crate::{
    puzzle::board::{self, MOST_QUEENS, Square, excerpt},
    puzzle::search::STEPS_IN_REACH,
    words::{CatalogueError, grouped},
};

/// The boards of a strip or a gallery.
pub(crate) const MOST_TILES: usize = 120;

/// Why a text is not a value. It prints as a clause, to follow "because".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ValueError {
    #[error(transparent)]
    Board(#[from] board::Error),
    #[error("{}", tr!("{count} queens are more than the {most} that a board takes", count = .0, most = MOST_QUEENS))]
    TooManyQueens(usize),
    #[error("{}", tr!("{value} is not one of: {words}", value = excerpt(.0), words = .1.join(", ")))]
    NotOneOf(String, Vec<&'static str>),
    #[error("{}", tr!("{value} is not one of: {words}; or none by itself", value = excerpt(.0), words = .1.join(", ")))]
    NotSomeOf(String, Vec<&'static str>),
    #[error("{}", tr!("{value} is not a square of this board: use (row, column), each from {least} to {most}", value = excerpt(.text), least, most))]
    NotAPair { text: String, least: u8, most: u8 },
    /// The two are named as the board's labels name them.
    #[error("{}", tr!("{first} and {second} attack each other, so they cannot both be pinned", first = .0, second = .1))]
    LabelledClash(String, String),
    #[error("{}", tr!("{value} is not a square, a column or a row of this board: write them as b3, b and 3", value = excerpt(.0)))]
    NotAHighlight(String),
    #[error("{}", tr!("{value} is not an arrow: join two squares, as in a4-c2", value = excerpt(.0)))]
    NotAnArrow(String),
    #[error("{}", tr!("{value} is not a square with its text: write it as b3:12, in up to {most} letters", value = excerpt(.0), most = LONGEST_TEXT))]
    NotASquareText(String),
    #[error("{}", tr!("it is longer than {most} letters", most = LONGEST_CAPTION))]
    LongCaption,
    #[error("{}", tr!("it has more than {most} marks", most = MOST_MARKS))]
    TooManyMarks,
    #[error("{}", tr!("{value} is not a whole number from {least} to the last step", value = excerpt(.text), least))]
    NotAStep { text: String, least: u64 },
    #[error("{}", tr!("{value} is not a whole number from {least} to {most}", value = excerpt(.text), least, most))]
    NotInRange { text: String, least: u64, most: u64 },
    #[error("{}", tr!("{value} is not a seed: use a whole number from 0, of up to 19 digits", value = excerpt(.0)))]
    NotASeed(String),
    #[error("{}", tr!("{value} is not a solution’s number: use one whole number from 1", value = excerpt(.0)))]
    NotASolutionNumber(String),
    #[error("{}", tr!("this list ends at {last}", last = grouped(*.0)))]
    PastEndOfList(u64),
    #[error("{}", tr!("it is {scene} and this chapter has scenes 1 to {count}", scene, count))]
    PastLastScene { scene: usize, count: usize },
    #[error("{}", tr!("{value} is not a speed: use 0.1 to 1000000 steps a second, with at most two decimals, or max or auto", value = excerpt(.0)))]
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
    #[error("{}", tr!("The setting “{name}” cannot be used, because {cause}.", name, cause))]
    BadValue { name: &'static str, cause: ValueError },
    #[error("{}", tr!("The setting “{name}” is {step}, but this search has steps 0 to {last}.", name, step, last = grouped(*.last)))]
    PastLastStep { name: &'static str, step: u64, last: u64 },
    #[error("{}", no_such_solution(*.number, *.total))]
    PastLastSolution { number: u64, total: u64 },
    #[error("{}", tr!("This tree is too large to read. Cut it at a “depth”, open one path with “expand”, or end it with “to”."))]
    LargeTree,
    #[error("{}", tr!("This tree is too large to draw as boards. Draw its “nodes” as dots, or cut it at a “depth”."))]
    LargeTreeOfBoards,
    #[error("{}", tr!("The setting “expand” names {square}, but no queen stands there on a path down from the root.", square = .0))]
    NotOnPath(Square),
    #[error("{}", tr!("This search has no end in reach, so its map needs a last step. Give it “to”."))]
    EndlessMap,
    #[error("{}", tr!("A map holds at most {most} steps. End it sooner with “to”.", most = grouped(STEPS_IN_REACH)))]
    LongMap,
    #[error("{}", tr!("A strip holds at most {most} boards. End it before step {step} with “to”.", most = MOST_TILES, step = .0))]
    LongStrip(u64),
    #[error("{}", tr!("A gallery holds at most {most} boards, and this one has more or takes too long to find. Use a smaller board, or give it “queens” that each solution must contain.", most = MOST_TILES))]
    LargeGallery,
    #[error("{}", tr!("The catalogue in “messages” cannot be used, because {cause}.", cause))]
    BadCatalogue { cause: CatalogueError },
}

fn no_such_solution(number: u64, total: u64) -> String {
    let number = grouped(number);
    plural!(
        total,
        "There is no solution {number}, because this list has {total} solution.",
        "There is no solution {number}, because this list has {total} solutions.",
        number
    )
}
