//! The characters with which people draw boards.

const QUEENS: [char; 9] = ['Q', 'q', '♕', '♛', '♔', '♚', '👑', '👸', 'T'];
/// Each is a queen in some grids, and an empty square in others.
const EITHER: [char; 17] = ['O', 'o', 'X', 'x', '*', '#', '@', '●', '○', '■', '□', '⬛', '⬜', '🔴', '🟥', '✕', '×'];
const EMPTIES: [char; 20] =
    ['.', '·', '_', '-', ' ', '+', '~', 'F', '•', '∙', '⋅', '–', '—', '░', '▒', '▓', '◻', '◼', '🟩', '🟫'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark(u8);

impl Mark {
    /// `Q`.
    pub(super) const QUEEN: Self = Self(0);

    pub(super) fn of(character: char) -> Option<Self> {
        let find = |marks: &[char], skipped: usize| Some(skipped + marks.iter().position(|&mark| mark == character)?);
        // Most squares are empty.
        let at = find(&EMPTIES, QUEENS.len() + EITHER.len())
            .or_else(|| find(&QUEENS, 0))
            .or_else(|| find(&EITHER, QUEENS.len()));
        at.map(|at| Self(at as u8))
    }

    pub(super) fn character(self) -> char {
        QUEENS.into_iter().chain(EITHER).chain(EMPTIES).nth(self.0.into()).unwrap_or(' ')
    }

    pub(super) fn is_queen(self) -> bool {
        usize::from(self.0) < QUEENS.len()
    }

    pub(super) fn may_be_queen(self) -> bool {
        usize::from(self.0) < QUEENS.len() + EITHER.len()
    }
}
