//! The verdict on one run, as data. It has no words, so a worker can make it and the page can say it in any language.

use serde::{Deserialize, Serialize};

use crate::{
    check::{Replay, Report, Undecided},
    puzzle::board::{Order, Packed, Size, Square},
    puzzle::timeline::{Recorded, Recording},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    /// The size of its board, if the run shows it.
    pub(crate) n: Option<u8>,
    pub(crate) start: Start,
    pub(crate) finding: Finding,
    /// What it reports, judged.
    pub(crate) answer: Option<Report>,
    pub(crate) search: Option<ReadSearch>,
    /// The variables that may hold the column, for the reader to choose from.
    pub(crate) columns: Vec<Column>,
    /// The line at each position, from 1.
    pub(crate) lines: Vec<u32>,
    /// Whether more lines ran than those.
    pub(crate) is_cut: bool,
    pub(crate) output: String,
    /// For each piece of the output, its position and where it ends.
    pub(super) printed: Vec<(u32, u32)>,
    pub(crate) returned: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Start {
    /// It has a size of its own.
    Fixed,
    /// It reads n, or takes it as an argument.
    Given,
    /// By this expression.
    Called(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Finding {
    Right,
    /// It does not try a board smaller than 4×4.
    Declined,
    Move(WrongMove),
    /// What it reports is wrong, and no move is to blame.
    Answer,
    /// Its answer has boards of the size with which it was called before.
    LeftOver,
    /// Its answer has both a column 0 and a column n.
    OffBoard,
    Crash {
        /// 0 if it is not known.
        line: u32,
        text: String,
        /// Each function under way with its line, from the innermost.
        calls: Vec<(String, u32)>,
    },
    Endless {
        first: u32,
        last: u32,
    },
    Unknown(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Right,
    Wrong,
    Unknown,
}

/// Why a run cannot tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Doubt {
    NotStarted,
    /// With what it lacks.
    Unsupported(String),
    Input,
    Time,
    Output,
    Stopped,
    Died,
    NoAnswer,
    NoSize,
    Unreadable(Undecided),
    /// Its random search has not found a solution this time.
    Unlucky,
    /// It prints several solutions, and may not be meant to print them all.
    SomeOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MoveFault {
    /// A queen is put on an attacked square.
    Attacked,
    /// A safe square is tried, and rejected.
    Rejected,
    /// The row is left before a safe square is tried.
    Untried,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WrongMove {
    pub(crate) fault: MoveFault,
    pub(crate) step: u64,
    /// That of the line that decided it.
    pub(crate) position: u32,
    /// The queens that stand when the square's turn comes.
    pub(crate) above: Packed,
    pub(super) square: (u8, u8),
}

/// How a number names a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Coding {
    FromZero,
    FromOne,
    /// By its lowest bit that is set.
    Bit,
}

/// A variable, on one line that sets it, read as the column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Column {
    pub(crate) slot: usize,
    pub(crate) coding: Coding,
    pub(crate) name: String,
    pub(crate) line: u32,
}

/// What the reader says of how the search is to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Correction {
    pub(crate) column: Option<(usize, Coding)>,
    pub(crate) is_by_columns: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReadSearch {
    pub(crate) function: String,
    pub(crate) column: Column,
    pub(super) steps: Vec<SeenStep>,
    /// Whether it makes no wrong move that matters, to its end.
    pub(crate) is_right: bool,
    /// Its placings.
    pub(crate) replay: Replay,
    /// A right search to draw beside it, or its start.
    pub(crate) right: Replay,
    pub(crate) is_right_whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeenStep {
    pub(super) kind: StepKind,
    /// In a search by columns, these two are swapped.
    pub(super) row: u8,
    pub(super) col: u8,
    pub(super) position: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum StepKind {
    Reject,
    Place,
    Remove,
}

impl Judgement {
    pub(crate) fn size(&self) -> Option<Size> {
        Size::of(self.n?)
    }

    pub(crate) fn last_position(&self) -> u32 {
        self.lines.len() as u32
    }

    /// Whether it has done more than define its functions.
    pub(crate) fn has_begun(&self) -> bool {
        !self.lines.is_empty() && self.finding != Finding::Unknown(Doubt::NotStarted)
    }

    pub(crate) fn line_at(&self, position: u32) -> Option<u32> {
        self.lines.get(position.checked_sub(1)? as usize).copied()
    }

    /// What has been printed when the line at this position begins.
    pub(crate) fn output_before(&self, position: u32) -> &str {
        let pieces = &self.printed[..self.printed.partition_point(|&(at, _)| at < position)];
        &self.output[..pieces.last().map_or(0, |&(_, end)| end as usize)]
    }

    pub(crate) fn recording(&self) -> Option<Recording> {
        let search = self.search.as_ref()?;
        let (size, order) = (search.replay.size(), search.order());
        let events = search.steps.iter().map(|step| {
            let event = match step.kind {
                StepKind::Reject => Recorded::Reject(order.square(size, step.row, step.col)),
                StepKind::Place => Recorded::Place(order.square(size, step.row, step.col)),
                StepKind::Remove => Recorded::Remove,
            };
            (event, self.line_at(step.position))
        });
        Some(Recording::new(size, order, events))
    }
}

impl Finding {
    pub(crate) fn outcome(&self) -> Outcome {
        match self {
            Self::Right => Outcome::Right,
            Self::Declined | Self::Unknown(_) => Outcome::Unknown,
            _ => Outcome::Wrong,
        }
    }
}

impl WrongMove {
    pub(crate) fn square(&self) -> Square {
        self.above.unpacked().size().square(self.square.0, self.square.1)
    }
}

impl ReadSearch {
    pub(crate) fn order(&self) -> Order {
        self.replay.order()
    }

    /// The number from which the program counts its rows and columns.
    pub(crate) fn base(&self) -> u8 {
        u8::from(self.column.coding == Coding::FromOne)
    }

    /// The square that the step after this one tries, if it tries one.
    pub(crate) fn next_try(&self, step: u64) -> Option<Square> {
        let next = self.steps.get(step as usize).filter(|next| next.kind != StepKind::Remove)?;
        Some(self.order().square(self.replay.size(), next.row, next.col))
    }

    /// The most lines that have run between one rejected square and the next, if that ever happens.
    pub(crate) fn longest_rejection(&self) -> Option<u32> {
        let pairs = self.steps.windows(2).filter(|pair| pair.iter().all(|step| step.kind == StepKind::Reject));
        pairs.map(|pair| pair[1].position.saturating_sub(pair[0].position)).max()
    }

    pub(crate) fn has_turned_back_by(&self, step: u64) -> bool {
        self.steps.iter().take(step as usize).any(|step| step.kind == StepKind::Remove)
    }

    /// 0 for step 0.
    pub(crate) fn position_of(&self, step: u64) -> u32 {
        self.steps[..self.steps.len().min(step as usize)].last().map_or(0, |step| step.position)
    }

    /// The last step that has been made at this position.
    pub(crate) fn step_at(&self, position: u32) -> u64 {
        self.steps.partition_point(|step| step.position <= position) as u64
    }
}
