use super::{Placement, Square};

impl Placement {
    /// The board under each of the four turns, then each of them mirrored.
    pub(crate) fn images(&self) -> Vec<Self> {
        let (size, last) = (self.size(), self.size().last());
        let moved = |board: &Self, to: &dyn Fn(Square) -> Square| {
            board.queens().map(to).fold(Self::empty(size), Self::with)
        };
        let turned = |board: &Self| Some(moved(board, &|s| size.square(s.col(), last - s.row())));
        let mirrored = moved(self, &|s| size.square(s.row(), last - s.col()));
        let turns = |board| std::iter::successors(Some(board), turned).take(4);
        turns(*self).chain(turns(mirrored)).collect()
    }

    /// Whether the search finds this solution before its turns and mirror images.
    pub(crate) fn is_first_of_its_family(&self) -> bool {
        self.images()
            .iter()
            .all(|image| self.queens().le(image.queens()))
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        Search,
        testing::{known, size},
    };

    #[test]
    fn families_are_as_many_as_published() {
        for n in 1..=10 {
            let solutions = Search::new(size(n)).solutions();
            let families = solutions.filter(|solution| solution.is_first_of_its_family());
            assert_eq!(known("unique")[usize::from(n) - 1], families.count());
        }
    }
}
