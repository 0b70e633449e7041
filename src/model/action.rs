use std::{ops::Range, rc::Rc};

use crate::{
    board::{Placement, Size, Square, Symmetry},
    jobs::{Reply, Request},
    methods::Method,
    notation::{Format, Orientation},
    search::Goal,
    settings::{Chapter, Look, Mode, Settings, Speed},
};

/// Everything that a reader can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Play,
    /// Also stops a long jump, or a long check.
    Pause,
    /// A step, a scene of the walkthrough, or in Play, redo.
    Forward,
    /// A step, a scene of the walkthrough, or in Play, undo.
    Back,
    /// In Play, clears the board.
    Restart,
    NextSolution,
    PreviousSolution,
    Go(Goal),
    OpenChapter(Chapter),
    SetSpeed(Speed),
    SetLooping(bool),
    SetBrief(bool),
    SetPractice(bool),
    Resize(Size),
    ClickSquare(Square),
    SetQueens(Placement),
    /// These solutions, counted from 0, are in view in the list.
    ShowSolutions(Range<u64>),
    /// Counts the ways to complete the position.
    Check,
    Hint,
    NauckPuzzle,
    NewPuzzle {
        seed: u64,
    },
    /// Stops the search for more solutions, and leaves a count or a download running.
    StopListing,
    SetUnique(bool),
    SetHeat(bool),
    SetFormat(Format),
    /// Shows a member of the open solution’s family.
    ShowImage(Symmetry),
    /// Starts or stops the count of a board, or the measuring for a chart.
    SetCounting(bool),
    SetDownloading(bool),

    SetMethod(Option<Method>),
    SetSeed(u64),
    SolveMillion(bool),

    /// The whole text, after a key press in it.
    Type(Rc<String>),
    /// A new text of boards.
    Paste(Rc<String>),
    /// The reason why a file is not read.
    Refuse(String),
    Orient(Orientation),
    OpenExhibit(usize),

    Hear(Rc<Answer>),

    SetLook(Look),
    /// Turns to a mode as it was left.
    Switch(Mode),
    /// Follows a link within the app.
    Open(Box<Settings>),
    DismissProblems,
}

/// What a worker has said.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) request: Request,
    pub(crate) reply: Reply,
    pub(crate) took_ms: u32,
    /// How many requests are worked on at a time.
    pub(crate) workers: usize,
}
