//! The squares about which the first exercise is asked.

use crate::{
    figure::settings::Input,
    puzzle::board::{Placement, Size, Square},
};

/// It starts each line that holds an answer, so that what the reader prints is not taken for one.
pub(super) const MARKER: &str = "␞ ";
/// The search of this board meets every kind of attack from every distance that a wrong test could miss.
const N: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    /// The column of the queen in each row above.
    pub(super) cols: Vec<u8>,
    pub(super) col: u8,
}

/// Every square that the search tries, from the fewest queens and the smallest board.
pub(super) fn all() -> Vec<Position> {
    let mut positions = Vec::from_iter((0..N).map(|col| Position { cols: Vec::new(), col }));
    let mut next = 0;
    while let Some(position) = positions.get(next) {
        if position.attacker().is_none() && position.cols.len() + 1 < N.into() {
            let cols = [position.cols.as_slice(), &[position.col]].concat();
            positions.extend((0..N).map(|col| Position { cols: cols.clone(), col }));
        }
        next += 1;
    }
    positions.sort_by_key(|position| (position.cols.len(), position.size()));
    positions
}

/// An expression that prints the function's answer for each of them, in turn. A text keeps its quotes, so "False" is no answer.
pub(super) fn call(function: &str, language: Input) -> String {
    let list = Vec::from_iter(all().iter().map(|Position { cols, col }| format!("[{cols:?},{col}]"))).join(",");
    let marker = MARKER.trim_end();
    match language {
        Input::JavaScript => {
            format!("[{list}].forEach(([q, c]) => console.log('{marker}', JSON.stringify({function}(q, q.length, c))))")
        }
        _ => format!("any(print('{marker}', repr({function}(q, len(q), c))) for q, c in [{list}])"),
    }
}

impl Position {
    /// The smallest board that holds it, from 4×4.
    fn size(&self) -> Size {
        let last = self.cols.iter().fold(self.col.max(self.cols.len() as u8), |last, &col| last.max(col));
        Size::of(last + 1).map_or(Size::FOUR, |size| size.max(Size::FOUR))
    }

    pub(super) fn queens(&self) -> Placement {
        let size = self.size();
        Placement::of(size, (0..).zip(&self.cols).map(|(row, &col)| size.square(row, col)))
    }

    pub(super) fn square(&self) -> Square {
        self.size().square(self.cols.len() as u8, self.col)
    }

    pub(super) fn attacker(&self) -> Option<Square> {
        self.queens().attackers(self.square()).next()
    }
}
