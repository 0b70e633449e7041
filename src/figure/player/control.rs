use std::ops::Range;

use crate::{
    puzzle::board::Square,
    puzzle::timeline::{Goal, Path},
};

/// What the transport buttons, the keys, the board and the lists ask for. Every mode takes these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Play,
    /// Also stops a long jump, or a long check.
    Pause,
    /// The reader turns to another tab. Unlike a pause, it gives up no check and no count.
    Leave,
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
    /// The second click of a double click. The model drops it, or passes it on as a click.
    ClickAgain(Square),
    /// The list has scrolled to these boards, counted from 0.
    ShowTiles(Range<u64>),
    /// Zooms or pans the map.
    ShowSteps(Range<u64>),
    /// The pointer is on the bar of the queen who is placed at this moment.
    PointAt(Option<Path>),
}

impl Control {
    /// Whether it changes only what a panel shows, and so leaves playback running.
    pub(crate) fn is_for_a_panel(&self) -> bool {
        matches!(self, Self::ShowTiles(_) | Self::ShowSteps(_) | Self::PointAt(_))
    }
}
