use super::{Placement, Square};

/// For each square, how many queens attack it.
///
/// A queen adds one along her row, column and diagonals, all the way to the
/// edge, but not on her own square. A square is safe when its count is zero.
///
/// ```
/// use nqueens::{Attacks, Placement, Size};
///
/// let attacks = Attacks::of(&Placement::parse(Size::new(4)?, "a4 c3")?);
/// assert_eq!(attacks.rows().collect::<Vec<_>>(), [
///     [0, 2, 2, 2],
///     [2, 2, 0, 1],
///     [1, 1, 2, 1],
///     [2, 0, 1, 1],
/// ]);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attacks {
    width: usize,
    counts: Vec<u8>,
}

impl Attacks {
    /// Counts the attacks of these queens.
    pub fn of(queens: &Placement) -> Self {
        let width = usize::from(queens.size().get());
        let mut attacks = Self { width, counts: vec![0; width * width] };
        for queen in queens.queens() {
            for square in queen.rays().flatten() {
                let index = attacks.index(square);
                attacks.counts[index] += 1;
            }
        }
        attacks
    }

    /// The counts, a row at a time from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.counts.chunks(self.width)
    }

    pub(crate) fn on(&self, square: Square) -> u8 {
        self.counts[self.index(square)]
    }

    fn index(&self, square: Square) -> usize {
        usize::from(square.row()) * self.width + usize::from(square.col())
    }
}
