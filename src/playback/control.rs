use std::ops::Range;

use crate::{board::Square, search::Goal};

/// What the transport buttons, the keys, the board and the lists ask for. Every mode takes these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Control {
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
    ClickSquare(Square),
    /// The list has scrolled to these boards, counted from 0.
    ShowTiles(Range<u64>),
}
