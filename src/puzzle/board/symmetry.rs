use super::{Placement, Square};

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    Identity,
    TurnRight,
    HalfTurn,
    TurnLeft,
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
    /// Swaps rows and columns.
    Transpose,
    /// Mirrors in the diagonal that rises to the right.
    AntiTranspose,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 8] = [
        Self::Identity,
        Self::TurnRight,
        Self::HalfTurn,
        Self::TurnLeft,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];
}

impl Placement {
    pub(crate) fn image(&self, symmetry: Symmetry) -> Self {
        let (size, last) = (self.size(), self.size().last());
        let moved = |queen: Square| {
            let (row, col) = (queen.row(), queen.col());
            let (row, col) = match symmetry {
                Symmetry::Identity => (row, col),
                Symmetry::TurnRight => (col, last - row),
                Symmetry::HalfTurn => (last - row, last - col),
                Symmetry::TurnLeft => (last - col, row),
                Symmetry::Mirror => (row, last - col),
                Symmetry::Flip => (last - row, col),
                Symmetry::Transpose => (col, row),
                Symmetry::AntiTranspose => (last - col, last - row),
            };
            size.square(row, col)
        };
        Self::of(size, self.queens().map(moved))
    }

    /// The different boards that this one can be turned or mirrored into, itself first.
    pub(crate) fn family(&self) -> Vec<(Symmetry, Self)> {
        let mut members: Vec<(Symmetry, Self)> = Vec::new();
        for symmetry in Symmetry::ALL {
            let image = self.image(symmetry);
            if members.iter().all(|(_, member)| *member != image) {
                members.push((symmetry, image));
            }
        }
        members
    }

    /// Whether a search around `pins` finds this solution before any other of its family.
    pub(crate) fn is_first_of_its_family(&self, pins: &Self) -> bool {
        Symmetry::ALL[1..].iter().all(|&symmetry| {
            let image = self.image(symmetry);
            self.queens().le(image.queens()) || !pins.queens().all(|pin| image.contains(pin))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::queens;

    #[test]
    fn each_symmetry_moves_a_queen_where_its_name_says() {
        let images = Symmetry::ALL.map(|symmetry| queens(4, "b4").image(symmetry).to_string());
        assert_eq!(images, ["b4", "d3", "c1", "a2", "c4", "b1", "a3", "d2"]);
    }

    #[test]
    fn a_board_that_a_turn_leaves_unchanged_has_a_smaller_family() {
        assert_eq!(queens(4, "b4 d3 a2 c1").family().len(), 2);
        assert_eq!(queens(6, "b6 d5 f4 a3 c2 e1").family().len(), 4);
        assert_eq!(queens(5, "a5 c4 e3 b2 d1").family().len(), 8);
    }
}
