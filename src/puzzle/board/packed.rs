use serde::{Deserialize, Serialize};

use super::{Placement, Size, Square};

/// A placement as it is sent to a worker, or stored. Every later release must read this layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Packed(u8, Vec<(u8, u8)>);

impl From<Placement> for Packed {
    fn from(queens: Placement) -> Self {
        Self(queens.size().get(), queens.queens().map(|queen| (queen.row(), queen.col())).collect())
    }
}

impl Packed {
    pub(crate) fn unpacked(&self) -> Placement {
        let size = Size::new(self.0).unwrap_or(Size::MAX);
        Placement::of(size, self.1.iter().filter_map(|&(row, col)| Square::new(size, row, col)))
    }
}
