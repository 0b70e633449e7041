use std::ops::Range;

use crate::{
    board::{Placement, Size, Square},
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
    SetLook(Look),
    /// Turns to a mode as it was left.
    Switch(Mode),
    /// Follows a link within the app.
    Open(Box<Settings>),
    DismissProblems,
}
