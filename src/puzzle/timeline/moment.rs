use serde::{Deserialize, Serialize};

use super::{Path, Stats};
use crate::puzzle::board::{Line, Order, Placement, Size, Square, bits};

/// All that can be shown of one step, whatever its source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) step: u64,
    pub(crate) event: Event,
    /// Whether this very step found a solution.
    pub(crate) is_solution: bool,
    pub(crate) status: Status,
    pub(crate) stats: Stats,
    pub(crate) order: Order,
    pub(crate) pins: Placement,
    /// The other queens, in the order in which they were placed.
    pub(crate) placed: Vec<Square>,
    pub(crate) path: Path,
    /// The row or column whose squares are being tried.
    pub(crate) current_line: Option<Line>,
    /// One that has just turned out to have no safe square.
    pub(crate) dead_line: Option<Line>,
    pub(crate) ruled_out: Vec<Square>,
    /// From a method that looks ahead: one for each open line.
    pub(crate) domains: Option<Vec<Domain>>,
    /// From a method that repairs a full board.
    pub(crate) repair: Option<Repair>,
    /// The line, from 1, of the text or program that made this step.
    pub(crate) source_line: Option<u32>,
    /// In a race, each method's own moment.
    pub(crate) lanes: Vec<Moment>,
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Start,
    Reject(Square),
    Place(Square),
    /// With the line under her that was given up, if the source knows of one.
    Remove(Square, Option<Line>),
    /// A full board is announced.
    Solution,
    /// A whole board is tested, and this queen is the first that is attacked.
    Fail(Square),
    /// Every queen is put down at random.
    Scatter,
    Shift {
        from: Square,
        to: Square,
    },
    /// A move is weighed, and not made.
    Refuse {
        from: Square,
        to: Square,
    },
}

/// Whether a run has ended, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Status {
    Searching,
    /// The last step found the solution that was wanted.
    Solved,
    /// Everything has been tried.
    Exhausted,
    /// It has stopped trying, which proves nothing.
    GaveUp,
    /// Its budget or its recording has run out.
    Stopped,
    /// No move that it may make is left: a local minimum.
    Stuck,
}

/// The safe squares of an open line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Domain {
    pub(crate) line: Line,
    /// A bit for each place in the line.
    pub(crate) safe: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repair {
    /// The pairs of queens that attack each other.
    pub(crate) conflicts: u32,
    /// What the step's move adds to them, or would have added.
    pub(crate) change: i32,
    pub(crate) choice: Choice,
}

/// How a move is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    LeastAttacked,
    /// `best` are the moves from this board that leave the fewest conflicts, which are `lowest`.
    Steepest {
        best: Placement,
        lowest: u32,
        /// How many of the last moves were level.
        sideways: u64,
    },
    /// Both are in millionths.
    ByChance {
        temperature: u32,
        chance: u32,
    },
}

impl Domain {
    pub(crate) fn squares(self, size: Size) -> impl Iterator<Item = Square> {
        bits(self.safe).map(move |nth| self.line.order.square(size, self.line.index, nth))
    }
}

impl Moment {
    /// Step 0, for a source to fill in.
    pub(crate) fn start(pins: Placement) -> Self {
        Self {
            step: 0,
            event: Event::Start,
            is_solution: false,
            status: Status::Searching,
            stats: Stats::default(),
            order: Order::Rows,
            pins,
            placed: Vec::new(),
            path: Path::START,
            current_line: None,
            dead_line: None,
            ruled_out: Vec::new(),
            domains: None,
            repair: None,
            source_line: None,
            lanes: Vec::new(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.pins.size()
    }

    /// Pinned ones included.
    pub(crate) fn queens(&self) -> Placement {
        self.placed.iter().copied().fold(self.pins, Placement::with)
    }

    /// How many queens a solution needs besides the pins.
    pub(crate) fn depth(&self) -> usize {
        usize::from(self.size().get()) - self.pins.len()
    }

    pub(crate) fn is_last(&self) -> bool {
        self.status != Status::Searching
    }

    pub(crate) fn is_rejection(&self) -> bool {
        matches!(self.event, Event::Reject(_) | Event::Refuse { .. })
    }
}
