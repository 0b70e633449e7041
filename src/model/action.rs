use std::ops::Range;

use crate::{
    board::{Placement, Size, Square},
    settings::{Look, Speed},
};

/// Everything that a reader can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Play,
    /// Also stops a long jump.
    Pause,
    Forward,
    Back,
    NextSolution,
    PreviousSolution,
    Seek(u64),
    /// Goes to the step that finds this solution, counted from 1.
    OpenSolution(u64),
    SetSpeed(Speed),
    SetBrief(bool),
    SetLook(Look),
    Resize(Size),
    ClickSquare(Square),
    SetQueens(Placement),
    /// These solutions, counted from 0, are in view in the list.
    ShowSolutions(Range<u64>),
    DismissProblems,
}
